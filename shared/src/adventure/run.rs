//! An expedition's log, beat by beat.

use serde::{Deserialize, Serialize};

use super::{Names, Token, dispatch::or};
use crate::time::UnixSeconds;

const MOST_ID_BYTES: usize = 200;
const MOST_WORD_BYTES: usize = 200;
const MOST_PROSE_BYTES: usize = 4_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RunId(pub String);

/// Known by its run and its `seq`. What its other fields mean depends on its `kind`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Beat {
    pub run_id: RunId,
    pub seq: i64,
    pub kind: String,
    pub occurred_at: UnixSeconds,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub level: i64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub zone: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub region: String,
    pub room: i64,
    pub total_rooms: i64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub room_kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub target: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub outcome: String,
    pub amount: i64,
    pub count: i64,
    pub hp: i64,
    pub hp_max: i64,
    pub crits: i64,
    pub fumbles: i64,
    /// A language model's words, which only a `summary` keeps.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub prose: String,
}

/// In the order of `seq`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RunLog {
    pub beats: Vec<Beat>,
}

/// A run in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RunLine {
    pub run_id: RunId,
    pub token: Option<Token>,
    pub name: String,
    pub zone: String,
    pub started_at: UnixSeconds,
    /// Its `end`'s, or `moved_on` if it went into another region. It is live while it has none.
    pub outcome: Option<String>,
}

fn cut(text: &mut String, most: usize) {
    text.truncate(text.floor_char_boundary(most));
}

impl Beat {
    pub(super) fn fit_to_keep(mut self) -> Option<Self> {
        let is_key = |id: &str| (1..=MOST_ID_BYTES).contains(&id.len());
        self.token.take_if(|token| !is_key(&token.0));
        let Self { kind, name, zone, region, room_kind, target, outcome, prose, .. } = &mut self;
        cut(prose, if kind == "summary" { MOST_PROSE_BYTES } else { 0 });
        for word in [kind, name, zone, region, room_kind, target, outcome] {
            cut(word, MOST_WORD_BYTES);
        }
        (is_key(&self.run_id.0) && !self.kind.is_empty()).then_some(self)
    }

    /// Drops prose that names anyone on the board but the run's own adventurer.
    pub fn vet(&mut self, adventurers: &Names) {
        if adventurers.appear_in(&self.prose, &Names::new([&self.name])) {
            self.prose.clear();
        }
    }

    /// How its run ended, if this beat ends it.
    pub fn ending(&self) -> Option<&str> {
        match self.kind.as_str() {
            "end" => Some(or(&self.outcome, "ended")),
            "region" => Some("moved_on"),
            _ => None,
        }
    }

    /// What happened, or nothing for a `summary`.
    pub fn sentence(&self) -> Option<String> {
        let Self { amount, count, .. } = *self;
        let (foe, find) = (or(&self.target, "a monster"), or(&self.target, "something"));
        Some(match (self.kind.as_str(), self.outcome.as_str()) {
            ("summary", _) => return None,
            ("start", _) => format!("Sets out for {}", or(&self.zone, "the wilds")),
            ("room", _) => match self.room_kind.as_str() {
                "entry" => "Steps inside",
                "trap" => "Enters a room that feels wrong",
                "elite" => "Enters a guarded room",
                "boss" => "Enters the boss’s lair",
                "secret" => "Finds a secret room",
                _ => "Explores a room",
            }
            .to_owned(),
            ("combat", "won") => format!("Defeats {foe}"),
            ("combat", "retreat") => format!("Backs away from {foe}"),
            ("combat", "down") => format!("Is brought down by {foe}"),
            ("combat", _) => format!("Fights {foe}"),
            ("trap", "avoided") => "Avoids a trap".to_owned(),
            ("trap", _) => "Springs a trap".to_owned(),
            ("treasure", "boss") => format!("Takes {find} from the boss"),
            ("treasure", "cache") => format!("Finds {find} in a cache"),
            ("treasure", _) => format!("Finds {find}"),
            ("haul", _) if count > 1 => {
                format!("Gathers {amount} things of {count} kinds, mostly {find}")
            }
            ("haul", _) => format!("Gathers {amount} × {find}"),
            ("lock", "picked") => "Picks a lock".to_owned(),
            ("lock", _) => "Finds the way sealed".to_owned(),
            ("camp", _) => "Makes camp".to_owned(),
            ("region", _) => format!("Crosses into {}", or(&self.target, "the next region")),
            ("end", "cleared") => "Clears the zone".to_owned(),
            ("end", "died") => "Dies there".to_owned(),
            ("end", "retreated") => "Turns back".to_owned(),
            ("end", "abandoned") => "Abandons the run".to_owned(),
            ("end", _) => "The run ends".to_owned(),
            (newer, _) => newer.replace('_', " "),
        })
    }
}
