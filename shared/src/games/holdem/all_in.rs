//! Each hand's chances while the board runs out. The browser works these out, so hands are ranked
//! by masks of bits and not by the evaluator's large tables.

use rand::seq::SliceRandom;

use super::{Category, Phase, SeatState, View};
use crate::{cards::Card, ids::Seat, seed::Seed};

/// Before the flop this many boards are sampled, which is good to about a point.
const SAMPLES: u32 = 20_000;
/// Every number of winners divides this.
const WHOLE_POT: u64 = 2520;

/// A share of the pot, to the nearest whole percent. Only a certainty is 0 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(pub u8);

/// The cards that are face up once nobody is left to bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub hands: Vec<(Seat, Vec<Card>)>,
    pub board: Vec<Card>,
}

impl View {
    pub fn race(&self) -> Option<Race> {
        let live = Seat::all().zip(&self.seats);
        let live = live.filter(|(_, at)| matches!(at.state, SeatState::Active | SeatState::AllIn));
        let hands: Vec<(Seat, Vec<Card>)> =
            live.map(|(seat, at)| (seat, at.cards.clone())).collect();
        let face_up = hands.len() > 1 && hands.iter().all(|(_, cards)| cards.len() == 2);
        let running = self.phase == Phase::Betting && self.board.len() < 5;
        (face_up && running).then(|| Race { hands, board: self.board.clone() })
    }
}

impl Race {
    /// Each hand's share of the main pot, on average. It is exact from the flop on.
    pub fn odds(&self) -> Vec<(Seat, Percent)> {
        let shares = self.shares(|_| true);
        let total: u64 = shares.iter().sum();
        let percent = |share: u64| match share {
            0 => Percent(0),
            _ if share == total => Percent(100),
            _ => Percent(((200 * share + total) / (2 * total)).clamp(1, 99) as u8),
        };
        self.hands.iter().zip(shares).map(|((seat, _), share)| (*seat, percent(share))).collect()
    }

    /// In proportion to what each hand takes of a pot that only those who `contest` it can win.
    pub(super) fn shares(&self, contest: impl Fn(Seat) -> bool) -> Vec<u64> {
        let contests: Vec<bool> = self.hands.iter().map(|(seat, _)| contest(*seat)).collect();
        let holes: Vec<Mask> = self.hands.iter().map(|(_, cards)| Mask::of(cards)).collect();
        let board = Mask::of(&self.board);
        let seen = holes.iter().fold(board.0, |seen, hole| seen | hole.0);
        let mut unseen: Vec<Card> =
            Card::all().filter(|&card| Mask::of(&[card]).0 & seen == 0).collect();
        let (mut shares, mut ranks) = (vec![0_u64; holes.len()], Vec::new());
        let mut run = |rest: &[Card]| {
            let board = board.0 | Mask::of(rest).0;
            ranks.clear();
            let rank = |(hole, is_in): (&Mask, &bool)| is_in.then(|| Mask(board | hole.0).rank());
            ranks.extend(holes.iter().zip(&contests).map(rank));
            let best = ranks.iter().max();
            let winners = ranks.iter().filter(|rank| Some(*rank) == best).count() as u64;
            let won = shares.iter_mut().zip(&ranks).filter(|(_, rank)| Some(*rank) == best);
            won.for_each(|(share, _)| *share += WHOLE_POT / winners);
        };
        match 5_usize.saturating_sub(self.board.len()) {
            0 => run(&[]),
            1 => unseen.iter().for_each(|&river| run(&[river])),
            2 => {
                for (at, &turn) in unseen.iter().enumerate() {
                    unseen[..at].iter().for_each(|&river| run(&[turn, river]));
                }
            }
            to_come => {
                let mut rng = Seed::numbered(0).rng();
                (0..SAMPLES).for_each(|_| run(unseen.partial_shuffle(&mut rng, to_come).0));
            }
        }
        shares
    }
}

/// Sixteen bits for each suit, with a bit for each rank.
#[derive(Clone, Copy)]
struct Mask(u64);

impl Mask {
    fn of(cards: &[Card]) -> Self {
        let bit = |card: &Card| 1 << (16 * card.suit() as u32 + card.rank() as u32);
        Self(cards.iter().map(bit).fold(0, |mask, bit: u64| mask | bit))
    }

    /// Orders hands of up to seven cards: the category, the ranks that make it, then the kickers.
    fn rank(self) -> (Category, u16, u16) {
        let suits @ [c, d, h, s] = [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16);
        let (any, quads) = (c | d | h | s, c & d & h & s);
        let paired = (c & d) | (h & s) | ((c | d) & (h | s));
        let trips = highest((c & d & (h | s)) | (h & s & (c | d)), 1);
        let made = |category: Category, ranks: u16, kickers: u32| {
            (category, ranks, highest(any & !ranks, kickers))
        };
        // Seven cards that hold a flush have no room for quads or a full house.
        match suits.into_iter().find(|suit| suit.count_ones() >= 5) {
            Some(suit) if straight(suit) != 0 => (Category::StraightFlush, straight(suit), 0),
            Some(suit) => (Category::Flush, highest(suit, 5), 0),
            None if quads != 0 => made(Category::Quads, quads, 1),
            None if trips != 0 && paired != trips => {
                (Category::FullHouse, trips, highest(paired & !trips, 1))
            }
            None if straight(any) != 0 => (Category::Straight, straight(any), 0),
            None if trips != 0 => made(Category::Trips, trips, 2),
            None if paired.count_ones() > 1 => made(Category::TwoPair, highest(paired, 2), 1),
            None if paired != 0 => made(Category::Pair, paired, 3),
            None => made(Category::HighCard, 0, 5),
        }
    }
}

fn highest(mut ranks: u16, count: u32) -> u16 {
    while ranks.count_ones() > count {
        ranks &= ranks - 1;
    }
    ranks
}

/// A bit that is higher for a higher straight, or 0 for none.
fn straight(ranks: u16) -> u16 {
    let ranks = ranks << 1 | ranks >> 12;
    highest(ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4, 1)
}
