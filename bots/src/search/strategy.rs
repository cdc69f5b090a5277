//! How a player would play every holding at one decision.

use std::iter::zip;

use pete_shared::games::holdem::Move;

use super::plan::Prospect;
use crate::{
    Policy, Regular,
    abstraction::{Betting, Bucket, Choice, Key, PerChoice, Readings},
    range::Range,
};

/// A solved move that is rarer than this is what the solver had not yet finished giving up.
const RAREST: f32 = 0.01;

/// Each move, with each holding's chance of making it. A holding's chances add up to less than one
/// where the policy has no key for it, and the fallback decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy(pub Vec<(Move, Range)>);

impl Strategy {
    /// `buckets` has one for each holding that the board allows.
    pub(super) fn by_policy(
        (policy, regular): (&Policy, Regular),
        betting: &Betting,
        buckets: &[Option<Bucket>],
    ) -> Self {
        let readings = Readings::of(betting).both();
        let look_up = |bucket: Bucket| {
            let mut mixed = PerChoice::default();
            for (situation, share) in readings.into_iter().filter(|(_, share)| *share > 0.0) {
                let chances = regular.chances(policy, Key { situation, bucket });
                zip(&mut mixed, chances.unwrap_or_default()).for_each(|(sum, p)| *sum += share * p);
            }
            mixed
        };
        let mut known: [Option<PerChoice>; 256] = [None; 256];
        for &bucket in buckets.iter().flatten() {
            known[usize::from(bucket.0)].get_or_insert_with(|| look_up(bucket));
        }
        let mut moves: Vec<(Move, Range)> = Vec::new();
        for choice in Choice::ALL {
            let chance = |at: usize| Some(known[usize::from(buckets[at]?.0)]?[choice as usize]);
            let chances = Range::from_fn(|at| chance(at).unwrap_or(0.0));
            let play = choice.as_move(betting);
            match moves.iter_mut().find(|(other, _)| *other == play) {
                Some((_, sums)) => *sums = Range::from_fn(|at| sums[at] + chances[at]),
                None if chances.iter().any(|&chance| chance > 0.0) => moves.push((play, chances)),
                None => {}
            }
        }
        Self(moves)
    }

    /// A solution, in a regular's character.
    pub(super) fn solved(prospects: &[Prospect], regular: Regular) -> Self {
        let leaned = |Prospect { step: (play, choice), chances, .. }: &Prospect| {
            let leaning = choice.map_or(1.0, |choice| regular.leaning_in_search(choice));
            (*play, Range::from_fn(|at| chances[at] * leaning * f32::from(chances[at] >= RAREST)))
        };
        let weights = Self(prospects.iter().map(leaned).collect());
        let totals = weights.totals();
        let shares = Range::from_fn(|at| 1.0 / totals[at].max(f32::MIN_POSITIVE));
        Self(weights.0.iter().map(|(play, weights)| (*play, weights.times(&shares))).collect())
    }

    fn totals(&self) -> Range {
        Range::from_fn(|at| self.0.iter().map(|(_, chances)| chances[at]).sum())
    }

    /// Each holding's chance of this very move. Where the fallback would decide, any move is taken
    /// to be as likely as one of three.
    pub fn chances_of(&self, play: Move) -> Range {
        let (made, totals) = (self.0.iter().find(|(other, _)| *other == play), self.totals());
        let unknown = |at: usize| if totals[at] < 0.999 { 1.0 - totals[at] } else { 0.0 };
        Range::from_fn(|at| made.map_or(0.0, |(_, chances)| chances[at]) + unknown(at) / 3.0)
    }

    /// The same, with a raise read as the nearest in size that is ever made.
    pub(super) fn chances_of_the_like(&self, betting: &Betting, play: Move) -> Range {
        let stake = |play: Move| betting.stake_after(play).map(|chips| chips.count());
        let alike = self.0.iter().map(|(other, _)| *other).filter(|&other| {
            (betting.is_raise(other), other == Move::Fold)
                == (betting.is_raise(play), play == Move::Fold)
        });
        let apart = |other: &Move| stake(*other).unwrap_or(0).abs_diff(stake(play).unwrap_or(0));
        self.chances_of(alike.min_by_key(apart).unwrap_or(play))
    }
}
