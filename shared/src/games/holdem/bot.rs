//! The house's players: equity against what rivals have shown, weighed against the price.
//!
//! Floats here are only odds. Every amount comes from [`View::raise_to`].

use rand::{Rng, seq::IndexedRandom};

use super::{
    Act, Boards, Hole, Move, MoveKind, Position, SeatState, SeatView, Street, View,
    equity::{self, Range},
};
use crate::{cards::Card, chips::Chips, ids::Seat, seed::GameRng};

pub(super) fn decide(view: &View, rng: &mut GameRng) -> Move {
    let Some(spot) = Spot::read(view) else { return give_up(view) };
    let is_raised = view.seats.iter().any(|seat| seat.last == Some(Act::Raise));
    let is_unopened = view.street == Street::Preflop && !is_raised;
    let hunts_bounty = !view.rules.seven_deuce.is_zero() && Hole::of(spot.hole).is_seven_deuce();
    if hunts_bounty && (is_unopened || view.can_check) && rng.random_bool(0.7) {
        spot.raise(&[(3, 4), (1, 1)], rng)
    } else if is_unopened {
        spot.open(rng)
    } else if view.can_check {
        spot.lead(rng)
    } else {
        spot.answer(rng)
    }
}

fn give_up(view: &View) -> Move {
    if view.can_check { Move::Check } else { Move::Fold }
}

fn ratio(part: Chips, whole: Chips) -> f32 {
    part.count() as f32 / whole.count().max(1) as f32
}

/// Equity restated as if against one rival, so that one scale serves any number of them.
fn edge(equity: f32, rivals: usize) -> f32 {
    equity.powf(1.0 / (rivals.max(1) as f32).powf(0.75))
}

/// A decision, as the seat that faces it sees it.
struct Spot<'a> {
    view: &'a View,
    me: &'a SeatView,
    hole: &'a [Card],
    rivals: Vec<&'a SeatView>,
    /// Whether the bot acts last after the flop.
    in_position: bool,
}

impl<'a> Spot<'a> {
    fn read(view: &'a View) -> Option<Self> {
        let (me, mine, button) = (view.own_seat()?, view.your_seat?, view.button?);
        let rivals = || {
            Seat::all().zip(&view.seats).filter(move |(seat, rival)| {
                *seat != mine && matches!(rival.state, SeatState::Active | SeatState::AllIn)
            })
        };
        let order = |seat: Seat| (seat <= button, seat);
        Some(Self {
            view,
            me,
            hole: Some(&me.cards[..]).filter(|cards| cards.len() >= 2)?,
            rivals: rivals().map(|(_, rival)| rival).collect(),
            in_position: rivals().all(|(seat, _)| order(seat) < order(mine)),
        })
    }

    /// Before the flop with no raise yet: the fewer still to act, the more hands are played.
    fn open(&self, rng: &mut GameRng) -> Move {
        let behind = self.rivals.iter().filter(|rival| rival.last.is_none()).count();
        let appeal = match *self.hole {
            [a, b] => equity::starting_appeal([a, b]) + rng.random_range(0..=3),
            // On the same scale: an average hand is 22, and one in eight is over 33.
            _ => {
                let equity = equity::estimate_variant(self.hole, self.view, &[Range(1)], rng);
                // Hands run close together, so with one rival left far more of them are worth playing.
                let average = if behind == 1 { 29.0 } else { 22.0 };
                (average + 160.0 * (equity - 0.5)) as u16
            }
        };
        let (to_raise, to_call) = match behind {
            _ if self.view.can_check => (33, 0),
            0 | 1 if self.me.pos == Some(Position::Btn) => (22, 13),
            0 | 1 => (28, 17),
            2 => (27, 23),
            3 | 4 => (31, 26),
            _ => (33, 29),
        };
        if appeal >= to_raise {
            self.raise(&[(3, 5), (4, 5), (1, 1)], rng)
        } else if appeal >= to_call {
            self.stay()
        } else {
            give_up(self.view)
        }
    }

    /// With nothing to call: bet good hands, now and then trap with them, and sometimes bluff.
    fn lead(&self, rng: &mut GameRng) -> Move {
        let edge = edge(self.equity(rng), self.rivals.len());
        let can_all_fold = self.rivals.iter().all(|rival| rival.state == SeatState::Active);
        let bluff = match self.rivals.len() {
            1 if can_all_fold => 0.16,
            2 if can_all_fold => 0.07,
            _ => 0.0,
        } * if self.in_position { 1.6 } else { 1.0 };
        let river = self.view.street == Street::River;
        let (chance, sizes): (f64, &[_]) = match edge {
            0.8.. => (if river { 0.95 } else { 0.8 }, &[(2, 3), (3, 4), (1, 1)]),
            0.62.. => (if self.in_position { 0.8 } else { 0.6 }, &[(1, 2), (2, 3)]),
            // A middling hand on the river would be called only by better ones.
            0.4.. if river => (0.0, &[]),
            0.4.. => (bluff * 1.5, &[(1, 3), (1, 2)]),
            _ => (bluff, &[(1, 2), (2, 3), (3, 4)]),
        };
        if rng.random_bool(chance) { self.raise(sizes, rng) } else { Move::Check }
    }

    /// Facing a bet: raise well ahead, call when the pot pays for it, and otherwise fold.
    fn answer(&self, rng: &mut GameRng) -> Move {
        let view = self.view;
        let equity = self.equity(rng);
        let edge = edge(equity, self.ranges().len());
        let preflop = view.street == Street::Preflop;
        // Chips beyond what the bot can match are not there for it to win.
        let reach = self.me.bet + view.owed;
        let beyond: Chips = view.seats.iter().map(|seat| seat.bet.above(reach)).sum();
        let odds = ratio(view.owed, view.pot.above(beyond) + view.owed);
        let last_decision = view.street == Street::River
            || view.owed == view.stack
            || self.rivals.iter().all(|rival| rival.state == SeatState::AllIn);
        // With more betting to come, some equity is folded away before the showdown.
        let realised = match (last_decision, self.in_position) {
            (true, _) => 1.0,
            (false, true) => 0.95,
            (false, false) => 0.85,
        };
        let cheap_bluff = !last_decision
            && self.rivals.len() == 1
            && view.raise_to(3, 4).times(4) < self.me.bet + self.me.stack
            && edge > 0.3;
        let ahead = edge > if preflop { 0.58 } else { 0.76 };
        if rng.random_bool(if ahead { 0.75 } else { 0.05 }) && (ahead || cheap_bluff) {
            self.raise(&[(2, 3), (3, 4), (1, 1)], rng)
        } else if equity * realised >= odds {
            Move::Call
        } else {
            Move::Fold
        }
    }

    fn equity(&self, rng: &mut GameRng) -> f32 {
        if self.hole.len() == 2 && self.view.hand_rules.boards == Boards::One {
            equity::estimate(self.hole, &self.view.board, &self.ranges(), rng)
        } else {
            equity::estimate_variant(self.hole, self.view, &self.ranges(), rng)
        }
    }

    /// The more a rival has bet, the better the hand that they are given.
    fn ranges(&self) -> Vec<Range> {
        let view = self.view;
        let preflop = view.street == Street::Preflop;
        let bets: Chips = view.seats.iter().map(|seat| seat.bet).sum();
        let earlier = view.pot.above(bets);
        let big_pot = usize::from(earlier > view.big_blind.times(20));
        let range = |rival: &&SeatView| match rival.last {
            Some(Act::Raise) if preflop => Some(Range(match ratio(rival.bet, view.big_blind) {
                ..6.0 => 3,
                ..16.0 => 6,
                _ => 8,
            })),
            Some(Act::Raise) => Some(Range(6 + big_pot)),
            Some(Act::Bet) if rival.bet.times(5) > earlier.times(3) => Some(Range(3 + big_pot)),
            Some(Act::Bet | Act::Call) => Some(Range(2 + big_pot)),
            // Most who have yet to answer a raise before the flop will fold.
            None if preflop && rival.state == SeatState::Active => None,
            _ => Some(Range(1 + big_pot)),
        };
        self.rivals.iter().filter_map(range).collect()
    }

    /// Raises by one of these fractions of the pot, or all-in if that would leave little behind.
    fn raise(&self, sizes: &[(u64, u64)], rng: &mut GameRng) -> Move {
        let can_shove = self.view.can_raise && self.view.legal.contains(&MoveKind::Shove);
        match sizes.choose(rng).map(|&(over, under)| self.view.raise_to(over, under)) {
            Some(to) if can_shove && to > self.view.max_raise.fraction(2, 3) => Move::Shove,
            Some(to) if self.view.can_raise => Move::Raise { to },
            _ => self.stay(),
        }
    }

    fn stay(&self) -> Move {
        if self.view.can_check { Move::Check } else { Move::Call }
    }
}
