//! Each hand's chances while the board runs out.

use std::iter::zip;

use rand::seq::SliceRandom;

use super::{Low, Phase, SeatState, View, hole::pairs, mask::Mask};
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
        self.reckoning().advance(usize::MAX).unwrap_or_default()
    }

    /// The same [`odds`](Self::odds), to be worked out a little at a time.
    pub fn reckoning(&self) -> Reckoning {
        self.reckoning_for(|_| true)
    }

    /// In proportion to what each hand takes of a pot that only those who `contest` it can win.
    pub(super) fn shares(&self, contest: impl Fn(Seat) -> bool) -> Vec<u64> {
        self.reckoning_for(contest).shares(usize::MAX).unwrap_or_default()
    }

    fn reckoning_for(&self, contest: impl Fn(Seat) -> bool) -> Reckoning {
        let Self { race: Race { hands, board }, hi_lo, second_board } = self;
        let holes: Vec<Hole> =
            hands.iter().map(|(seat, cards)| contest(*seat).then(|| cards.clone())).collect();
        let boards = || [board].into_iter().chain(second_board);
        let seen = hands.iter().map(|(_, cards)| cards).chain(boards()).flatten();
        let seen = Mask::of(&Vec::from_iter(seen.copied()));
        let unseen: Vec<Card> = Card::all().filter(|&card| !seen.has(card)).collect();
        let is_omaha = holes.iter().flatten().any(|hole| hole.len() > 2);
        let samples = if is_omaha { OMAHA_SAMPLES } else { SAMPLES };
        let count = |board: &Vec<Card>| Count {
            endings: endings(board.clone(), unseen.clone(), samples),
            shares: vec![0; holes.len()],
        };
        let (seats, counts) = (hands.iter().map(|(seat, _)| *seat), boards().map(count).collect());
        Reckoning { seats: seats.collect(), holes, hi_lo: *hi_lo, counts }
    }
}

/// A hand that is in the running has its cards here.
type Hole = Option<Vec<Card>>;
type Endings = Box<dyn Iterator<Item = Vec<Card>> + Send + Sync>;

/// Every way for `board` to be completed, or `samples` of them where there are too many.
fn endings(board: Vec<Card>, mut unseen: Vec<Card>, samples: u32) -> Endings {
    let to_come = 5_usize.saturating_sub(board.len());
    let with = move |rest: &[Card]| [&board, rest].concat();
    match to_come {
        0 => Box::new([with(&[])].into_iter()),
        1 => Box::new(unseen.into_iter().map(move |river| with(&[river]))),
        2 => Box::new(Vec::from_iter(pairs(&unseen)).into_iter().map(move |rest| with(&rest))),
        _ => {
            let mut rng = Seed::numbered(0).rng();
            Box::new((0..samples).map(move |_| with(unseen.partial_shuffle(&mut rng, to_come).0)))
        }
    }
}

/// What each hand has won so far on one board, and the endings still to be tried.
struct Count {
    endings: Endings,
    shares: Vec<u64>,
}

/// Odds that are being worked out, so that a page can go on drawing meanwhile.
pub struct Reckoning {
    seats: Vec<Seat>,
    holes: Vec<Hole>,
    hi_lo: bool,
    counts: Vec<Count>,
}

impl Reckoning {
    /// Tries up to this many more endings of each board, and gives the odds once none is left.
    pub fn advance(&mut self, endings: usize) -> Option<Vec<(Seat, Percent)>> {
        let shares = self.shares(endings)?;
        let total: u64 = shares.iter().sum();
        let percent = |share: u64| match share {
            0 => Percent(0),
            _ if share == total => Percent(100),
            _ => Percent(((200 * share + total) / (2 * total)).clamp(1, 99) as u8),
        };
        Some(self.seats.iter().copied().zip(shares.into_iter().map(percent)).collect())
    }

    fn shares(&mut self, most: usize) -> Option<Vec<u64>> {
        let (mut highs, mut lows, mut is_done) = (Vec::new(), Vec::new(), true);
        for Count { endings, shares } in &mut self.counts {
            let mut tried: usize = 0;
            for board in endings.take(most) {
                let (holes, mask) = (self.holes.iter().map(Option::as_deref), Mask::of(&board));
                highs.clear();
                highs.extend(holes.clone().map(|hole| mask.best(hole?, &board)));
                lows.clear();
                lows.extend(holes.filter(|_| self.hi_lo).map(|hole| Low::of(hole?, &board)));
                let halves = if award(shares, &lows, HALF_POT) { 1 } else { 2 };
                award(shares, &highs, halves * HALF_POT);
                tried += 1;
            }
            is_done &= tried < most;
        }
        let scaled = |Count { shares, .. }: &Count| {
            let total = shares.iter().sum::<u64>().max(1);
            Vec::from_iter(shares.iter().map(|share| share * WHOLE_BOARD / total))
        };
        match &self.counts[..] {
            _ if !is_done => None,
            [first, second] => {
                Some(zip(scaled(first), scaled(second)).map(|(a, b)| a + b).collect())
            }
            counts => Some(counts.first()?.shares.clone()),
        }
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
