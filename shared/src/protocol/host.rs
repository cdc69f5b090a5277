//! What a host can ask of their table.

use std::ops::RangeInclusive;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorCode};
use crate::{
    ids::{Seat, TableRef},
    table::AskedOptions,
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct HostRequest {
    pub table: TableRef,
    #[serde(flatten)]
    pub order: HostOrder,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HostOrder {
    /// Changes the table's terms from the next hand.
    Change(Changes),
    /// No hand is dealt until `resume`. A running one is played out.
    Pause,
    Resume,
    /// Sends a person home with their chips, once any hand that they are in is over.
    Remove {
        seat: Seat,
        /// Whether they are also kept from sitting here again.
        bar: Option<bool>,
    },
    /// Keeps one person from talking or, with no `seat`, everyone but the host.
    Mute {
        seat: Option<Seat>,
    },
    Unmute {
        seat: Option<Seat>,
    },
    HandOver {
        seat: Seat,
    },
    /// In poker, where the rules have `bomb`: the next hand is a bomb pot.
    Bomb,
    /// In poker: from the next hand the bots go easy on beginners, or stop doing so. It is refused
    /// where their chips are euros.
    Gentle {
        on: bool,
    },
}

/// The terms that a host wants changed. The rest stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Changes {
    /// In hold'em: a tier, or blinds such as `3/6`.
    pub tier: Option<String>,
    pub seats: Option<u8>,
    pub bots: Option<u8>,
    pub turn_seconds: Option<u32>,
    /// 0 turns the time bank off.
    pub time_bank_seconds: Option<u32>,
    pub auto_deal: Option<bool>,
    /// All of the game's own options. One that is left out goes back to its default.
    pub rules: Option<AskedOptions>,
}

impl Changes {
    pub const TURN_SECONDS: RangeInclusive<u32> = 5..=300;
    pub const TIME_BANK_SECONDS: RangeInclusive<u32> = 0..=300;

    /// These changes, made on top of `earlier` ones.
    #[must_use]
    pub fn after(self, earlier: Self) -> Self {
        Self {
            tier: self.tier.or(earlier.tier),
            seats: self.seats.or(earlier.seats),
            bots: self.bots.or(earlier.bots),
            turn_seconds: self.turn_seconds.or(earlier.turn_seconds),
            time_bank_seconds: self.time_bank_seconds.or(earlier.time_bank_seconds),
            auto_deal: self.auto_deal.or(earlier.auto_deal),
            rules: self.rules.or(earlier.rules),
        }
    }

    pub fn check_clocks(&self) -> Result<(), ApiError> {
        let check = |what: &str, asked: Option<u32>, range: RangeInclusive<u32>| {
            if asked.is_none_or(|seconds| range.contains(&seconds)) {
                return Ok(());
            }
            let (least, most) = range.into_inner();
            Err(ErrorCode::Invalid.because(format!("{what} is {least} to {most} seconds.")))
        };
        check("A turn", self.turn_seconds, Self::TURN_SECONDS)?;
        check("A time bank", self.time_bank_seconds, Self::TIME_BANK_SECONDS)
    }
}
