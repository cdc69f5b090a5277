//! Reads what gogobee pushes.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Adventurer, Beat, Belongings, ItemId, Names, Sheet, Tier, Token,
    json::{Budget, Json},
};
use crate::{euros::Euros, time::UnixSeconds};

const MOST_ROWS: usize = 5_000;
const MOST_BEATS: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("it is not a JSON object")]
    NotAnObject,
    #[error("it has {0} rows, and the most is {MOST_ROWS}")]
    TooMany(usize),
    #[error("it has {0} beats, and the most is {MOST_BEATS}")]
    TooManyBeats(usize),
    #[error("row {0}: {1}")]
    Row(usize, Box<Self>),
    #[error("it has no `{0}`")]
    Missing(&'static str),
}

/// Any of gogobee's request bodies.
pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Unreadable> {
    object(Json::parse(body, &Budget::default())?)
}

/// Serde would also read a struct from a list.
fn object<T: DeserializeOwned>(json: Json<'_>) -> Result<T, Unreadable> {
    if json.is_object() { Ok(T::deserialize(json)?) } else { Err(Unreadable::NotAnObject) }
}

fn fields<'a, const N: usize>(
    json: Json<'a>,
    names: [&str; N],
) -> Result<[Option<Json<'a>>; N], Unreadable> {
    if json.is_object() { Ok(json.fields(names)?) } else { Err(Unreadable::NotAnObject) }
}

/// Refuses a push if one of these `lists` is too long, before any of it is unpacked.
pub(super) fn within_limit<const N: usize>(
    body: &[u8],
    lists: [&str; N],
) -> Result<(), Unreadable> {
    let budget = Budget::default();
    for list in fields(Json::parse(body, &budget)?, lists)?.into_iter().flatten() {
        let count = list.count()?;
        if count > MOST_ROWS {
            return Err(Unreadable::TooMany(count));
        }
    }
    Ok(())
}

impl Beat {
    /// A bad beat is skipped, since gogobee would send a refused batch for ever.
    pub fn read_batch(body: &[u8]) -> Result<Vec<Self>, Unreadable> {
        let budget = Budget::default();
        let [beats] = fields(Json::parse(body, &budget)?, ["beats"])?;
        match beats.map(Json::count).transpose()? {
            Some(count) if count > MOST_BEATS => Err(Unreadable::TooManyBeats(count)),
            _ => Ok(readable(beats).filter_map(Self::fit_to_keep).collect()),
        }
    }
}

/// One bad row fails them all.
fn every<T>(
    list: Option<Json<'_>>,
    read: impl Fn(Json<'_>) -> Result<T, Unreadable>,
) -> Result<Vec<T>, Unreadable> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let count = list.count()?;
    if count > MOST_ROWS {
        return Err(Unreadable::TooMany(count));
    }
    let numbered = list.entries()?.zip(1..);
    numbered.map(|(row, at)| read(row).map_err(|why| Unreadable::Row(at, why.into()))).collect()
}

/// Bad rows are skipped.
fn readable<T: DeserializeOwned>(list: Option<Json<'_>>) -> impl Iterator<Item = T> {
    let rows = list.and_then(|list| list.entries().ok());
    rows.into_iter().flatten().filter_map(|row| object(row).ok())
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
        #[derive(Deserialize)]
        struct Balance {
            username: String,
            #[serde(default)]
            euro: Euros,
        }
        let budget = Budget::default();
        let [snapshot_at, adventurers, balances, tiers] = fields(
            Json::parse(body, &budget)?,
            ["snapshot_at", "adventurers", "balances", "tiers"],
        )?;
        let snapshot_at = snapshot_at.map(i64::deserialize).transpose()?;
        let mut adventurers = every(adventurers, adventurer)?;
        let (mut tokens, mut keys) = (HashSet::new(), HashSet::new());
        adventurers.retain(|(who, _)| tokens.insert(who.token.clone()));
        let for_sale = |tier: &Tier| {
            !tier.key.is_empty()
                && tier.fee.min(tier.signed_fee) >= Euros::default()
                && keys.insert(tier.key.clone())
        };
        Ok(Self {
            snapshot_at: snapshot_at.filter(|at| *at > 0).map(UnixSeconds),
            names: Names::new(adventurers.iter().map(|(who, _)| &who.name)),
            adventurers,
            balances: readable(balances)
                .map(|Balance { username, euro }| (localpart(&username), euro))
                .collect(),
            tiers: readable(tiers).filter(for_sale).take(MOST_ROWS).collect(),
        })
    }

    pub fn find(&self, token: &Token) -> Option<&(Adventurer, Option<Sheet>)> {
        self.adventurers.iter().find(|(who, _)| who.token == *token)
    }
}

fn adventurer(row: Json<'_>) -> Result<(Adventurer, Option<Sheet>), Unreadable> {
    let [detail] = fields(row, ["detail"])?;
    let sheet = detail.and_then(|detail| object(detail).ok());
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
    /// From the same row. Flattening it would copy all of the row first.
    #[serde(skip)]
    belongings: Belongings,
}

impl Details {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        let budget = Budget::default();
        let [players] = fields(Json::parse(body, &budget)?, ["players"])?;
        let mut rows =
            every(players, |row| Ok(Owned { belongings: object(row)?, ..object(row)? }))?;
        rows.retain_mut(|row| {
            row.belongings.vault.iter_mut().for_each(|stored| stored.id = ItemId::default());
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
    use serde_json::{Value, json};

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let keys = "hp_max|gear|map|nodes|name|abilities|username|euro|key|fee|signed_fee";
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

    #[test]
    fn only_what_is_kept_counts_towards_the_limit_on_entries() {
        let crowd = format!("[{}{{}}]", "{},".repeat(350_000));
        let details = |field: &str| {
            let row = format!(r#"{{"localpart": "ana", "token": "t", "{field}": {crowd}}}"#);
            Details::read(format!(r#"{{"players": [{row}]}}"#).as_bytes())
        };
        assert_eq!(details("newer").unwrap().of("ana".into()).count(), 1);
        let refusal = details("vault").unwrap_err().to_string();
        assert_eq!(refusal, "row 1: its lists have more than 350000 entries in all");

        let row = format!(r#"{{"token": "t", "detail": {{"gear": {crowd}}}}}"#);
        let roster = Roster::read(format!(r#"{{"adventurers": [{row}]}}"#).as_bytes()).unwrap();
        assert_eq!(roster.find(&Token("t".into())).unwrap().1, None);
    }

    #[test]
    fn deep_nesting_is_an_error_and_no_overflow() {
        let deep = format!(r#"{{"a": {}{}}}"#, "[".repeat(50_000), "]".repeat(50_000));
        assert!(read::<Value>(deep.as_bytes()).is_err());
    }

    #[test]
    fn a_bad_map_costs_only_itself() {
        let push =
            json!({"adventurers": [{"token": "t", "detail": {"hp_max": 9, "map": {"nodes": 3}}}]});
        let roster = Roster::read(push.to_string().as_bytes()).unwrap();
        assert_eq!(roster.adventurers[0].1, Some(Sheet { hp_max: 9, ..Sheet::default() }));
    }

    fn without_nulls(json: Value) -> Value {
        match json {
            Value::Array(items) => items.into_iter().map(without_nulls).collect(),
            Value::Object(fields) => {
                let given = fields.into_iter().filter(|(_, field)| !field.is_null());
                given.map(|(name, field)| (name, without_nulls(field))).collect()
            }
            other => other,
        }
    }

    proptest! {
        #[test]
        fn a_null_is_a_field_left_out_at_any_depth(json in any_json()) {
            let body = format!(" {:#}\n", json!({ "all": json }));
            let expected = without_nulls(serde_json::from_str(&body).unwrap());
            prop_assert_eq!(read::<Value>(body.as_bytes()).unwrap(), expected);
        }

        #[test]
        fn no_beat_costs_its_batch(beat in any_json()) {
            let push = json!({"beats": [beat, {"run_id": "r", "kind": "room"}]});
            prop_assert_eq!(Beat::read_batch(push.to_string().as_bytes()).unwrap().len(), 1);
        }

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
