//! Each hand's chances while the board runs out. The browser works these out, so hands are ranked
//! by masks of bits and not by the evaluator's large tables.

use rand::seq::SliceRandom;

use super::{
    Category, Low, Phase, SeatState, View,
    hole::{pairs, triples},
};
use crate::{cards::Card, ids::Seat, seed::Seed};

/// Before the flop this many boards are sampled, which is good to about a point.
const SAMPLES: u32 = 20_000;
/// An Omaha hand has 60 or 100 ways to play, so it gets fewer boards, good to about two points.
const OMAHA_SAMPLES: u32 = 2000;
/// Every number of winners divides this.
const HALF_POT: u64 = 2520;
/// Boards that have different numbers of ways to run out are each brought to this.
const WHOLE_BOARD: u64 = 1 << 32;

/// A share of the pot, to the nearest whole percent. Only a certainty is 0 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(pub u8);

/// The cards that are face up once nobody is left to bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub hands: Vec<(Seat, Vec<Card>)>,
    pub board: Vec<Card>,
}

/// A [`Race`] in any variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunOut {
    pub race: Race,
    pub hi_lo: bool,
    pub second_board: Option<Vec<Card>>,
}

impl View {
    /// Only for a hand with one board and no low. [`run_out`](Self::run_out) is for any.
    pub fn race(&self) -> Option<Race> {
        self.run_out().filter(|run| !run.hi_lo && run.second_board.is_none()).map(|run| run.race)
    }

    pub fn run_out(&self) -> Option<RunOut> {
        let live = Seat::all().zip(&self.seats);
        let live = live.filter(|(_, at)| matches!(at.state, SeatState::Active | SeatState::AllIn));
        let hands: Vec<(Seat, Vec<Card>)> =
            live.map(|(seat, at)| (seat, at.cards.clone())).collect();
        let face_up = hands.len() > 1 && hands.iter().all(|(_, cards)| !cards.is_empty());
        let running = self.phase == Phase::Betting && self.boards().any(|board| board.len() < 5);
        (face_up && running).then(|| RunOut {
            race: Race { hands, board: self.board.clone() },
            hi_lo: self.hand_rules.hi_lo,
            second_board: self.boards().nth(1).map(<[Card]>::to_vec),
        })
    }
}

impl Race {
    /// Each hand's share of the main pot, on average. It is exact from the flop on.
    pub fn odds(&self) -> Vec<(Seat, Percent)> {
        RunOut { race: self.clone(), hi_lo: false, second_board: None }.odds()
    }
}

impl RunOut {
    /// Each hand's share of the main pot, on average. It is exact from the flop on.
    pub fn odds(&self) -> Vec<(Seat, Percent)> {
        let shares = self.shares(|_| true);
        let total: u64 = shares.iter().sum();
        let percent = |share: u64| match share {
            0 => Percent(0),
            _ if share == total => Percent(100),
            _ => Percent(((200 * share + total) / (2 * total)).clamp(1, 99) as u8),
        };
        let seats = self.race.hands.iter().map(|(seat, _)| *seat);
        seats.zip(shares.into_iter().map(percent)).collect()
    }

    /// In proportion to what each hand takes of a pot that only those who `contest` it can win.
    pub(super) fn shares(&self, contest: impl Fn(Seat) -> bool) -> Vec<u64> {
        let hands = self.race.hands.iter();
        let holes: Vec<Option<&[Card]>> =
            hands.map(|(seat, cards)| contest(*seat).then_some(&cards[..])).collect();
        let first = self.shares_on(&self.race.board, &holes);
        let Some(second) = &self.second_board else { return first };
        let scaled = |shares: Vec<u64>| {
            let total = shares.iter().sum::<u64>().max(1);
            shares.into_iter().map(move |share| share * WHOLE_BOARD / total)
        };
        scaled(first).zip(scaled(self.shares_on(second, &holes))).map(|(a, b)| a + b).collect()
    }

    fn shares_on(&self, board: &[Card], holes: &[Option<&[Card]>]) -> Vec<u64> {
        let seen = self.race.hands.iter().map(|(_, cards)| cards).chain([&self.race.board]);
        let seen = seen.chain(&self.second_board).fold(0, |seen, cards| seen | Mask::of(cards).0);
        let mut unseen: Vec<Card> =
            Card::all().filter(|&card| Mask::of(&[card]).0 & seen == 0).collect();
        let (mut shares, mut whole) = (vec![0_u64; holes.len()], board.to_vec());
        let (mut highs, mut lows) = (Vec::new(), Vec::new());
        let mut run = |rest: &[Card]| {
            whole.truncate(board.len());
            whole.extend(rest);
            highs.clear();
            highs.extend(holes.iter().map(|hole| Mask::best((*hole)?, &whole)));
            lows.clear();
            lows.extend(holes.iter().filter(|_| self.hi_lo).map(|hole| Low::of((*hole)?, &whole)));
            let halves = if award(&mut shares, &lows, HALF_POT) { 1 } else { 2 };
            award(&mut shares, &highs, halves * HALF_POT);
        };
        match 5_usize.saturating_sub(board.len()) {
            0 => run(&[]),
            1 => unseen.iter().for_each(|&river| run(&[river])),
            2 => pairs(&unseen).for_each(|rest| run(&rest)),
            to_come => {
                let is_omaha = holes.iter().flatten().any(|hole| hole.len() > 2);
                let (samples, mut rng) =
                    (if is_omaha { OMAHA_SAMPLES } else { SAMPLES }, Seed::numbered(0).rng());
                (0..samples).for_each(|_| run(unseen.partial_shuffle(&mut rng, to_come).0));
            }
        }
        shares
    }
}

/// Divides `prize` among the best of these hands, and answers whether there were any.
fn award<T: Ord>(shares: &mut [u64], hands: &[Option<T>], prize: u64) -> bool {
    let Some(best) = hands.iter().flatten().max() else { return false };
    let is_best = |hand: &Option<T>| hand.as_ref() == Some(best);
    let each = prize / hands.iter().filter(|hand| is_best(hand)).count() as u64;
    shares
        .iter_mut()
        .zip(hands)
        .filter(|(_, hand)| is_best(hand))
        .for_each(|(share, _)| *share += each);
    true
}

/// Sixteen bits for each suit, with a bit for each rank.
#[derive(Clone, Copy)]
struct Mask(u64);

impl Mask {
    fn of(cards: &[Card]) -> Self {
        let bit = |card: &Card| 1 << (16 * card.suit() as u32 + card.rank() as u32);
        Self(cards.iter().map(bit).fold(0, |mask, bit: u64| mask | bit))
    }

    fn best(hole: &[Card], board: &[Card]) -> Option<(Category, u16, u16)> {
        if hole.len() <= 2 {
            return Some(Self(Self::of(hole).0 | Self::of(board).0).rank());
        }
        let with = |three: [Card; 3]| {
            let Self(three) = Self::of(&three);
            pairs(hole).map(move |pair| Self(three | Self::of(&pair).0).rank())
        };
        triples(board).flat_map(with).max()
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
