//! A bot's estimate of its share of the pot, by dealing out the unseen cards many times.

use rand::seq::SliceRandom;

use super::Holding;
use crate::{cards::Card, seed::GameRng};

const SAMPLES: u16 = 300;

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

/// Orders starting hands roughly as players do: pairs, high cards, then suits and connections.
pub(super) fn starting_appeal([a, b]: [Card; 2]) -> u16 {
    let (high, low) = (a.rank().max(b.rank()) as u16, a.rank().min(b.rank()) as u16);
    if high == low {
        return 28 + 2 * high;
    }
    let suited = if a.suit() == b.suit() { 4 } else { 0 };
    2 * high + low + suited + 4_u16.saturating_sub(high - low)
}
