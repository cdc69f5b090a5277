//! Solves one spot by fictitious play: each side answers the other's average so far.
//!
//! Everything is in big blinds, and counts chips and not prizes.

use super::{Equities, HANDS, Role, Spot, combinations};

type Range = [f32; HANDS];

pub struct Solution {
    /// How often each [`Role`] goes all-in with each hand.
    pub ranges: [Range; 4],
    /// The most that any one role could gain in a hand by playing otherwise.
    pub regret: f32,
}

const CALLERS: [Role; 3] = [Role::BigBlind, Role::SmallBlind, Role::Other];
const BLINDS: f32 = 1.5;

fn posted(role: Role) -> f32 {
    match role {
        Role::BigBlind => 1.0,
        Role::SmallBlind => 0.5,
        Role::Pusher | Role::Other => 0.0,
    }
}

/// For each hand: the chance that a rival has one in `range`, and that times its equity against those.
fn against(equities: &Equities, range: &Range) -> [(f32, f32); HANDS] {
    std::array::from_fn(|mine| {
        let rivals = range.iter().zip(&equities.chance[mine]).zip(&equities.share[mine]);
        rivals.fold((0.0, 0.0), |(met, won), ((plays, chance), share)| {
            (met + plays * chance, won + plays * chance * share)
        })
    })
}

impl Spot {
    fn pushers_blind(self) -> f32 {
        if self.behind == 1 { posted(Role::SmallBlind) } else { 0.0 }
    }

    /// Both stacks, and the blinds of those who fold.
    fn pot(self, caller: Role) -> f32 {
        2.0 * f32::from(self.stack) + BLINDS - self.pushers_blind() - posted(caller)
    }

    /// For each role and hand, what going all-in gains over folding.
    fn gains(self, equities: &Equities, ranges: &[Range; 4]) -> [Range; 4] {
        let (stack, met) =
            (f32::from(self.stack), ranges.each_ref().map(|range| against(equities, range)));
        let push = |hand: usize| {
            let (mut gain, mut all_folded) = (0.0, 1.0);
            for caller in
                (0..usize::from(self.behind)).rev().map(|from_end| CALLERS[from_end.min(2)])
            {
                let (called, won) = met[caller as usize][hand];
                gain +=
                    all_folded * (won * self.pot(caller) - called * (stack - self.pushers_blind()));
                all_folded *= 1.0 - called;
            }
            gain + all_folded * BLINDS
        };
        let call = |caller: Role| {
            met[Role::Pusher as usize]
                .map(|(pushed, won)| won * self.pot(caller) - pushed * (stack - posted(caller)))
        };
        let [big_blind, small_blind, other] = CALLERS.map(call);
        [std::array::from_fn(push), big_blind, small_blind, other]
    }

    /// The most that one role that is in this spot could gain in a hand, against these ranges.
    pub fn regret(self, equities: &Equities, ranges: &[Range; 4]) -> f32 {
        let missed = |(gains, range): (&Range, &Range)| {
            let lost = |hand: usize| {
                (gains[hand].max(0.0) - gains[hand] * range[hand]) * combinations(hand)
            };
            (0..HANDS).map(lost).sum::<f32>() / 1326.0
        };
        let gains = self.gains(equities, ranges);
        gains.iter().zip(ranges).take(1 + usize::from(self.behind)).map(missed).fold(0.0, f32::max)
    }
}

pub fn solve(equities: &Equities, spot: Spot, rounds: u16) -> Solution {
    let mut ranges = [[0.5; HANDS]; 4];
    for round in 1..=rounds {
        let gains = spot.gains(equities, &ranges);
        // Later answers weigh more, so that the first guesses fade sooner.
        let weight = 2.0 / f32::from(round + 1);
        for (plays, gain) in ranges.as_flattened_mut().iter_mut().zip(gains.as_flattened()) {
            *plays += weight * (f32::from(*gain > 0.0) - *plays);
        }
    }
    Solution { regret: spot.regret(equities, &ranges), ranges }
}
