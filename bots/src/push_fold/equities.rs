//! How each of the 169 starting hands does all-in against each other.

use pete_shared::{cards::Card, games::holdem::Holding, seed::Seed};
use rand::{Rng, seq::IndexedRandom};

use crate::abstraction::Hole;

pub const HANDS: usize = 169;

/// A hand's place in a square of ranks, with the suited ones on one side of the pairs.
pub fn class([a, b]: Hole) -> usize {
    let (high, low) = (a.rank().max(b.rank()) as usize, a.rank().min(b.rank()) as usize);
    if a.suit() == b.suit() { high * 13 + low } else { low * 13 + high }
}

/// How many of the 1,326 hands are of this class.
pub fn combinations(class: usize) -> f32 {
    match (class / 13).cmp(&(class % 13)) {
        std::cmp::Ordering::Equal => 6.0,
        std::cmp::Ordering::Greater => 4.0,
        std::cmp::Ordering::Less => 12.0,
    }
}

pub struct Equities {
    /// The first hand's share of the pot against the second.
    pub(super) share: Vec<[f32; HANDS]>,
    /// The chance that a rival has the second hand, for a player who holds the first.
    pub(super) chance: Vec<[f32; HANDS]>,
}

impl Equities {
    /// Deals this many boards for each pair of hands. The same number gives the same result.
    pub fn sampled(boards: u32) -> Self {
        let mut holes: Vec<Vec<Hole>> = vec![Vec::new(); HANDS];
        for (high, low) in
            Card::all().flat_map(|a| Card::all().take(a.index()).map(move |b| (a, b)))
        {
            holes[class([high, low])].push([high, low]);
        }
        let (deck, mut rng): (Vec<Card>, _) = (Card::all().collect(), Seed::numbered(1).rng());
        let mut all = Self { share: vec![[0.5; HANDS]; HANDS], chance: vec![[0.0; HANDS]; HANDS] };
        for (mine, theirs) in
            (0..HANDS).flat_map(|mine| (0..=mine).map(move |theirs| (mine, theirs)))
        {
            let pairs =
                holes[mine].iter().flat_map(|a| holes[theirs].iter().map(move |b| (*a, *b)));
            let pairs: Vec<(Hole, Hole)> =
                pairs.filter(|(a, b)| !a.iter().any(|card| b.contains(card))).collect();
            all.chance[mine][theirs] = pairs.len() as f32 / combinations(mine) / 1225.0;
            all.chance[theirs][mine] = pairs.len() as f32 / combinations(theirs) / 1225.0;
            if mine != theirs {
                let deal =
                    |_| pairs.choose(&mut rng).map(|&pair| halves_won(pair, &deck, &mut rng));
                let share = (0..boards).filter_map(deal).sum::<u32>() as f32 / (2 * boards) as f32;
                (all.share[mine][theirs], all.share[theirs][mine]) = (share, 1.0 - share);
            }
        }
        all
    }
}

/// On one random board: 2 if the first hand wins, 1 for a tie, and otherwise 0.
fn halves_won((mine, theirs): (Hole, Hole), deck: &[Card], rng: &mut impl Rng) -> u32 {
    let mut dealt: u64 = mine.iter().chain(&theirs).map(|card| 1 << card.index()).sum();
    let mut board = Holding::default();
    while dealt.count_ones() < 9 {
        let card = deck[rng.random_range(0..deck.len())];
        if dealt >> card.index() & 1 == 0 {
            (dealt, board) = (dealt | 1 << card.index(), board.and(&[card]));
        }
    }
    let (mine, theirs) = (board.and(&mine).strength(), board.and(&theirs).strength());
    u32::from(mine >= theirs) + u32::from(mine > theirs)
}
