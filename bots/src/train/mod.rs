//! Monte Carlo counterfactual regret minimisation, with external sampling and linear weights.
//!
//! Training goes in rounds. A round's parts all read the same regrets, on any number of cores,
//! and what they learn is added in a fixed order, so a seed gives one result on every machine.

mod board;
mod deal;
mod regrets;
mod walk;

use pete_shared::seed::Seed;
use rayon::prelude::*;

use self::{
    deal::Deal,
    regrets::{Lesson, Regrets},
};
use crate::{
    Damage, Policy,
    sealed::{self, Kind},
};

/// Each part of a round is one board, on which this many deals are played.
const PARTS: u64 = 16;
const DEALS_A_PART: u64 = 64;

pub struct Trainer {
    seed: u32,
    rounds: u32,
    regrets: Regrets,
    /// One for each part, kept only so that their memory is.
    lessons: Vec<Vec<Lesson>>,
}

impl Trainer {
    pub const DEALS_A_ROUND: u64 = PARTS * DEALS_A_PART;

    pub fn new(seed: u32) -> Self {
        Self { seed, rounds: 0, regrets: Regrets::default(), lessons: Vec::new() }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn deals(&self) -> u64 {
        u64::from(self.rounds) * Self::DEALS_A_ROUND
    }

    pub fn play_a_round(&mut self) {
        self.lessons.resize_with(PARTS as usize, Vec::new);
        self.lessons.par_iter_mut().enumerate().for_each(|(part, lessons)| {
            let mut rng = Seed::numbered(self.seed.into()).rng();
            rng.set_stream(u64::from(self.rounds) * PARTS + part as u64);
            let pool = board::draw_pool(&mut rng);
            lessons.clear();
            for _ in 0..DEALS_A_PART {
                if let Some(deal) = Deal::draw(&pool, &mut rng) {
                    walk::learn_from(deal, &self.regrets, &mut rng, lessons);
                }
            }
        });
        self.rounds = self.rounds.saturating_add(1);
        self.lessons.iter().for_each(|lessons| self.regrets.learn(lessons, self.rounds as f32));
    }

    pub fn policy(&self) -> Policy {
        Policy::of_the_first(self.regrets.most_played_first())
    }

    /// A checkpoint, from which training goes on exactly as if it had never stopped.
    pub fn write(&self) -> Vec<u8> {
        let mut body = [self.seed, self.rounds].map(u32::to_le_bytes).concat();
        self.regrets.write(&mut body);
        sealed::seal(Kind::Checkpoint, &body)
    }

    pub fn read(file: &[u8]) -> Result<Self, Damage> {
        let mut body = sealed::open(Kind::Checkpoint, file)?;
        let (seed, rounds) = (u32::from_le_bytes(body.take()?), u32::from_le_bytes(body.take()?));
        Ok(Self { seed, rounds, regrets: Regrets::read(body)?, lessons: Vec::new() })
    }
}
