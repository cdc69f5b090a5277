//! Duplicate matches through the real engine: each deck is played once from every seat.

mod best_response;
mod habits;
mod scripted;

pub use habits::Habits;
use pete_shared::{
    cards::Card,
    chips::{BasisPoints, Chips},
    games::holdem::{Holdem, Variant},
    ids::Seat,
    sample::Sample,
    seed::{GameRng, Seed},
    table::{BuyIn, Chairs, Setup, TableGame},
};
use rayon::prelude::*;
pub use scripted::Tactic;

use self::best_response::BestResponse;
use crate::{Decision, Policy, Regular, Sight, Source};

/// The decks of a match are added up in runs of this many, so any number of cores gives one sum.
const DECKS_A_PART: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contender {
    Regular(Regular),
    Tactic(Tactic),
    /// A local best response, which knows exactly how the hero plays. For two seats.
    BestResponse,
}

impl Contender {
    pub fn all() -> impl Iterator<Item = Self> {
        let regulars = Regular::ALL.into_iter().map(Self::Regular);
        regulars.chain(Tactic::ALL.map(Self::Tactic)).chain([Self::BestResponse])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular(regular) => regular.name,
            Self::Tactic(tactic) => tactic.name(),
            Self::BestResponse => "best-response",
        }
    }
}

/// The hero against a table of one kind of rival, with no rake and fresh stacks every hand.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub policy: &'a Policy,
    pub hero: Regular,
    pub rival: Contender,
    pub variant: Variant,
    pub seats: u8,
    pub big_blinds: u16,
    pub decks: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The hero's big blinds a hand. Each deck, over all its seatings, is one result.
    pub won: Sample,
    pub habits: Habits,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine refused a move in the arena: {0}")]
pub struct Foul(String);

fn foul(why: impl ToString) -> Foul {
    Foul(why.to_string())
}

/// The arena plays for the highest stakes, where rounding to whole chips matters least.
pub const BIG_BLIND: Chips = Chips::new(50);

/// A table with no rake, whose players have these many big blinds.
pub fn table(stacks: &[u16]) -> Result<Holdem, Foul> {
    let tier = Holdem::OFFER.tiers.last().ok_or_else(|| foul("there are no stakes"))?;
    let any_stack = BuyIn { min: BIG_BLIND, max: BIG_BLIND.times(u16::MAX.into()) };
    let mut chairs = Chairs::new(stacks.len() as u8, 0, any_stack);
    for (seat, &stack) in chairs.seats().zip(stacks) {
        chairs.sit(seat, String::new(), BIG_BLIND.times(stack.into())).map_err(foul)?;
    }
    let (rake, seed) = (BasisPoints::default(), Seed::numbered(0));
    Ok(Holdem::open(Setup { tier, chairs, rake, seven_zero: false, seed }))
}

impl Match<'_> {
    /// `progress` is told of each few decks as they are done.
    pub fn play(&self, progress: impl Fn(u64) + Sync) -> Result<Outcome, Foul> {
        let part = |first: u32| {
            let mut outcome = Outcome::default();
            let decks = (first..self.decks).take(DECKS_A_PART);
            decks.clone().try_for_each(|deck| self.play_deck(deck, &mut outcome))?;
            progress(decks.len() as u64);
            Ok(outcome)
        };
        let parts: Result<Vec<Outcome>, Foul> =
            (0..self.decks).into_par_iter().step_by(DECKS_A_PART).map(part).collect();
        let mut total = Outcome::default();
        for part in parts? {
            total.won += part.won;
            total.habits += part.habits;
        }
        Ok(total)
    }

    fn play_deck(&self, number: u32, outcome: &mut Outcome) -> Result<(), Foul> {
        let mut rng = Seed::numbered(self.seed.into()).rng();
        rng.set_stream(number.into());
        let deck = Card::shuffled_deck(&mut rng);
        let mut dealt = table(&vec![self.big_blinds; self.seats.into()])?;
        dealt.set_rules(self.variant.into()).map_err(foul)?;
        dealt.deal_from(&deck).map_err(foul)?;
        let mut ended_with = Chips::ZERO;
        for hero in dealt.chairs().seats() {
            // Every seating draws the same numbers, which cancels some of the players' own luck.
            let end = self.play_hand(dealt.clone(), hero, &mut rng.clone(), &mut outcome.habits)?;
            ended_with += end.chairs().stack(hero);
        }
        let mean_stack = ended_with.count() as f64 / f64::from(self.seats);
        outcome.won.add(mean_stack / BIG_BLIND.count() as f64 - f64::from(self.big_blinds));
        Ok(())
    }

    fn play_hand(
        &self,
        mut table: Holdem,
        hero: Seat,
        rng: &mut GameRng,
        habits: &mut Habits,
    ) -> Result<Holdem, Foul> {
        let mut best_response: Option<BestResponse> = None;
        let mut hand = Habits::of_one_hand();
        while let (Some(seat), Some(sight)) = (table.awaited(), Sight::of_the_actor(&table)) {
            let other = |play| Decision { play, source: Source::Other };
            let player = if seat == hero { Contender::Regular(self.hero) } else { self.rival };
            let decision = match player {
                Contender::Regular(regular) => regular.decide(self.policy, &sight, rng),
                Contender::Tactic(tactic) => other(tactic.decide(&sight, rng)),
                Contender::BestResponse => {
                    let new = || BestResponse::new(self.policy, self.hero, &sight);
                    other(best_response.get_or_insert_with(new).decide(&sight, rng))
                }
            };
            if seat == hero {
                hand.note(&sight, decision);
            }
            table.apply(seat, &decision.play).map_err(foul)?;
        }
        *habits += hand;
        Ok(table)
    }
}
