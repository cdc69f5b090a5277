//! Every holding against a whole range on a full board, in one sweep from the weakest up.

use pete_shared::{cards::Card, games::holdem::Holding};

use crate::range::{holdings_without, weigh_the_others};

#[derive(Clone, Copy)]
struct Hand {
    number: u16,
    cards: [u8; 2],
}

/// The holdings that the board allows, in runs that tie, from the weakest up.
#[derive(Clone)]
pub struct Showdown(Vec<Vec<Hand>>);

impl Showdown {
    pub fn on(cards: &[Card]) -> Self {
        let board = Holding::default().and(cards);
        let ranked = holdings_without(cards).map(|(at, hole)| {
            let hand = Hand { number: at as u16, cards: hole.map(|card| card.index() as u8) };
            (board.and(&hole).strength(), hand)
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable_by_key(|(strength, hand)| (*strength, hand.number));
        let runs = ranked.chunk_by(|(a, _), (b, _)| a == b);
        Self(runs.map(|run| run.iter().map(|(_, hand)| *hand).collect()).collect())
    }

    /// Sets `stake` times the weight that each holding beats, less the weight that beats it.
    pub fn settle(&self, stake: f32, faced: &[f32], values: &mut [f32]) {
        weigh_the_others(faced, values);
        let (mut total, mut with_card) = (0.0_f32, [0.0_f32; 256]);
        let passed = |hand: &Hand, total: f32, with_card: &[f32; 256]| {
            total - with_card[usize::from(hand.cards[0])] - with_card[usize::from(hand.cards[1])]
        };
        for run in &self.0 {
            let (total_before, mut in_run) = (total, 0.0);
            for hand in run {
                let at = usize::from(hand.number);
                values[at] = passed(hand, total_before, &with_card) - values[at] + faced[at];
            }
            for hand in run {
                let weight = faced[usize::from(hand.number)];
                in_run += weight;
                hand.cards.iter().for_each(|&card| with_card[usize::from(card)] += weight);
            }
            total += in_run;
            for hand in run {
                let value = &mut values[usize::from(hand.number)];
                *value = stake * (*value + passed(hand, total, &with_card));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::seed::Seed;
    use rand::Rng;

    use super::*;
    use crate::range::Range;

    #[test]
    fn the_sweep_agrees_with_comparing_every_two_hands() {
        for seed in 0..4 {
            let mut rng = Seed::numbered(seed).rng();
            let board = &Card::shuffled_deck(&mut rng)[..5];
            let faced = Range::from_fn(|_| rng.random()).without(board).normalised();
            let mut values = Range::all(0.0);
            Showdown::on(board).settle(3.0, &faced, &mut values);
            let strength = |hole: &[Card]| Holding::default().and(board).and(hole).strength();
            for (at, mine) in holdings_without(board) {
                let others = holdings_without(&[board, &mine].concat());
                let won = |(at, theirs): (usize, [Card; 2])| {
                    faced[at] * f32::from(strength(&mine).cmp(&strength(&theirs)) as i8)
                };
                assert!((values[at] - 3.0 * others.map(won).sum::<f32>()).abs() < 1e-4);
            }
        }
    }
}
