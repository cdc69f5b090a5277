//! What the player is shown of a game.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Layout, Move, Shift, Solitaire, Terms, terms};
use crate::{
    chips::{BasisPoints, Chips},
    fair::Dice,
    round::{
        Phase, RoundGame,
        skill::{Difficulty, Ending, Start},
    },
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SolitaireView"))]
pub struct View {
    pub phase: Phase,
    pub bet: Chips,
    pub tier: Difficulty,
    pub rake_bps: BasisPoints,
    /// What cashing out would pay now, or did pay.
    pub payout: Chips,
    #[serde(flatten)]
    pub layout: Layout,
    /// Counted from 1.
    pub pass: u8,
    pub can_draw: bool,
    pub can_undo: bool,
    pub can_finish: bool,
    /// No line of shifts and draws turns a card up, plays one from the waste or brings one home.
    pub stuck: bool,
    /// Every move that stands, once the round is over, for checking the deal.
    pub moves: Vec<Move>,
    /// What a card was worth when this round was dealt, in thousandths of the bet. The first
    /// release's views and `pete.v1.bincode` do not say.
    pub per_card: Option<u64>,
    /// The shifts that `undo` would take back, the latest last.
    #[serde(default)]
    pub undoable: Vec<Shift>,
    /// Set if the daily limit has lowered this round's prizes.
    pub max_payout: Option<Chips>,
    /// Once the round is over, unless a release that kept no reason ended it.
    pub ending: Option<Ending>,
}

impl View {
    /// What each card on a foundation pays in this round, in thousandths of the bet.
    pub fn price(&self) -> u64 {
        self.per_card.unwrap_or(Terms::of(self.tier).per_card)
    }

    pub(super) fn worth_at(&self, per_card: u64) -> Chips {
        let full = terms::pays_at(per_card, self.bet, self.layout.home(), self.rake_bps);
        full.at_most(self.bet, self.max_payout).paid
    }

    /// Whether these dice and the recorded moves give this very layout and payout.
    pub fn follows_from(&self, dice: &mut Dice) -> bool {
        let prices = [self.price(), self.per_card.unwrap_or(terms::first_price(self.tier))];
        let start = Start { bet: self.bet, tier: self.tier };
        Solitaire::deal(start, self.rake_bps, dice).is_ok_and(|mut game| {
            self.moves.iter().all(|play| game.apply(play, Timestamp::default()).is_ok())
                && game.layout == self.layout
                && prices.into_iter().any(|price| self.worth_at(price) == self.payout)
        })
    }
}
