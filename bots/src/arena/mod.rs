//! Duplicate matches through the real engine: each deck is played once from every seat.

mod best_response;
mod habits;
mod hand;
mod luck;
mod scripted;

pub use habits::Habits;
use pete_shared::{
    cards::Card,
    chips::{BasisPoints, Chips},
    games::holdem::{Holdem, Street, Variant},
    sample::Sample,
    seed::Seed,
    table::{BuyIn, Chairs, Setup, TableGame},
};
use rayon::prelude::*;
pub use scripted::Tactic;

use crate::{Policy, Regular};

/// The decks of a match are added up in runs of this many, so any number of cores gives one sum.
const DECKS_A_PART: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contender {
    Regular(Regular),
    Tactic(Tactic),
    /// A local best response, which knows exactly how the hero plays. For two seats.
    BestResponse,
    /// The same, but it also chooses its moves before the turn.
    BestResponseEarly,
    /// Marjorie as she was first released, with that policy and no search.
    Released,
}

impl Contender {
    pub fn all() -> impl Iterator<Item = Self> {
        let regulars = Regular::ALL.into_iter().map(Self::Regular);
        let others = [Self::BestResponse, Self::BestResponseEarly, Self::Released];
        regulars.chain(Tactic::ALL.map(Self::Tactic)).chain(others)
    }

    /// The first street on which it ever folds to a bet.
    fn folds_from(self) -> Option<Street> {
        use Tactic::{Call, MinRaise, Overbet, Pot, Shove};
        match self {
            Self::Tactic(Call | Shove | MinRaise | Pot | Overbet) => None,
            Self::BestResponse => Some(Street::Turn),
            _ => Some(Street::Preflop),
        }
    }

    pub fn is_best_response(self) -> bool {
        matches!(self, Self::BestResponse | Self::BestResponseEarly)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular(regular) => regular.name,
            Self::Tactic(tactic) => tactic.name(),
            Self::BestResponse => "best-response",
            Self::BestResponseEarly => "best-response-early",
            Self::Released => "released",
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
    /// The hero's big blinds a hand. Each deck, over all its seatings, is one result. Heads-up,
    /// for a hero who searches, most of the luck has been taken out of it.
    pub won: Sample,
    /// The same as the chips fell.
    pub counted: Sample,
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
        if self.rival.is_best_response() && self.seats != 2 {
            return Err(foul("a best response plays heads-up only"));
        }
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
            total.counted += part.counted;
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
        let mut onlookers = Seed::numbered(u64::MAX - u64::from(self.seed)).rng();
        onlookers.set_stream(number.into());
        let (mut chips, mut score) = (0.0, 0.0);
        for hero in dealt.chairs().seats() {
            // Every seating draws the same numbers, which cancels some of the players' own luck.
            let rngs = [rng.clone(), onlookers.clone()];
            let won = self.play_hand(dealt.clone(), hero, rngs, &mut outcome.habits)?;
            (chips, score) = (chips + won.chips, score + won.score);
        }
        let a_big_blind_a_hand = f64::from(self.seats) * BIG_BLIND.count() as f64;
        outcome.won.add(score / a_big_blind_a_hand);
        outcome.counted.add(chips / a_big_blind_a_hand);
        Ok(())
    }

    fn stack(&self) -> Chips {
        BIG_BLIND.times(self.big_blinds.into())
    }
}
