//! Discounted counterfactual regret minimisation, after Brown and Sandholm, for two players.
//!
//! It knows no cards. Each side holds one of a fixed number of hands, a pass walks the public tree
//! once for all of them, and a [`Game`] says what each is worth where the tree ends. The only sums
//! are those that IEEE 754 fixes to the bit, so every machine finds the same answer.

use std::{iter::zip, ops::Range};

/// So many iterations are too ignorant to count in the averages.
const WARM_UP: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Rival,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Hero, Self::Rival];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// What this side makes of the hero's winnings.
    pub fn gain(self, heros: f32) -> f32 {
        if self == Self::Hero { heros } else { -heros }
    }
}

pub trait Game {
    type End;

    /// Sets what each of the passing side's hands wins here, summed over the other side's hands,
    /// which arrive with the weights in `faced`.
    fn settle(&self, end: &mut Self::End, pass: Pass, faced: &[f32], values: &mut [f32]);
}

/// One walk of the tree, in which one side learns.
#[derive(Clone, Copy)]
pub struct Pass {
    pub side: Side,
    /// The share of its positive regrets that is kept. Of the others it is always half.
    kept: f32,
    /// What the walk counts for in the averages.
    weight: f32,
}

impl Pass {
    fn numbered(iteration: u16, side: Side) -> Self {
        let (before, counted) =
            (f32::from(iteration), f32::from(iteration.saturating_sub(WARM_UP)));
        let grown = before * before.sqrt();
        Self { side, kept: grown / (grown + 1.0), weight: counted * counted * counted }
    }

    /// For a tree within an end, whose averages nobody will read.
    #[must_use]
    pub fn unrecorded(self) -> Self {
        Self { weight: 0.0, ..self }
    }
}

pub enum Node<M, E> {
    End(E),
    Fork(Fork<M, E>),
}

/// One side's choice. Every list in it, and in its branches, has a number for each hand.
pub struct Fork<M, E> {
    side: Side,
    pub branches: Vec<Branch<M, E>>,
    /// A branch's chance is its positive regret times `scale`, plus `even` where none has any.
    scale: Vec<f32>,
    even: Vec<f32>,
    faced: Vec<f32>,
}

pub struct Branch<M, E> {
    pub play: M,
    pub next: Node<M, E>,
    /// The chance with which every hand takes it, like it or not.
    forced: f32,
    regrets: Vec<f32>,
    played: Vec<f32>,
    values: Vec<f32>,
}

impl<M, E> Branch<M, E> {
    pub fn new(play: M, forced: f32, next: Node<M, E>) -> Self {
        Self { play, next, forced, regrets: Vec::new(), played: Vec::new(), values: Vec::new() }
    }

    /// What each hand won by it, summed over the other side's hands as in [`Fork::faced`].
    pub fn values(&self) -> &[f32] {
        &self.values
    }
}

/// Adds to sums that take no memory until they are first needed.
fn record(sums: &mut Vec<f32>, more: &[f32], weight: f32) {
    if weight > 0.0 {
        sums.resize(more.len(), 0.0);
        zip(sums, more).for_each(|(sum, more)| *sum += weight * more);
    }
}

fn positive(regret: f32) -> f32 {
    if regret > 0.0 { regret } else { 0.0 }
}

impl<M, E> Node<M, E> {
    pub fn fork(side: Side, hands: usize, mut branches: Vec<Branch<M, E>>) -> Self {
        branches.iter_mut().for_each(|branch| branch.regrets = vec![0.0; hands]);
        let (scale, even) = (vec![0.0; hands], vec![1.0 / branches.len() as f32; hands]);
        Self::Fork(Fork { side, branches, scale, even, faced: Vec::new() })
    }

    /// `ranges` are the weights with which each side holds each hand, the hero's first. The
    /// iterations count from 0, and a later call may go on from where this one stops.
    pub fn solve(
        &mut self,
        game: &impl Game<End = E>,
        ranges: [&[f32]; 2],
        iterations: Range<u16>,
    ) {
        let mut values = vec![0.0; ranges[0].len()];
        for iteration in iterations {
            for side in Side::BOTH {
                let pass = Pass::numbered(iteration, side);
                self.walk(game, pass, ranges[side.other() as usize], &mut values);
            }
        }
    }

    /// As [`Game::settle`], by both sides' present strategies, and the passing side learns from it.
    pub fn walk(
        &mut self,
        game: &impl Game<End = E>,
        pass: Pass,
        faced: &[f32],
        values: &mut [f32],
    ) {
        match self {
            Self::End(end) => game.settle(end, pass, faced, values),
            Self::Fork(fork) if fork.side == pass.side => fork.learn(game, pass, faced, values),
            Self::Fork(fork) => fork.play(game, pass, faced, values),
        }
    }

    /// The most that a side can win against the other's average strategy, summed over both ranges.
    /// The game's ends must not be trees that learn.
    pub fn best_response(
        &mut self,
        game: &impl Game<End = E>,
        ranges: [&[f32]; 2],
        side: Side,
    ) -> f32 {
        let values = self.best_values(game, side, ranges[side.other() as usize]);
        zip(values, ranges[side as usize]).map(|(value, weight)| value * weight).sum()
    }

    fn best_values(&mut self, game: &impl Game<End = E>, side: Side, faced: &[f32]) -> Vec<f32> {
        let mut values = vec![0.0; faced.len()];
        match self {
            Self::End(end) => game.settle(end, Pass::numbered(0, side), faced, &mut values),
            Self::Fork(fork) if fork.side == side => {
                let mut best = vec![f32::MIN; faced.len()];
                for branch in &mut fork.branches {
                    let won = branch.next.best_values(game, side, faced);
                    record(&mut values, &won, branch.forced);
                    zip(&mut best, won).for_each(|(best, won)| *best = best.max(won));
                }
                record(&mut values, &best, fork.free());
            }
            Self::Fork(fork) => {
                for (chances, branch) in zip(fork.average(), &mut fork.branches) {
                    let onward: Vec<f32> = zip(faced, chances).map(|(a, b)| a * b).collect();
                    record(&mut values, &branch.next.best_values(game, side, &onward), 1.0);
                }
            }
        }
        values
    }
}

impl<M, E> Fork<M, E> {
    /// The weights with which the other side's hands came here, summed over the iterations.
    pub fn faced(&self) -> &[f32] {
        &self.faced
    }

    /// The answer: for each branch, each hand's chance of taking it. A hand that never came here
    /// plays as it last would have.
    pub fn average(&self) -> Vec<Vec<f32>> {
        let mut totals = vec![0.0; self.scale.len()];
        self.branches.iter().for_each(|branch| record(&mut totals, &branch.played, 1.0));
        let chances = |branch: &Branch<M, E>| {
            let mixed = zip(&branch.regrets, zip(&self.scale, &self.even));
            let mut chances: Vec<f32> =
                mixed.map(|(&regret, (scale, even))| positive(regret) * scale + even).collect();
            for (chance, (played, &total)) in zip(&mut chances, zip(&branch.played, &totals)) {
                *chance = if total > 0.0 { played / total } else { *chance };
            }
            chances
        };
        self.branches.iter().map(chances).collect()
    }

    fn free(&self) -> f32 {
        1.0 - self.branches.iter().map(|branch| branch.forced).sum::<f32>()
    }

    fn play(&mut self, game: &impl Game<End = E>, pass: Pass, faced: &[f32], values: &mut [f32]) {
        let (hands, free) = (values.len(), self.free());
        let (scale, even, faced) = (&self.scale[..hands], &self.even[..hands], &faced[..hands]);
        let mut scratch = vec![0.0; 2 * hands];
        let (onward, won) = scratch.split_at_mut(hands);
        values.fill(0.0);
        for branch in &mut self.branches {
            let regrets = &branch.regrets[..hands];
            for hand in 0..hands {
                let chance = positive(regrets[hand]) * scale[hand] + even[hand];
                onward[hand] = faced[hand] * (branch.forced + free * chance);
            }
            record(&mut branch.played, onward, pass.weight);
            branch.next.walk(game, pass, onward, won);
            zip(&mut *values, &*won).for_each(|(value, won)| *value += won);
        }
    }

    fn learn(&mut self, game: &impl Game<End = E>, pass: Pass, faced: &[f32], values: &mut [f32]) {
        let (hands, share) = (values.len(), 1.0 / self.branches.len() as f32);
        let (scale, even) = (&mut self.scale[..hands], &mut self.even[..hands]);
        let mut won = vec![0.0; hands];
        record(&mut self.faced, faced, pass.weight);
        values.fill(0.0);
        for branch in &mut self.branches {
            branch.next.walk(game, pass, faced, &mut won);
            record(&mut branch.values, &won, pass.weight);
            let (regrets, won) = (&mut branch.regrets[..hands], &won[..hands]);
            for hand in 0..hands {
                let (regret, gain) = (regrets[hand], positive(regrets[hand]));
                values[hand] += won[hand] * (gain * scale[hand] + even[hand]);
                regrets[hand] = gain * pass.kept + (regret - gain) * 0.5 + won[hand];
            }
        }
        scale.fill(0.0);
        for branch in &mut self.branches {
            for ((regret, value), total) in zip(zip(&mut branch.regrets, &*values), &mut *scale) {
                *regret -= value;
                *total += positive(*regret);
            }
        }
        for (scale, even) in zip(scale, even) {
            let (has_any, inverse) = (*scale > f32::MIN_POSITIVE, 1.0 / *scale);
            (*scale, *even) =
                (if has_any { inverse } else { 0.0 }, if has_any { 0.0 } else { share });
        }
    }
}
