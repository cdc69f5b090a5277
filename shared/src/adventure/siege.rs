//! The boss that the whole town fights, a bout each a day.

use serde::{Deserialize, Serialize};

use super::{Token, Unreadable, push::within_limit, read};
use crate::time::UnixSeconds;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Siege {
    pub snapshot_at: UnixSeconds,
    pub active: bool,
    pub boss_id: Option<BossId>,
    pub boss_name: String,
    pub tier: i64,
    pub hp_current: i64,
    pub hp_max: i64,
    pub starts_at: UnixSeconds,
    pub ends_at: UnixSeconds,
    pub bouts_today: i64,
    /// By damage, with those who have not fought.
    pub defenders: Vec<Defender>,
    /// Newest first.
    pub history: Vec<PastSiege>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Defender {
    /// One who has opted out of the news has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    pub name: String,
    pub level: i64,
    pub fights: i64,
    pub damage: i64,
    pub fought_today: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PastSiege {
    pub boss_id: Option<BossId>,
    pub boss_name: String,
    pub tier: i64,
    /// The boss's: `defeated` or `survived`.
    pub outcome: String,
    pub hp_remaining: i64,
    pub hp_max: i64,
    pub defenders: i64,
    /// Whoever fought most often.
    pub mvp: String,
    pub mvp_fights: i64,
    pub ended_at: UnixSeconds,
}

/// It is only ever passed on, so either form will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum BossId {
    Number(i64),
    Text(String),
}

impl Siege {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        within_limit(body, ["defenders", "history"])?;
        read(body)
    }
}
