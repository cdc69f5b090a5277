//! A bot's estimate of its share of the pot, by dealing out the unseen cards many times.

use rand::{Rng, seq::SliceRandom};

use super::{Holding, Low, Strength, View, hole::pairs};
use crate::{
    cards::{Card, Rank},
    seed::GameRng,
};

const SAMPLES: u16 = 300;
/// In the variants a sample costs up to a hundred times more, so fewer are taken in a crowd.
const VARIANT_HANDS_RANKED: usize = 1500;
const FEWEST_SAMPLES: usize = 60;

/// How much strength a rival has shown: they are given the best of this many random hands.
#[derive(Clone, Copy)]
pub(super) struct Range(pub usize);

/// The share of the pot, from 0 to 1, that `hole` takes at a showdown against these rivals.
pub(super) fn estimate(hole: &[Card], board: &[Card], rivals: &[Range], rng: &mut GameRng) -> f32 {
    let mut unseen: Vec<Card> =
        Card::all().filter(|card| !hole.contains(card) && !board.contains(card)).collect();
    let known = Holding::default().and(board);
    let appeal = |cards: &[Card; 2]| match board {
        [] => starting_appeal(*cards),
        _ => known.and(cards).strength().index(),
    };
    let mut sample = || {
        let (to_come, mut deck) = unseen.partial_shuffle(rng, 5_usize.saturating_sub(board.len()));
        let full_board = known.and(to_come);
        let mine = full_board.and(hole).strength();
        let mut sharers = 1.0;
        for &Range(tries) in rivals {
            let offered = deck.partial_shuffle(rng, 2 * tries).0.as_chunks_mut::<2>().0;
            let best = (0..offered.len()).max_by_key(|&at| appeal(&offered[at]));
            // The offered cards end the deck, so the kept pair goes last and is cut off.
            let Some(best) = best else { break };
            offered.swap(best, offered.len() - 1);
            let Some((rest, kept)) = deck.split_last_chunk_mut::<2>() else { break };
            let theirs = full_board.and(kept).strength();
            if theirs > mine {
                return 0.0;
            }
            sharers += f32::from(theirs == mine);
            deck = rest;
        }
        1.0 / sharers
    };
    (0..SAMPLES).map(|_| sample()).sum::<f32>() / f32::from(SAMPLES)
}

/// The same in any variant, over each of the view's boards and both halves.
pub(super) fn estimate_variant(
    hole: &[Card],
    view: &View,
    rivals: &[Range],
    rng: &mut GameRng,
) -> f32 {
    let (boards, hi_lo): (Vec<&[Card]>, bool) = (view.boards().collect(), view.hand_rules.hi_lo);
    let is_seen =
        |card: &Card| hole.contains(card) || boards.iter().any(|board| board.contains(card));
    let mut unseen: Vec<Card> = Card::all().filter(|card| !is_seen(card)).collect();
    let ranked = boards.len() * rivals.iter().map(|Range(tries)| tries + 1).sum::<usize>();
    let samples = (VARIANT_HANDS_RANKED / ranked.max(1)).clamp(FEWEST_SAMPLES, SAMPLES.into());
    let (mut won, mut whole) = (0.0, Vec::new());
    for sample in 0..samples {
        // A rival's bet may be for either board, and for either half.
        let (board, for_low) = (boards[sample % boards.len()], hi_lo && rng.random_ratio(1, 3));
        let mut held = 0;
        for &Range(tries) in rivals {
            let deck = &mut unseen[held..];
            let (offered, rest) = deck.partial_shuffle(rng, tries * hole.len());
            let (from, hands) = (rest.len(), offered.chunks_exact(hole.len()));
            let best = hands
                .enumerate()
                .max_by_key(|(_, cards)| (tries > 1).then(|| appeal(cards, board, for_low)));
            let Some((best, _)) = best else { break };
            (0..hole.len()).for_each(|card| deck.swap(card, from + best * hole.len() + card));
            held += hole.len();
        }
        let (theirs, deck) = unseen.split_at_mut(held);
        for board in &boards {
            whole.clear();
            whole.extend(*board);
            whole.extend(&*deck.partial_shuffle(rng, 5_usize.saturating_sub(board.len())).0);
            let theirs = || theirs.chunks(hole.len());
            let high = share(hole, theirs(), |cards| Some(Strength::of(cards, &whole)));
            let low =
                hi_lo.then(|| share(hole, theirs(), |cards| Low::of(cards, &whole))).flatten();
            won += (high.unwrap_or(0.0) + low.or(high).unwrap_or(0.0)) / 2.0;
        }
    }
    won / (samples * boards.len()) as f32
}

/// What `mine` takes of a prize, or `None` if nobody has a hand for it.
fn share<'a, T: Ord>(
    mine: &[Card],
    theirs: impl Iterator<Item = &'a [Card]>,
    hand: impl Fn(&[Card]) -> Option<T>,
) -> Option<f32> {
    let (mine, mut sharers) = (hand(mine), 1.0);
    for theirs in theirs.map(&hand) {
        if theirs > mine {
            return Some(0.0);
        }
        sharers += f32::from(theirs == mine);
    }
    mine.map(|_| 1.0 / sharers)
}

/// Orders hands by how much their holder would like them so far.
fn appeal(cards: &[Card], board: &[Card], for_low: bool) -> (Option<Low>, u16) {
    let small = |card: &&Card| card.rank() <= Rank::Four || card.rank() == Rank::Ace;
    match board {
        [] if for_low => (None, cards.iter().filter(small).count() as u16),
        [] => (None, pairs(cards).map(starting_appeal).sum()),
        _ => (for_low.then(|| Low::of(cards, board)).flatten(), Strength::of(cards, board).index()),
    }
}

/// Orders starting hands roughly as players do: pairs, high cards, then suits and connections.
pub(super) fn starting_appeal([a, b]: [Card; 2]) -> u16 {
    let (high, low) = (a.rank().max(b.rank()) as u16, a.rank().min(b.rank()) as u16);
    if high == low {
        return 28 + 2 * high;
    }
    let suited = if a.suit() == b.suit() { 4 } else { 0 };
    2 * high + low + suited + 4_u16.saturating_sub(high - low)
}
