//! UNO as stored format 2 lays it out. It moved one field of format 1's terms, and shares the rest.

use bincode::{Decode, Encode};

use super::{Card, Chance, Color, Direction, Ending, Move, Piles, Player, Rules, Trail};
use crate::{
    chips::{BasisPoints, Chips},
    fair::PastDeal,
    games::uno::{self, hand, rules, score::Scoreboard},
    ids::{HandNo, Seat},
    released::Upgrade,
    stored_types,
    table::v1::Chairs,
};

stored_types! {
    pub struct Uno = uno::Uno {
        terms: Terms, chairs: Chairs, hand_no: HandNo, hand: Option<Hand>,
    } + { has_tier: true, scores: Scoreboard::default() };
    struct Hand = hand::Hand {
        terms: Terms, chance: Chance, trail: Option<Trail>, players: Vec<Player>, piles: Piles,
        pot: Chips, lead: Seat, turn: Seat, dir: Direction, color: Color, played_by: Option<Seat>,
        plays: u16, drawn: Option<Card>, bill: u16, quiet_turns: usize, moves: Vec<(Seat, Move)>,
        ending: Option<Ending>,
    } + { doubt: None, showing: None };
}

#[derive(Encode, Decode)]
struct Terms {
    rules: Rules,
    ante: Chips,
    rake: BasisPoints,
    seven_zero: bool,
}

impl Upgrade for Terms {
    type Current = rules::Terms;

    fn upgrade(self) -> rules::Terms {
        let Self { rules, ante, rake, seven_zero } = self;
        super::Terms { rules, seven_zero, ante, rake }.upgrade()
    }
}

/// A finished hand's record, which could be proved and not replayed.
#[derive(Encode, Decode)]
pub struct Deal(PastDeal);

impl Upgrade for Deal {
    type Current = uno::Deal;

    fn upgrade(self) -> uno::Deal {
        uno::Deal { cards: self.0, story: None }
    }
}
