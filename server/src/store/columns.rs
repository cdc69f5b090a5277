//! How domain types go into and come out of columns, which are all integers, text or bytes.

use pete_shared::{
    adventure::{Ruling, RunId, Token},
    chips::Chips,
    euros::Euros,
    fair::ClientSeed,
    games::Game,
    ids::{
        ChatId, ClubId, Decision, HandNo, NightId, SeasonNo, Seat, TableId, TournamentId, Version,
    },
    protocol::{
        AnyGame, Avatar, Bank, Board, ChangeCause, ChangeId, EscrowKind, EscrowState, Felt, Guid,
        Net, NightStatus, PlayId, Role, Status, TournamentStatus,
    },
    round::{
        RoundKind,
        crash::{FlightNo, FlightPhase, Multiplier},
        skill::Difficulty,
    },
    seed::Seed,
    stored::Format,
    table::Score,
    time::{Timestamp, UnixSeconds},
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::error::{BoxDynError, UnexpectedNullError};

use super::{
    ActKind, NodeId, OrderKind, PushKind, PuzzleId, StepId,
    db::{Query, Row},
    raw::Raw,
};
use crate::model::{
    CredentialHash, CredentialKind, Funding, LedgerAccount, PlayerId, Reason, Scope, Username,
};

pub(super) trait Column: Sized + Sync {
    /// What the database holds.
    type Raw: Raw;

    fn raw(&self) -> Self::Raw;

    fn from_raw(raw: Self::Raw) -> Result<Self, BoxDynError>;
}

macro_rules! columns {
    ($($type:ty as $raw:ty: |$value:ident| $to_raw:expr, |$stored:ident| $from_raw:expr;)+) => {
        $(impl Column for $type {
            type Raw = $raw;

            fn raw(&self) -> $raw {
                let $value = self;
                $to_raw
            }

            fn from_raw($stored: $raw) -> Result<Self, BoxDynError> {
                Ok($from_raw)
            }
        })+
    };
}

columns! {
    i64 as i64: |n| *n, |n| n;
    u8 as i64: |n| (*n).into(), |n| n.try_into()?;
    u32 as i64: |n| (*n).into(), |n| n.try_into()?;
    bool as i64: |flag| (*flag).into(), |n| n != 0;
    Chips as i64: |chips| chips.signed(), |n| n.try_into()?;
    Timestamp as i64: |at| at.0, |n| Self(n);
    UnixSeconds as i64: |at| at.0, |n| Self(n);
    Euros as i64: |euros| euros.cents, |cents| Self { cents };
    PlayerId as i64: |id| id.0, |n| Self(n);
    PlayId as i64: |id| id.0, |n| Self(n);
    ChangeId as i64: |id| id.0, |n| Self(n);
    Net as i64: |net| net.0, |n| Self(n);
    Score as i64: |score| score.0.into(), |n| Self(n.try_into()?);
    NodeId as i64: |id| id.0, |n| Self(n);
    PuzzleId as i64: |id| id.0, |n| Self(n);
    StepId as i64: |id| id.0, |n| Self(n);
    Format as i64: |format| format.0.into(), |n| Self(n.max(0).try_into().unwrap_or(u32::MAX));
    Seat as i64: |seat| seat.0.into(), |n| Self(n.try_into()?);
    Version as i64: |version| version.0.into(), |n| Self(n.try_into()?);
    HandNo as i64: |hand| hand.0.into(), |n| Self(n.try_into()?);
    ChatId as i64: |id| id.0.into(), |n| Self(n.try_into()?);
    Decision as i64: |decision| decision.0.into(), |n| Self(n.try_into()?);
    FlightNo as i64: |flight| flight.0.into(), |n| Self(n.try_into()?);
    Multiplier as i64: |multiplier| multiplier.0.into(), |n| Self(n.try_into()?);
    ClientSeed as String: |seed| seed.0.clone(), |text| Self(text);
    Guid as String: |guid| guid.0.clone(), |text| Self(text);
    Token as String: |token| token.0.clone(), |text| Self(text);
    String as String: |text| text.clone(), |text| text;
    TableId as String: |id| id.to_string(), |text| text.parse()?;
    Username as String: |name| name.to_string(), |text| text.parse()?;
    LedgerAccount as String: |account| account.to_string(), |text| text.parse()?;
    Game as String: |game| word(game), |text| from_word(text)?;
    AnyGame as String: |game| word(game), |text| from_word(text)?;
    // A play's details only decorate it, so damage to them must not hide it or end an export.
    serde_json::Value as String: |json| json.to_string(), |text| text.parse().unwrap_or_default();
    RoundKind as String: |game| word(game), |text| from_word(text)?;
    Difficulty as String: |tier| word(tier), |text| from_word(text)?;
    FlightPhase as String: |phase| word(phase), |text| from_word(text)?;
    Status as String: |status| word(status), |text| from_word(text)?;
    Bank as String: |bank| word(bank), |text| from_word(text)?;
    Funding as String: |funding| funding.to_string(), |text| text.parse()?;
    NightId as String: |id| id.to_string(), |text| text.parse()?;
    TournamentId as String: |id| id.to_string(), |text| text.parse()?;
    TournamentStatus as String: |status| word(status), |text| from_word(text)?;
    ClubId as String: |id| id.to_string(), |text| text.parse()?;
    SeasonNo as i64: |season| season.0.into(), |n| Self(n.try_into()?);
    NightStatus as String: |status| word(status), |text| from_word(text)?;
    Avatar as String: |avatar| word(avatar), |text| from_word(text)?;
    Felt as String: |felt| word(felt), |text| from_word(text)?;
    Role as String: |role| word(role), |text| from_word(text)?;
    Reason as String: |reason| word(reason), |text| from_word(text)?;
    CredentialKind as String: |kind| word(kind), |text| from_word(text)?;
    EscrowKind as String: |kind| word(kind), |text| from_word(text)?;
    EscrowState as String: |state| word(state), |text| from_word(text)?;
    OrderKind as String: |kind| word(kind), |text| from_word(text)?;
    Ruling as String: |status| status.0.clone(), |text| Self(text);
    RunId as String: |run| run.0.clone(), |text| Self(text);
    Board as String: |board| board.key().to_owned(), |text| from_word(text)?;
    ChangeCause as String: |cause| word(cause), |text| from_word(text)?;
    ActKind as String: |kind| word(kind), |text| from_word(text)?;
    PushKind as String: |kind| word(kind), |text| from_word(text)?;
    Vec<u8> as Vec<u8>: |bytes| bytes.clone(), |bytes| bytes;
    Seed as Vec<u8>: |seed| seed.bytes().to_vec(), |bytes| Self::new(bytes.as_slice().try_into()?);
    CredentialHash as Vec<u8>: |hash| hash.0.to_vec(), |bytes| Self(bytes.as_slice().try_into()?);
}

/// A plain enum is stored as the word that JSON has for it.
fn word(value: &impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

fn from_word<T: DeserializeOwned>(word: String) -> serde_json::Result<T> {
    serde_json::from_value(word.into())
}

pub(super) trait Bind: Sync {
    fn bind_to(&self, query: Query) -> Query;
}

impl<T: Column> Bind for T {
    fn bind_to(&self, query: Query) -> Query {
        query.bind(Some(self.raw()))
    }
}

impl<T: Column> Bind for Option<T> {
    fn bind_to(&self, query: Query) -> Query {
        query.bind(self.as_ref().map(T::raw))
    }
}

/// It is only ever looked up, and never read back.
impl Bind for Scope {
    fn bind_to(&self, query: Query) -> Query {
        self.to_string().bind_to(query)
    }
}

pub(super) trait Field: Sized {
    fn read(row: &Row, index: usize) -> sqlx::Result<Self>;
}

impl<T: Column> Field for T {
    fn read(row: &Row, index: usize) -> sqlx::Result<Self> {
        let value = <Option<T> as Field>::read(row, index)?;
        value.ok_or_else(|| sqlx::Error::decode(UnexpectedNullError))
    }
}

impl<T: Column> Field for Option<T> {
    fn read(row: &Row, index: usize) -> sqlx::Result<Self> {
        row.get(index)?.map(T::from_raw).transpose().map_err(sqlx::Error::Decode)
    }
}

pub(super) trait FromRow: Sized {
    fn from_row(row: &Row) -> sqlx::Result<Self>;
}

impl<T: Column> FromRow for T {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        T::read(row, 0)
    }
}

impl<A: Field, B: Field> FromRow for (A, B) {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        Ok((A::read(row, 0)?, B::read(row, 1)?))
    }
}

/// Reads a struct from the columns that have its fields' names.
macro_rules! from_row {
    ($type:ty { $($field:ident),+ $(,)? }) => {
        impl $crate::store::columns::FromRow for $type {
            fn from_row(row: &$crate::store::db::Row) -> sqlx::Result<Self> {
                Ok(Self {
                    $($field: $crate::store::columns::Field::read(
                        row,
                        row.index_of(stringify!($field))?,
                    )?,)+
                })
            }
        }
    };
}
pub(super) use from_row;
