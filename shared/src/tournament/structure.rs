//! A tournament's terms with nothing left open, and the preset levels.

use bincode::{Decode, Encode};

use super::{count, prizes};
use crate::{
    chips::Chips,
    games::holdem::Options,
    protocol::{BlindLevel, Share, TournamentTerms},
};

const USUAL_STACK: Chips = Chips::new(10_000);
const USUAL_LENGTH: u32 = 60;
const USUAL_SEATS: u8 = 9;
/// For a host's own levels, and for a break.
const FIVE_MINUTES: u32 = 300;
/// A tournament is usually over by when all its chips come to this many big blinds.
const BIG_BLINDS_AT_THE_END: u64 = 20;
/// More than all the chips of any tournament.
const HIGHEST_BLIND: Chips = Chips::new(10_000_000_000_000);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Structure {
    pub buy_in: Chips,
    pub bounty: Chips,
    pub stack: Chips,
    pub seats: u8,
    pub entrants: Option<u32>,
    /// Never empty.
    pub levels: Vec<BlindLevel>,
    pub level_seconds: u32,
    pub late_levels: u32,
    /// 0 is none.
    pub break_every: u32,
    pub break_seconds: u32,
    pub reentries: u32,
    /// Empty for the usual ones.
    pub payouts: Vec<Share>,
}

impl TournamentTerms {
    /// For a field of `entrants`, or of `registered` if that is larger.
    pub fn structure(&self, registered: u32) -> Structure {
        let field = registered.max(self.entrants.unwrap_or(2));
        let stack = self.stack.unwrap_or(USUAL_STACK);
        let own = self.levels.clone().filter(|levels| !levels.is_empty());
        let length = if own.is_some() { self.length } else { self.length.or(Some(USUAL_LENGTH)) };
        let mut levels = own.unwrap_or_else(|| self.preset(stack, field));
        let rules: Options =
            self.rules.as_ref().and_then(|rules| rules.read().ok()).unwrap_or_default();
        for level in levels.iter_mut().filter(|level| level.ante.is_zero()) {
            level.ante = rules.ante.max(rules.big_blind_ante).unwrap_or_default();
        }
        let even = length.map(|minutes| minutes.saturating_mul(60) / count(levels.len()));
        let level_seconds = self.level_seconds.or(even.map(rounded)).unwrap_or(FIVE_MINUTES);
        let most_seats = self.game().most_seats(self.rules.as_ref());
        let reentries = self.reentries.unwrap_or(0);
        let is_sit_and_go = self.entrants.is_some() && reentries == 0;
        let usual_late = if is_sit_and_go { 0 } else { count(levels.len()).div_ceil(4) };
        Structure {
            buy_in: self.buyin,
            bounty: self.bounty.unwrap_or_default().min(self.buyin),
            stack,
            seats: self.seats.unwrap_or(USUAL_SEATS.min(most_seats)).max(2),
            entrants: self.entrants,
            levels,
            level_seconds,
            late_levels: self.late_levels.unwrap_or(usual_late),
            break_every: self.break_every.unwrap_or(0),
            break_seconds: self.break_seconds.unwrap_or(level_seconds.min(FIVE_MINUTES)),
            reentries,
            payouts: self.payouts.clone().unwrap_or_default(),
        }
    }

    /// These terms, with the defaults that `structure` has for them.
    #[must_use]
    pub fn filled(&self, structure: &Structure) -> Self {
        Self {
            game: Some(self.game()),
            length: self.length.or(self.levels.is_none().then_some(USUAL_LENGTH)),
            stack: Some(structure.stack),
            seats: Some(structure.seats),
            own_chips: Some(self.has_own_chips()),
            bots: self.bots.or(Some(0)),
            levels: Some(structure.levels.clone()),
            level_seconds: Some(structure.level_seconds),
            late_levels: Some(structure.late_levels),
            break_every: Some(structure.break_every),
            break_seconds: Some(structure.break_seconds),
            reentries: Some(structure.reentries),
            bounty: Some(structure.bounty),
            time_bank_seconds: self.time_bank_seconds.or(Some(0)),
            ..self.clone()
        }
    }

    /// Climbs evenly from the opening blinds to those at which the field is down to its winner.
    fn preset(&self, stack: Chips, field: u32) -> Vec<BlindLevel> {
        let minutes = self.length.unwrap_or(USUAL_LENGTH);
        let (depth, usual_levels) = match minutes {
            ..=30 => (50, 10),
            31..=120 => (100, 12),
            _ => (200, 18),
        };
        let first = rung_under(stack.fraction(1, depth));
        let last = rung_under(stack.fraction(field.into(), BIG_BLINDS_AT_THE_END)).max(first + 1);
        let fitting = self.length.and(self.level_seconds);
        let fitting = fitting.and_then(|seconds| minutes.saturating_mul(60).checked_div(seconds));
        let steps = (fitting.unwrap_or(usual_levels).max(2) - 1).min(last - first);
        let level = |step: u32| {
            let big = rung(first + (last - first) * step / steps);
            BlindLevel { small: big.fraction(1, 2), big, ante: Chips::ZERO }
        };
        (0..=steps).map(level).collect()
    }
}

/// A level's length, as a clock would show it.
fn rounded(seconds: u32) -> u32 {
    let unit = match seconds {
        ..60 => 5,
        60..300 => 15,
        _ => 60,
    };
    ((seconds + unit / 2) / unit * unit).max(5)
}

/// The big blinds that presets use, each about a third more than the last: 2, 4, 6, 8, 10, 12, 16…
fn rung(number: u32) -> Chips {
    const DECADE: [u64; 9] = [10, 12, 16, 20, 30, 40, 50, 60, 80];
    Chips::new(match number.checked_sub(4) {
        None => 2 * (u64::from(number) + 1),
        Some(above) => DECADE[above as usize % 9].saturating_mul(10_u64.saturating_pow(above / 9)),
    })
}

fn rung_under(chips: Chips) -> u32 {
    (1..).find(|&next| rung(next) > chips.min(HIGHEST_BLIND)).map_or(0, |next| next - 1)
}

impl Structure {
    /// From 1. The blinds double at each level after the last that is listed.
    pub fn level(&self, number: u32) -> BlindLevel {
        let listed = self.levels.iter().take(number.max(1) as usize).next_back();
        let doublings = number.saturating_sub(count(self.levels.len())).min(50);
        let raised = |part: fn(&BlindLevel) -> Chips| {
            listed.map_or(Chips::ZERO, part).times(1 << doublings).min(HIGHEST_BLIND)
        };
        BlindLevel {
            small: raised(|level| level.small),
            big: raised(|level| level.big),
            ante: raised(|level| level.ante),
        }
    }

    /// The buy-ins of this many entries, less their bounties.
    pub fn prize_pool(&self, entries: u32) -> Chips {
        self.buy_in.above(self.bounty).times(entries.into())
    }

    /// First place first. They add up to the pool exactly.
    pub fn prizes(&self, entries: u32) -> Vec<Chips> {
        prizes::divide(self.prize_pool(entries), &prizes::weights(&self.payouts, entries))
    }

    /// How many places are paid.
    pub fn paid(&self, entries: u32) -> u32 {
        count(prizes::weights(&self.payouts, entries).len())
    }

    pub fn has_break_after(&self, level: u32) -> bool {
        self.break_every > 0 && level.is_multiple_of(self.break_every)
    }
}
