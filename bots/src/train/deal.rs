//! The chance in one training deal: the table's size, the stacks, the learner's seat and the cards.

use std::array;

use pete_shared::{chips::Chips, games::holdem::Street, seed::GameRng};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::board::{CLASH, Hand, RUNOUTS};
use crate::abstraction::{Betting, Place, Places, Size};

/// The learner plays this many hands at once. The rivals cannot tell, so one walk serves them all.
pub const AT_ONCE: usize = 24;

const BIG_BLIND: Chips = Chips::new(120);
/// Each is drawn as often as it is listed.
const TABLE_SIZES: &[usize] =
    &[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 6, 6, 6, 7, 8, 9, 10];
const BIG_BLINDS: &[u64] =
    &[5, 8, 10, 13, 16, 20, 20, 25, 32, 40, 50, 65, 80, 100, 100, 100, 100, 125, 160, 200];
/// The share of deals to three or more in which each stack is drawn on its own.
const UNEVEN: f64 = 0.5;
/// The share of deals to three or more in which the rivals start a raising war.
const ROWDY: f64 = 0.06;

/// How the rivals play in a raising war, which sound players would never have among themselves.
#[derive(Clone, Copy)]
pub struct War {
    /// How often each raises, whatever they hold.
    pub chance: f32,
    pub size: Size,
}

impl War {
    fn draw(rng: &mut GameRng) -> Option<Self> {
        let size = *[Size(0), Size(0), Size(6), Size(12)].choose(rng)?;
        Some(Self { chance: *[0.4, 0.7, 0.95].choose(rng)?, size })
    }
}

/// A number for each of the learner's hands.
pub type PerHand = [f32; AT_ONCE];

pub struct Deal<'a> {
    pub opening: Betting,
    pub learner: Place,
    pub war: Option<War>,
    /// By place. The learner's is never played.
    pub seats: Vec<&'a Hand>,
    pub hands: Vec<&'a Hand>,
    /// The learner's share of the pot, for each kind of showdown reached so far.
    showdowns: Vec<((Street, Places), PerHand)>,
}

impl<'a> Deal<'a> {
    pub fn draw(pool: &'a [Hand], rng: &mut GameRng) -> Option<Self> {
        let players = *TABLE_SIZES.choose(rng)?;
        let draw_stack = |rng: &mut GameRng| Some(BIG_BLIND.times(*BIG_BLINDS.choose(rng)?));
        let stacks: Vec<Chips> = if players > 2 && rng.random_bool(UNEVEN) {
            (0..players).map(|_| draw_stack(rng)).collect::<Option<_>>()?
        } else {
            vec![draw_stack(rng)?; players]
        };
        let war = if players > 2 && rng.random_bool(ROWDY) { War::draw(rng) } else { None };
        let learner = rng.random_range(0..players as u8).into();
        let mut pool: Vec<&Hand> = pool.iter().collect();
        pool.shuffle(rng);
        let (mut pool, mut taken, mut seats) = (pool.into_iter(), 0, Vec::new());
        for _ in 0..players {
            let hand = pool.find(|hand| hand.cards & taken == 0)?;
            taken |= hand.cards;
            seats.push(hand);
        }
        let hands = pool.filter(|hand| hand.cards & taken == 0).take(AT_ONCE).collect();
        let opening = Betting::between(&stacks, BIG_BLIND);
        Some(Self { opening, learner, war, seats, hands, showdowns: Vec::new() })
    }

    /// What the learner wins, in big blinds, once they have folded or the betting is over.
    pub fn results(&mut self, betting: &Betting) -> PerHand {
        let (me, live) = (self.learner, betting.live());
        let mut results = [-in_big_blinds(betting.paid(me)); AT_ONCE];
        if !live.has(me) {
            return results;
        }
        for (pot, rivals) in betting.pots_of(me) {
            let shares = match rivals.count() {
                0 => [1.0; AT_ONCE],
                _ => self.shares(betting.street(), rivals),
            };
            results = array::from_fn(|hand| results[hand] + shares[hand] * in_big_blinds(pot));
        }
        results
    }

    fn shares(&mut self, street: Street, rivals: Places) -> PerHand {
        if let Some((_, known)) = self.showdowns.iter().find(|(of, _)| *of == (street, rivals)) {
            return *known;
        }
        let mut best = [0; RUNOUTS];
        for rival in rivals.each() {
            let ranks = &self.seats[rival].ranks[street as usize];
            best = array::from_fn(|at| best[at].max(ranks[at]));
        }
        // A tie is taken to be between two, as nearly all are.
        let share = |hand: &&Hand| {
            let (mut halves, mut boards) = (0_u16, 0_u16);
            for (&mine, &theirs) in hand.ranks[street as usize].iter().zip(&best) {
                let fair = u16::from(mine.max(theirs) != CLASH);
                let won = u16::from(mine > theirs) + u16::from(mine >= theirs);
                (halves, boards) = (halves.wrapping_add(won * fair), boards.wrapping_add(fair));
            }
            f32::from(halves) / f32::from(2 * boards)
        };
        let shares = array::from_fn(|at| self.hands.get(at).map_or(0.0, share));
        self.showdowns.push(((street, rivals), shares));
        shares
    }
}

pub fn in_big_blinds(chips: Chips) -> f32 {
    chips.count() as f32 / BIG_BLIND.count() as f32
}
