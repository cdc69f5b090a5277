//! Reads what gogobee pushes. It is written in Go, so a `null` counts as a field left out.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Adventurer, Belongings, Names, Sheet, Tier, Token};
use crate::{euros::Euros, time::UnixSeconds};

const MOST_ROWS: usize = 5_000;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("it is not a JSON object")]
    NotAnObject,
    #[error("it has {0} rows, and the most is {MOST_ROWS}")]
    TooMany(usize),
    #[error("row {0}: {1}")]
    Row(usize, Box<Self>),
    #[error("it has no `{0}`")]
    Missing(&'static str),
}

/// Any of gogobee's request bodies.
pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Unreadable> {
    let mut json = serde_json::from_slice(body)?;
    drop_nulls(&mut json);
    object(json)
}

fn drop_nulls(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(fields) => fields.retain(|_, field| {
            drop_nulls(field);
            !field.is_null()
        }),
        _ => {}
    }
}

/// Serde would also read a struct from a list.
fn object<T: DeserializeOwned>(json: Value) -> Result<T, Unreadable> {
    if json.is_object() { Ok(serde_json::from_value(json)?) } else { Err(Unreadable::NotAnObject) }
}

/// One bad row fails them all.
fn every<T>(
    rows: Vec<Value>,
    read: impl Fn(Value) -> Result<T, Unreadable>,
) -> Result<Vec<T>, Unreadable> {
    if rows.len() > MOST_ROWS {
        return Err(Unreadable::TooMany(rows.len()));
    }
    let numbered = rows.into_iter().zip(1..);
    numbered.map(|(row, at)| read(row).map_err(|why| Unreadable::Row(at, why.into()))).collect()
}

/// Bad rows are skipped.
fn readable<T: DeserializeOwned>(list: Value) -> impl Iterator<Item = T> {
    let rows = if let Value::Array(rows) = list { rows } else { Vec::new() };
    rows.into_iter().filter_map(|row| object(row).ok())
}

/// Lowercasing more than ASCII would turn the Kelvin sign into somebody's "k".
fn localpart(pushed: &str) -> String {
    pushed.trim().to_ascii_lowercase()
}

/// The board, with everyone's balances and the prices of mischief.
#[derive(Debug, Default)]
pub struct Roster {
    pub snapshot_at: Option<UnixSeconds>,
    pub adventurers: Vec<(Adventurer, Option<Sheet>)>,
    pub names: Names,
    /// By localpart.
    pub balances: HashMap<String, Euros>,
    pub tiers: Vec<Tier>,
}

impl Roster {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Push {
            snapshot_at: i64,
            adventurers: Vec<Value>,
            balances: Value,
            tiers: Value,
        }
        #[derive(Deserialize)]
        struct Balance {
            username: String,
            #[serde(default)]
            euro: Euros,
        }
        let push: Push = read(body)?;
        let mut adventurers = every(push.adventurers, adventurer)?;
        let (mut tokens, mut keys) = (HashSet::new(), HashSet::new());
        adventurers.retain(|(who, _)| tokens.insert(who.token.clone()));
        let for_sale = |tier: &Tier| {
            !tier.key.is_empty()
                && tier.fee.min(tier.signed_fee) >= Euros::default()
                && keys.insert(tier.key.clone())
        };
        Ok(Self {
            snapshot_at: (push.snapshot_at > 0).then_some(UnixSeconds(push.snapshot_at)),
            names: Names::new(adventurers.iter().map(|(who, _)| &who.name)),
            adventurers,
            balances: readable(push.balances)
                .map(|Balance { username, euro }| (localpart(&username), euro))
                .collect(),
            tiers: readable(push.tiers).filter(for_sale).collect(),
        })
    }

    pub fn find(&self, token: &Token) -> Option<&(Adventurer, Option<Sheet>)> {
        self.adventurers.iter().find(|(who, _)| who.token == *token)
    }
}

fn adventurer(mut row: Value) -> Result<(Adventurer, Option<Sheet>), Unreadable> {
    let sheet = row.get_mut("detail").and_then(|detail| object(detail.take()).ok());
    let who: Adventurer = object(row)?;
    if who.token.0.is_empty() { Err(Unreadable::Missing("token")) } else { Ok((who, sheet)) }
}

/// Whose each adventurer is, and what they own.
#[derive(Debug, Default)]
pub struct Details(Vec<Owned>);

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Owned {
    localpart: String,
    token: Token,
    #[serde(flatten)]
    belongings: Belongings,
}

impl Details {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Push {
            #[serde(default)]
            players: Vec<Value>,
        }
        let mut rows: Vec<Owned> = every(read::<Push>(body)?.players, object)?;
        rows.retain_mut(|row| {
            row.localpart = localpart(&row.localpart);
            !row.localpart.is_empty() && !row.token.0.is_empty()
        });
        Ok(Self(rows))
    }

    pub fn of(&self, localpart: String) -> impl Iterator<Item = (&Token, &Belongings)> {
        let own = self.0.iter().filter(move |row| row.localpart == localpart);
        own.map(|row| (&row.token, &row.belongings))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let keys = "hp_max|gear|name|abilities|username|euro|key|fee|signed_fee";
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<i64>().prop_map(Value::from),
            any::<f64>().prop_map(Value::from),
            ".{0,4}".prop_map(Value::from),
        ];
        leaf.prop_recursive(3, 24, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((keys, inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn no_sheet_balance_or_tier_costs_the_board(
            detail in any_json(), balances in any_json(), tiers in any_json()
        ) {
            let push = json!({
                "adventurers": [{"token": "t", "detail": detail}],
                "balances": balances,
                "tiers": tiers,
            });
            let roster = Roster::read(push.to_string().as_bytes()).unwrap();
            prop_assert_eq!(roster.adventurers.len(), 1);
        }
    }
}
