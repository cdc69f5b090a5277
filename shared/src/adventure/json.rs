//! gogobee's JSON, read in place: a tree of a whole push can be a hundred times its size.
//!
//! gogobee is written in Go, so a `null` counts as a field left out.

use std::{cell::Cell, collections::BTreeMap};

use serde::{
    Deserialize, Deserializer,
    de::{
        Error as _, IgnoredAny, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Error, Value, value::RawValue};

/// Even `{}` becomes a whole struct. 8 MiB of real items is about a third of this.
const MOST_ENTRIES: usize = 500_000;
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

pub(super) struct Fields<'a> {
    object: Json<'a>,
    by_name: BTreeMap<Box<str>, &'a RawValue>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<Json<'a>> {
        self.by_name.get(name).map(|text| self.object.child(text))
    }
}

impl<'a> Json<'a> {
    pub fn parse(body: &'a [u8], budget: &'a Budget) -> Result<Self, Error> {
        Ok(Self { text: serde_json::from_slice(body)?, depth: 0, budget })
    }

    pub fn is_object(self) -> bool {
        self.text.get().starts_with('{')
    }

    pub fn fields(self) -> Result<Fields<'a>, Error> {
        let mut by_name = BTreeMap::<Box<str>, &RawValue>::deserialize(self.text)?;
        by_name.retain(|_, text| text.get() != "null");
        Ok(Fields { object: self, by_name })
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
            Some(b'{') => {
                let fields = self.fields()?.by_name.into_iter();
                let fields = fields.map(|(name, text)| (name.into_string(), self.child(text)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            Some(b'[') => SeqDeserializer::new(self.entries()?).deserialize_any(visitor),
            // By way of a value, or an error would give a place in this piece and not in the body.
            _ => Value::deserialize(self.text)?.deserialize_any(visitor),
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
        unit_struct seq tuple tuple_struct map struct identifier
    }
}
