//! Rules as a host asks for them, before the door's defaults are filled in.

use serde::{Deserialize, Serialize};

use super::{Boards, Family, Limit, Rules, Variant};
use crate::chips::Chips;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerVariantOptions"))]
#[serde(deny_unknown_fields)]
pub struct VariantOptions {
    pub game: Option<Family>,
    pub limit: Option<Limit>,
    pub hi_lo: Option<bool>,
}

/// A field that is left out has the door's default: no-limit hold'em at `holdem`, pot-limit Omaha
/// at `omaha`, and everything else off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerOptions"))]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub game: Option<Family>,
    pub limit: Option<Limit>,
    /// In Omaha: eight or better.
    pub hi_lo: Option<bool>,
    /// Played one orbit each.
    pub rotation: Option<Vec<VariantOptions>>,
    /// Chips from everyone.
    pub ante: Option<Chips>,
    /// Chips from the big blind alone.
    pub big_blind_ante: Option<Chips>,
    /// Allows the move `straddle`.
    pub straddle: Option<bool>,
    /// A bomb pot's ante.
    pub bomb: Option<Chips>,
    /// Every so many hands. Without it, only when the host orders `bomb`.
    pub bomb_every: Option<u16>,
    pub bomb_game: Option<VariantOptions>,
    pub bomb_boards: Option<Boards>,
    /// Two boards in every hand.
    pub double_board: Option<bool>,
    /// Allows the move `run_twice`.
    pub run_twice: Option<bool>,
    /// In hold'em: the chips that each player pays to whoever wins with 7-2.
    pub seven_deuce: Option<Chips>,
    /// Allows the move `rabbit`.
    pub rabbit: Option<bool>,
}

impl VariantOptions {
    fn or(self, door: Variant) -> Variant {
        Variant {
            game: self.game.unwrap_or(door.game),
            limit: self.limit.unwrap_or(door.limit),
            hi_lo: self.hi_lo.unwrap_or(door.hi_lo),
        }
    }
}

impl Options {
    /// They are not checked yet.
    pub fn rules(self, door: Variant) -> Rules {
        let Self { game, limit, hi_lo, .. } = self;
        let rotation: Vec<Variant> =
            self.rotation.into_iter().flatten().map(|asked| asked.or(door)).collect();
        let Variant { game, limit, hi_lo } =
            rotation.first().copied().unwrap_or(VariantOptions { game, limit, hi_lo }.or(door));
        Rules {
            game,
            limit,
            hi_lo,
            rotation,
            ante: self.ante.unwrap_or_default(),
            big_blind_ante: self.big_blind_ante.unwrap_or_default(),
            straddle: self.straddle.unwrap_or_default(),
            bomb: self.bomb.unwrap_or_default(),
            bomb_every: self.bomb_every.unwrap_or_default(),
            bomb_game: self.bomb_game.map(|asked| asked.or(door)),
            bomb_boards: self.bomb_boards.unwrap_or_default(),
            double_board: self.double_board.unwrap_or_default(),
            run_twice: self.run_twice.unwrap_or_default(),
            seven_deuce: self.seven_deuce.unwrap_or_default(),
            rabbit: self.rabbit.unwrap_or_default(),
        }
    }
}
