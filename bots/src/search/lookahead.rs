//! The river as it looks from the turn: every card that may come, and a coarser game on each.
//!
//! Cards that differ only in a suit that can make no flush are taken together, and on each river
//! hands are ranked in a few tiers. Beyond how many hands a holding rules out, this does not see
//! which. The river is solved afresh, hand by hand, when it comes.

use std::{collections::BTreeMap, iter::zip};

use pete_shared::{
    cards::Card,
    games::holdem::{Holding, Move},
};

use super::tree::Payout;
use crate::{
    abstraction::Hole,
    range::{HOLDINGS, Range, holdings_without, sum, weigh_the_others},
    solver::{Game, Node, Pass},
};

const TIERS: usize = 32;
/// Of the 48 cards that may come, each of two holdings leaves 46.
const PER_RIVER: f32 = 48.0 / (46.0 * 46.0);

/// One kind of hand on one kind of river.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Its place among the coarse game's hands, which run by tier and then by river.
    slot: u16,
    /// How many of those rivers such a hand leaves in the deck, and what share of them that is.
    cards: f32,
    share: f32,
}

pub struct Lookahead {
    rivers: usize,
    /// Each holding's kind. Those that the board rules out have one past the last.
    kinds: Vec<u16>,
    /// By kind of hand, and then by kind of river.
    cells: Vec<Cell>,
}

fn grouped<K: Ord, T>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    items.for_each(|item| groups.entry(key(&item)).or_default().push(item));
    groups.into_values().collect()
}

/// The tier of a hand that beats this share. They crowd at the top, where big pots are decided.
fn tier(beaten: f32) -> usize {
    let to_the_eighth = |x: f32| (0..3).fold(x, |x, _| x * x);
    let steep = to_the_eighth(beaten);
    let height = 0.6 * beaten + 0.25 * steep + 0.15 * to_the_eighth(steep);
    ((height * TIERS as f32) as usize).min(TIERS - 1)
}

impl Lookahead {
    /// The tiers are drawn so as to tell apart the hands of these ranges, which add up to one.
    pub fn from_the_turn(board: &[Card], ranges: &[Range; 2]) -> Self {
        let face = |card: Card, beside: &[Card], needed: usize| {
            let suited = board.iter().chain(beside).filter(|other| other.suit() == card.suit());
            (card.rank() as u8, (suited.count() >= needed).then_some(card.suit() as u8))
        };
        let unseen = Card::all().filter(|card| !board.contains(card));
        let rivers = grouped(unseen, |&card| face(card, &[], 2));
        let hands = grouped(holdings_without(board), |(_, hole): &(usize, Hole)| {
            let [a, b] = hole.map(|card| face(card, hole, 4));
            (a.max(b), a.min(b))
        });
        let mut kinds = vec![hands.len() as u16; HOLDINGS];
        let mut weights = vec![0.0_f32; hands.len()];
        for (kind, alike) in hands.iter().enumerate() {
            for &(at, _) in alike {
                kinds[at] = kind as u16;
                weights[kind] += ranges[0][at] + ranges[1][at] + 1.0 / HOLDINGS as f32;
            }
        }
        let mut cells = vec![Cell::default(); hands.len() * rivers.len()];
        let turn = Holding::default().and(board);
        for (river, cards) in rivers.iter().enumerate() {
            let mut ranked = Vec::with_capacity(hands.len());
            for (kind, alike) in hands.iter().enumerate() {
                let mut deals = alike.iter().flat_map(|(_, hole)| {
                    cards.iter().filter(|card| !hole.contains(card)).map(move |&card| (hole, card))
                });
                let Some((hole, card)) = deals.next() else { continue };
                let left = (1 + deals.count()) as f32 / alike.len() as f32;
                ranked.push((turn.and(hole).and(&[card]).strength(), kind, left));
            }
            ranked.sort_by_key(|(strength, ..)| *strength);
            let weight = |run: &[(_, usize, f32)]| -> f32 {
                run.iter().map(|&(_, kind, left)| weights[kind] * left).sum()
            };
            let (total, mut below) = (weight(&ranked), 0.0);
            for run in ranked.chunk_by(|a, b| a.0 == b.0) {
                let slot =
                    (tier((below + weight(run) / 2.0) / total) * rivers.len() + river) as u16;
                for &(_, kind, left) in run {
                    let share = left / cards.len() as f32;
                    cells[kind * rivers.len() + river] = Cell { slot, cards: left, share };
                }
                below += weight(run);
            }
        }
        Self { rivers: rivers.len(), kinds, cells }
    }

    /// How many hands the coarse game has.
    pub fn hands(&self) -> usize {
        TIERS * self.rivers
    }

    /// As [`Game::settle`], for holdings that go on to play `river`.
    pub fn play(
        &self,
        river: &mut Node<Move, Payout>,
        pass: Pass,
        faced: &[f32],
        values: &mut [f32],
    ) {
        let mut by_kind = vec![0.0_f32; self.cells.len() / self.rivers + 1];
        zip(&self.kinds, faced).for_each(|(&kind, weight)| by_kind[usize::from(kind)] += weight);
        let mut scratch = vec![0.0_f32; 2 * self.hands()];
        let (coarse, won) = scratch.split_at_mut(self.hands());
        for (cells, &weight) in zip(self.cells.chunks(self.rivers), &by_kind) {
            if weight > 0.0 {
                cells.iter().for_each(|cell| coarse[usize::from(cell.slot)] += weight * cell.share);
            }
        }
        river.walk(self, pass.unrecorded(), coarse, won);
        let scale = PER_RIVER / sum(&by_kind).max(f32::MIN_POSITIVE);
        for (cells, value) in zip(self.cells.chunks(self.rivers), &mut by_kind) {
            let wins = cells.iter().map(|cell| cell.cards * won[usize::from(cell.slot)]);
            *value = scale * wins.sum::<f32>();
        }
        weigh_the_others(faced, values);
        zip(values, &self.kinds).for_each(|(value, &kind)| *value *= by_kind[usize::from(kind)]);
    }
}

impl Game for Lookahead {
    type End = Payout;

    fn settle(&self, end: &mut Payout, pass: Pass, faced: &[f32], values: &mut [f32]) {
        let rivers = self.rivers;
        // Each tier of `values` first holds the weight in it and below it.
        values.copy_from_slice(faced);
        for tier in 1..TIERS {
            let (below, this) = values[(tier - 1) * rivers..][..2 * rivers].split_at_mut(rivers);
            zip(this, below).for_each(|(sum, below)| *sum += *below);
        }
        let mut all = values[values.len() - rivers..].repeat(TIERS);
        match *end {
            Payout::Fold(won) => all.iter_mut().for_each(|all| *all *= pass.side.gain(won)),
            Payout::Showdown(stake) => {
                for (all, (up_to, tied)) in zip(&mut all, zip(&*values, faced)) {
                    *all = stake * (2.0 * up_to - tied - *all);
                }
            }
        }
        values.copy_from_slice(&all);
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::seed::Seed;

    use super::*;

    struct AllIn(Lookahead, std::cell::RefCell<Range>);

    impl Game for AllIn {
        type End = ();

        fn settle(&self, (): &mut (), pass: Pass, faced: &[f32], _: &mut [f32]) {
            let mut showdown = Node::End(Payout::Showdown(1.0));
            self.0.play(&mut showdown, pass, faced, &mut self.1.borrow_mut());
        }
    }

    #[test]
    fn an_all_in_is_valued_close_to_its_true_equity() {
        let mut errors: Vec<f32> = Vec::new();
        for seed in 0..8 {
            let mut rng = Seed::numbered(seed).rng();
            let board = &Card::shuffled_deck(&mut rng)[..4];
            let any = Range::all(1.0).without(board).normalised();
            let lookahead = Lookahead::from_the_turn(board, &[any.clone(), any.clone()]);
            let game = AllIn(lookahead, Range::all(0.0).into());
            Node::<(), ()>::End(()).solve(&game, [&any, &any], 0..1);
            for (at, hole) in holdings_without(board).step_by(37) {
                let others = any.without(&hole);
                let lost = others.mean(&Range::equities_against(hole, board, &mut rng));
                let guessed = (1.0 - game.1.borrow()[at] / sum(&others)) / 2.0;
                errors.push((guessed - lost).abs());
            }
        }
        let (mean, worst) =
            (sum(&errors) / errors.len() as f32, errors.iter().copied().fold(0.0, f32::max));
        assert!(mean < 0.01 && worst < 0.04, "{mean} on average, and {worst} at worst");
    }
}
