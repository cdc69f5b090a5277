//! The JSON Schemas of the types that write their own JSON. Every other wire type derives its own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{
    cards::Card,
    chips::Chips,
    euros::Euros,
    games::Game,
    ids::{ClubId, CommandId, NightId, TableId, TournamentId},
    protocol::Share,
    round::{crash::Multiplier, solitaire::Pile},
    table::AskedOptions,
};

macro_rules! schemas {
    ($($name:ident $schema:tt)+) => {
        $(impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        })+
    };
}

schemas! {
    Card {"type": "string", "pattern": "^[2-9TJQKA][cdhs]$"}
    Chips {"type": "integer", "minimum": 0, "maximum": Chips::MAX.count()}
    CommandId {
        "type": ["string", "number"],
        "description": "The caller's own name for a write, which makes it safe to send again."
    }
    Euros {"type": "number"}
    Multiplier {"type": "number", "minimum": 0, "description": "With at most two decimals."}
    Pile {"type": "string", "pattern": "^(waste|t[0-6]|f[0-3])$"}
    TableId {"type": "string", "pattern": "^[A-Za-z0-9]{12}$"}
    NightId {"type": "string", "pattern": "^[A-Za-z0-9]{12}$"}
    TournamentId {"type": "string", "pattern": "^[A-Za-z0-9]{12}$"}
    Share {"type": "number", "minimum": 0, "description": "A percentage, with at most two decimals."}
    ClubId {"type": "string", "pattern": "^[A-Za-z0-9]{12}$"}
}

impl JsonSchema for AskedOptions {
    fn schema_name() -> Cow<'static, str> {
        "GameOptions".into()
    }

    fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
        let each: Vec<Schema> = Game::ALL.iter().map(|game| game.options_schema(schemas)).collect();
        json_schema!({ "anyOf": each })
    }
}
