//! The round games' rules and returns, and the deals that can be checked.
#![cfg(test)]

mod crash;
mod crash_changes;
mod fair;
mod forecast;
mod hangman;
mod roulette;
mod slots;
mod solitaire;
mod trivia;

use pete_shared::{
    chips::Chips,
    fair::{ClientSeed, Dice},
    seed::Seed,
};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn dice(seed: u64) -> Dice {
    Dice::new(Seed::numbered(seed), &ClientSeed::default())
}

fn chips(count: u64) -> Chips {
    Chips::new(count)
}
