//! gogobee's JSON, read in place: a tree of a whole push can be a hundred times its size.
//!
//! gogobee is written in Go, so a `null` counts as a field left out.

use std::{cell::Cell, collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        Error as _, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Error, Value, value::RawValue};

/// Even `{}` becomes a whole struct. 8 MiB of real items is under half of this.
const MOST_ENTRIES: usize = 350_000;
/// Deeper than any of gogobee's shapes. Below it serde_json reads, and limits, the rest.
const MOST_DEPTH: u8 = 16;

/// Counts the list entries that have been read from one body.
#[derive(Default)]
pub(super) struct Budget(Cell<usize>);

#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    text: &'a RawValue,
    depth: u8,
    budget: &'a Budget,
}

/// Gathers those of an object's fields that are wanted and are not `null`.
struct Fields<F>(F);

impl<'a, F: Fn(&str) -> bool> Visitor<'a> for Fields<F> {
    type Value = BTreeMap<String, &'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = BTreeMap::new();
        while let Some((name, text)) = object.next_entry::<String, &RawValue>()? {
            if (self.0)(&name) && text.get() != "null" {
                fields.insert(name, text);
            }
        }
        Ok(fields)
    }
}

/// Reads a list into a vector of its own length. Serde would grow a long one by doubling, which
/// takes twice the memory.
pub(super) fn exact<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    input.deserialize_seq(Exact(PhantomData))
}

struct Exact<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Exact<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut entries = Vec::with_capacity(list.size_hint().unwrap_or(0).min(MOST_ENTRIES));
        while let Some(entry) = list.next_element()? {
            entries.push(entry);
        }
        Ok(entries)
    }
}

impl<'a> Json<'a> {
    pub fn parse(body: &'a [u8], budget: &'a Budget) -> Result<Self, Error> {
        Ok(Self { text: serde_json::from_slice(body)?, depth: 0, budget })
    }

    pub fn is_object(self) -> bool {
        self.text.get().starts_with('{')
    }

    /// Each of these fields of an object, if it is given.
    pub fn fields<const N: usize>(self, names: [&str; N]) -> Result<[Option<Self>; N], Error> {
        let found = self.text.deserialize_map(Fields(|name: &str| names.contains(&name)))?;
        Ok(names.map(|name| found.get(name).map(|text| self.child(text))))
    }

    fn visit_fields<'de, V: Visitor<'de>>(
        self,
        wanted: impl Fn(&str) -> bool,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let fields = self.text.deserialize_map(Fields(wanted))?.into_iter();
        MapDeserializer::new(fields.map(|(name, text)| (name, self.child(text))))
            .deserialize_any(visitor)
    }

    /// The length of a list, which takes no memory to find.
    pub fn count(self) -> Result<usize, Error> {
        let entries = Vec::<IgnoredAny>::deserialize(self.text);
        entries.map(|entries| entries.len()).map_err(|_| Error::custom("expected a list"))
    }

    pub fn entries(self) -> Result<impl Iterator<Item = Self>, Error> {
        let spent = self.budget.0.get() + self.count()?;
        if spent > MOST_ENTRIES {
            let why = format!("its lists have more than {MOST_ENTRIES} entries in all");
            return Err(Error::custom(why));
        }
        self.budget.0.set(spent);
        Ok(Vec::<&RawValue>::deserialize(self.text)?.into_iter().map(move |text| self.child(text)))
    }

    fn child(self, text: &'a RawValue) -> Self {
        Self { text, depth: self.depth.saturating_add(1), budget: self.budget }
    }
}

impl<'de> IntoDeserializer<'de, Error> for Json<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Json<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.text.get().bytes().next().filter(|_| self.depth < MOST_DEPTH) {
            Some(b'{') => self.visit_fields(|_| true, visitor),
            Some(b'[') => SeqDeserializer::new(self.entries()?).deserialize_any(visitor),
            // By way of a value, or an error would give a place in this piece and not in the body.
            _ => Value::deserialize(self.text)?.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if self.is_object() && self.depth < MOST_DEPTH {
            self.visit_fields(|name| names.contains(&name), visitor)
        } else {
            self.deserialize_any(visitor)
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.text.get() == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        Value::deserialize(self.text)?.deserialize_enum(name, variants, visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map identifier
    }
}
