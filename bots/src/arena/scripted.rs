//! The simple tricks that must not beat a regular, and the equity bot.

use pete_shared::{
    cards::{Card, Rank},
    games::holdem::{Category, Holdem, Holding, Low, Move, Street, Strength, View},
    seed::GameRng,
    table::TableGame,
};

use crate::{
    Sight,
    abstraction::{Hole, pairs},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Call,
    Shove,
    MinRaise,
    /// Bets or raises the pot once on every street, and calls anything more.
    Pot,
    /// Shoves TT or better and AQ or better, and otherwise checks or folds.
    ShoveStrong,
    /// Plays the top fifth of hands, then bets or calls with top pair or better and folds the rest.
    /// In Omaha it goes on with two pair or better, or a low.
    Tight,
    /// Calls to the turn, and then bets four times the pot whenever it is first to bet.
    Overbet,
    Equity,
}

impl Tactic {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Call, Self::Shove, Self::MinRaise, Self::Pot, Self::ShoveStrong, Self::Tight,
        Self::Overbet, Self::Equity,
    ];

    pub fn name(self) -> &'static str {
        ["call", "shove", "min-raise", "pot", "shove-strong", "tight", "overbet", "equity"]
            [self as usize]
    }

    pub(super) fn decide(self, sight: &Sight, rng: &mut GameRng) -> Move {
        let (view, hole) = (&sight.view, sight.hole);
        let stay = if view.can_check { Move::Check } else { Move::Call };
        let give_up = if view.can_check { Move::Check } else { Move::Fold };
        let raise = |to| if view.can_raise { Move::Raise { to } } else { stay };
        match self {
            Self::Call => stay,
            Self::Shove => raise(view.max_raise),
            Self::MinRaise => raise(view.min_raise),
            Self::Pot if sight.me().is_some_and(|me| me.last.is_some()) => stay,
            Self::Pot => raise(view.raise_to(1, 1)),
            Self::ShoveStrong if is_strong(hole) => raise(view.max_raise),
            Self::ShoveStrong => give_up,
            Self::Tight if !tight_player_likes(hole, view) => give_up,
            Self::Tight if is_unraised(view) => raise(view.raise_to(3, 4)),
            Self::Tight => stay,
            Self::Overbet if view.street >= Street::Turn && view.can_check => {
                raise(view.raise_to(4, 1))
            }
            Self::Overbet => stay,
            Self::Equity => Holdem::bot_move(view, rng),
        }
    }
}

fn is_unraised(view: &View) -> bool {
    match view.street {
        Street::Preflop => view.seats.iter().all(|seat| seat.bet <= view.big_blind),
        _ => view.can_check,
    }
}

fn high_and_low([a, b]: Hole) -> (Rank, Rank) {
    (a.rank().max(b.rank()), a.rank().min(b.rank()))
}

fn is_strong(hole: Hole) -> bool {
    match high_and_low(hole) {
        (high, low) if high == low => low >= Rank::Ten,
        (high, low) => high == Rank::Ace && low >= Rank::Queen,
    }
}

fn tight_player_likes(hole: Hole, view: &View) -> bool {
    let (board, hi_lo) = (&view.board[..], view.hand_rules.hi_lo);
    match (view.own_seat().map(|own| &own.cards[..]).filter(|own| own.len() > 2), board) {
        (None, []) => is_top_fifth(hole),
        (None, _) => has_top_pair(hole, board),
        (Some(own), []) => is_good_omaha_start(own, hi_lo),
        (Some(own), _) => {
            let is_paired =
                Holding::default().and(board).strength().category() > Category::HighCard;
            let least = if is_paired { Category::Trips } else { Category::TwoPair };
            Strength::of(own, board).category() >= least || (hi_lo && Low::of(own, board).is_some())
        }
    }
}

/// Half of its pairs of cards are good in hold'em or, in hi-lo, it has ace-deuce.
fn is_good_omaha_start(own: &[Card], hi_lo: bool) -> bool {
    let (pairs, holds) = (pairs(own), |rank: Rank| own.iter().any(|card| card.rank() == rank));
    2 * pairs.iter().filter(|&&pair| is_top_fifth(pair)).count() >= pairs.len()
        || (hi_lo && holds(Rank::Ace) && holds(Rank::Two))
}

/// 66+, A4s+, K8s+, any two suited from the nine up, A9o, and any two from the ten up.
fn is_top_fifth(hole: Hole) -> bool {
    let (high, low) = high_and_low(hole);
    low >= match (high, hole[0].suit() == hole[1].suit()) {
        _ if high == low => Rank::Six,
        (Rank::Ace, true) => Rank::Four,
        (Rank::King, true) => Rank::Eight,
        (Rank::Ace, false) | (_, true) => Rank::Nine,
        (_, false) => Rank::Ten,
    }
}

/// Or better. A pair on the board is everyone's, and does not count.
fn has_top_pair(hole: Hole, board: &[Card]) -> bool {
    let category = |own: &[Card]| Holding::default().and(board).and(own).strength().category();
    let on_board = |rank: Rank| board.iter().any(|card| card.rank() == rank);
    let top = board.iter().map(|card| card.rank()).max();
    let (high, low) = high_and_low(hole);
    let pairs_the_top = [high, low].into_iter().any(|rank| Some(rank) == top);
    let over_pair = high == low && Some(high) > top;
    let made = category(&hole) >= Category::Trips && category(&hole) > category(&[]);
    pairs_the_top || over_pair || (on_board(high) && on_board(low)) || made
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ranges_are_as_wide_as_their_names_say() {
        let hands = pairs(&Card::all().collect::<Vec<_>>());
        assert_eq!(hands.iter().filter(|&&hole| is_strong(hole)).count(), 5 * 6 + 2 * 16);
        assert_eq!(hands.iter().filter(|&&hole| is_top_fifth(hole)).count(), 270);
    }

    #[test]
    fn top_pair_is_the_players_own() {
        let has = |text: &str| {
            let cards: Vec<Card> = text.split(' ').map(|card| card.parse().unwrap()).collect();
            has_top_pair([cards[0], cards[1]], &cards[2..])
        };
        assert!(has("Kd 2c Ks 8h 3d") && has("Ad Ac Ks 8h 3d") && has("8d 3c Ks 8h 3d"));
        assert!(has("8d 2c Ks 8h 8s") && has("Ah 2h Kh 8h 3h"));
        assert!(!has("Qd Qc Ks 8h 3d") && !has("Ad 2c Ks Kh 3d") && !has("Ad 2c Ks Kh Kd"));
    }
}
