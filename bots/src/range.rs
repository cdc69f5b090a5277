//! A number for each of the 1,326 pairs of cards: most often, how likely a player is to hold it.

use std::{
    iter::zip,
    ops::{Deref, DerefMut},
    sync::LazyLock,
};

use pete_shared::{cards::Card, games::holdem::Holding, seed::GameRng};
use rand::seq::SliceRandom;

use crate::abstraction::{Hole, pairs};

pub const HOLDINGS: usize = 1326;
/// With more than one card to come, equity is the mean over this many boards.
const RUNOUTS: usize = 200;

/// In the order of every [`Range`]: by the higher card, and then by the lower.
pub fn holdings() -> &'static [Hole] {
    static ALL: LazyLock<Vec<Hole>> = LazyLock::new(|| pairs(&Card::all().collect::<Vec<_>>()));
    &ALL
}

/// Where this hand is in [`holdings`].
pub fn number(hole: Hole) -> usize {
    let [a, b] = hole.map(Card::index);
    first_with(a.max(b)) + a.min(b)
}

fn first_with(high: usize) -> usize {
    high * high.saturating_sub(1) / 2
}

/// One bit for each card.
pub fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | 1 << card.index())
}

/// The holdings that have none of these cards, each with its number.
pub fn holdings_without(cards: &[Card]) -> impl Iterator<Item = (usize, Hole)> + use<> {
    let gone = bits(cards);
    holdings().iter().copied().enumerate().filter(move |(_, hole)| bits(hole) & gone == 0)
}

/// The rest of a board, from a deck that lacks `gone` too: every way that one card can come, or
/// `samples` ways that more can.
pub fn runouts(board: &[Card], gone: &[Card], samples: usize, rng: &mut GameRng) -> Vec<Vec<Card>> {
    let is_unseen = |card: &Card| !board.contains(card) && !gone.contains(card);
    let mut unseen: Vec<Card> = Card::all().filter(is_unseen).collect();
    match 5_usize.saturating_sub(board.len()) {
        0 => vec![Vec::new()],
        1 => unseen.iter().map(|&card| vec![card]).collect(),
        more => (0..samples).map(|_| unseen.partial_shuffle(rng, more).0.to_vec()).collect(),
    }
}

/// Sets, for each holding, the total weight of the others that share no card with it.
pub fn weigh_the_others(weights: &[f32], others: &mut [f32]) {
    let mut with_card = [0.0_f32; 52];
    for high in 1..52 {
        let row = &weights[first_with(high)..][..high];
        zip(&mut with_card, row).for_each(|(sum, weight)| *sum += weight);
        with_card[high] = sum(row);
    }
    let total = sum(&with_card) / 2.0;
    for high in 1..52 {
        let (row, rest) = (first_with(high)..first_with(high + 1), total - with_card[high]);
        for ((other, own), low) in zip(zip(&mut others[row.clone()], &weights[row]), &with_card) {
            *other = rest - low + own;
        }
    }
}

/// Four sums at a time, in an order that no compiler may change.
pub fn sum(numbers: &[f32]) -> f32 {
    let (fours, rest) = numbers.as_chunks::<4>();
    let add = |sums: [f32; 4], four: &[f32; 4]| std::array::from_fn(|at| sums[at] + four[at]);
    let [a, b, c, d] = fours.iter().fold([0.0; 4], add);
    (a + c) + (b + d) + rest.iter().sum::<f32>()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Range(Vec<f32>);

impl Range {
    pub fn all(value: f32) -> Self {
        Self(vec![value; HOLDINGS])
    }

    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Self {
        Self((0..HOLDINGS).map(value).collect())
    }

    pub fn of(&self, hole: Hole) -> f32 {
        self[number(hole)]
    }

    #[must_use]
    pub fn times(&self, factors: &[f32]) -> Self {
        Self::from_fn(|at| self[at] * factors[at])
    }

    /// With nothing for the holdings that have any of these cards.
    #[must_use]
    pub fn without(&self, cards: &[Card]) -> Self {
        let mut left = Self::all(0.0);
        holdings_without(cards).for_each(|(at, _)| left[at] = self[at]);
        left
    }

    /// Scaled so that it adds up to one, unless it is empty.
    #[must_use]
    pub fn normalised(&self) -> Self {
        let total = sum(self).max(f32::MIN_POSITIVE);
        Self::from_fn(|at| self[at] / total)
    }

    /// The mean of `values`, weighted by this range.
    pub fn mean(&self, values: &[f32]) -> f32 {
        sum(&self.normalised().times(values))
    }

    /// Each holding's share of a showdown against `hole`.
    pub fn equities_against(hole: Hole, board: &[Card], rng: &mut GameRng) -> Self {
        let seen = [board, &hole].concat();
        let (mut won, mut dealt) = (Self::all(0.0), Self::all(0.0));
        for runout in runouts(board, &hole, RUNOUTS, rng) {
            let full = Holding::default().and(board).and(&runout);
            let to_beat = full.and(&hole).strength();
            for (at, holding) in holdings_without(&[&seen[..], &runout].concat()) {
                let strength = full.and(&holding).strength();
                won[at] += f32::from(strength > to_beat) + f32::from(strength == to_beat) / 2.0;
                dealt[at] += 1.0;
            }
        }
        Self::from_fn(|at| won[at] / dealt[at].max(1.0))
    }
}

impl Deref for Range {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.0
    }
}

impl DerefMut for Range {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}
