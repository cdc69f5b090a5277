//! Short stacks in a tournament go all-in or fold, from a solution of that smaller game.
//!
//! In it everyone has the same stack, the first in goes all-in or folds, and at most one calls.
//! `push_fold.bin` holds the ranges for each stack and each number of players still to act.

mod equities;
mod solve;

pub use equities::{Equities, HANDS, class, combinations};
use pete_shared::{
    chips::Chips,
    games::holdem::{Act, Blind, Holdem, Move, SeatState, SeatView, Street},
    ids::Seat,
};
pub use solve::{Solution, solve};

use crate::Sight;

/// A stack under this many big blinds is short.
pub const SHORT: u8 = 12;
pub const MOST_BEHIND: u8 = 9;
const RANGE_BYTES: usize = HANDS.div_ceil(8);
const SHIPPED: &[u8] = include_bytes!("../../push_fold.bin");

/// Whose range is meant. The order is the file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pusher,
    BigBlind,
    SmallBlind,
    /// A caller who has posted nothing.
    Other,
}

/// One instance of the smaller game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// How many act after the pusher: 1 for the small blind.
    pub behind: u8,
    /// In big blinds, from 1 to [`SHORT`].
    pub stack: u8,
}

impl Spot {
    /// In the file's order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=MOST_BEHIND).flat_map(|behind| (1..=SHORT).map(move |stack| Self { behind, stack }))
    }

    /// Whether the shipped solution goes all-in with this [`class`] of hand.
    pub fn plays(self, role: Role, class: usize) -> bool {
        let (behind, stack) =
            (self.behind.clamp(1, MOST_BEHIND) - 1, self.stack.clamp(1, SHORT) - 1);
        let range =
            (usize::from(behind) * usize::from(SHORT) + usize::from(stack)) * 4 + role as usize;
        SHIPPED
            .get(range * RANGE_BYTES + class / 8)
            .is_some_and(|byte| byte >> (class % 8) & 1 == 1)
    }
}

/// What `push_fold.bin` holds. A hand is played if the solution mostly plays it.
pub fn file(equities: &Equities) -> Vec<u8> {
    let packed = |range: &[f32; HANDS]| {
        let byte = |chances: &[f32]| {
            chances.iter().rev().fold(0, |byte, &chance| byte << 1 | u8::from(chance > 0.5))
        };
        range.chunks(8).map(byte).collect::<Vec<u8>>()
    };
    Spot::all()
        .flat_map(|spot| solve(equities, spot, 400).ranges)
        .flat_map(|range| packed(&range))
        .collect()
}

/// The move of whoever is to act, if this is no-limit hold'em before the flop and either they or
/// all their rivals are short.
pub fn move_at(table: &Holdem) -> Option<Move> {
    let sight = Sight::of_the_actor(table)?;
    let (view, me, own) = (&sight.view, sight.me()?, sight.view.your_seat?);
    if view.street != Street::Preflop || !view.hand_rules.is_plain() {
        return None;
    }
    let is_in = |seat: &SeatView| matches!(seat.state, SeatState::Active | SeatState::AllIn);
    let rivals =
        || Seat::all().zip(&view.seats).filter(|(seat, rival)| *seat != own && is_in(rival));
    let depth = |seat: &SeatView| seat.stack + seat.bet;
    let effective = depth(me).min(rivals().map(|(_, rival)| depth(rival)).max()?);
    if effective >= view.big_blind.times(SHORT.into()) {
        return None;
    }
    // Antes make a stack shorter, by as much as they add to the pot.
    let antes = view.pot.above(view.seats.iter().map(|seat| seat.bet).sum());
    let orbit = view.small_blind + view.big_blind + antes;
    let rounded =
        |chips: Chips| chips.fraction(3, orbit.count()).count().div_ceil(2).min(SHORT.into()) as u8;
    let raiser = rivals()
        .filter(|(_, rival)| rival.last == Some(Act::Raise))
        .max_by_key(|(_, rival)| rival.bet);
    let (spot, role) = match raiser {
        None => (Spot { behind: rivals().count() as u8, stack: rounded(effective) }, Role::Pusher),
        Some((seat, rival)) => {
            let spot =
                Spot { behind: behind(&sight, seat), stack: rounded(effective.min(depth(rival))) };
            (spot, caller(&sight, own))
        }
    };
    Some(match spot.plays(role, class(sight.hole)) {
        true if view.can_raise => Move::Shove,
        _ if view.can_check => Move::Check,
        true => Move::Call,
        false => Move::Fold,
    })
}

/// How many were dealt in after this seat, up to the big blind.
fn behind(sight: &Sight, seat: Seat) -> u8 {
    let players = &sight.line.players;
    let after = players.iter().cycle().skip_while(|(who, _)| who.seat != seat).skip(1);
    let before_big_blind =
        after.take(players.len() - 1).position(|(_, blind)| *blind == Some(Blind::Big));
    before_big_blind.map_or(1, |count| count as u8 + 1)
}

fn caller(sight: &Sight, seat: Seat) -> Role {
    match sight.line.players.iter().find(|(who, _)| who.seat == seat).and_then(|(_, blind)| *blind)
    {
        Some(Blind::Big) => Role::BigBlind,
        Some(Blind::Small) => Role::SmallBlind,
        _ => Role::Other,
    }
}
