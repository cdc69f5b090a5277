//! The six regulars: one policy, leaned on in six ways.

use pete_shared::{
    games::holdem::{Holdem, Move, Street},
    seed::GameRng,
    table::{BOT_NAMES, TableGame},
};
use rand::seq::IndexedRandom;

use crate::{
    Policy, Sight,
    abstraction::{Betting, Bucket, Choice, Key, PerChoice, Readings, Texture},
};

/// A character multiplies the policy's weights. It so favours only choices that the policy
/// already makes with that very hand, between which a sound player is close to indifferent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regular {
    pub name: &'static str,
    /// A further factor for folding before the flop, where the policy is seldom in two minds.
    choosy: f32,
    leaning: PerChoice,
    effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Effort {
    Search,
    Policy,
    Gentle,
}

/// A gentle bot checks or calls in place of this share of its bets, and of its folds to a bet that
/// leaves chips behind.
const GENTLE_BETS: f32 = 0.5;
const GENTLE_FOLDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Search,
    Policy,
    /// The equity bot, or a player that has no policy.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub play: Move,
    pub source: Source,
}

impl Regular {
    /// In the order of their names. The factors are for folding, checking or calling, a small, a
    /// medium and a large bet, and going all-in.
    pub const ALL: [Self; 6] = [
        Self::new(BOT_NAMES[0], 1.0, [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]),
        Self::new(BOT_NAMES[1], 1.0, [0.7, 1.0, 2.5, 2.5, 2.0, 1.2]),
        Self::new(BOT_NAMES[2], 1.0, [1.0, 2.5, 1.0, 1.0, 1.0, 1.0]),
        Self::new(BOT_NAMES[3], 6.0, [2.5, 1.0, 1.0, 1.0, 1.0, 0.8]),
        Self::new(BOT_NAMES[4], 1.0, [0.25, 1.0, 2.5, 0.4, 0.3, 0.5]),
        Self::new(BOT_NAMES[5], 1.0, [1.0, 1.0, 0.3, 2.2, 3.0, 1.2]),
    ];

    /// The one who does not lean at all.
    pub const PLAIN: Self = Self::ALL[0];

    const fn new(name: &'static str, choosy: f32, leaning: PerChoice) -> Self {
        Self { name, choosy, leaning, effort: Effort::Search }
    }

    /// As they play when there is no time to think.
    #[must_use]
    pub fn without_search(self) -> Self {
        Self { effort: Effort::Policy, ..self }
    }

    /// As they play with beginners: no search, fewer and smaller bets, and more calls.
    #[must_use]
    pub fn gently(self) -> Self {
        Self { effort: Effort::Gentle, ..self }
    }

    pub fn searches(self) -> bool {
        self.effort == Effort::Search
    }

    /// Whether they would search at this decision. It does not depend on their cards, or the time
    /// that they take would be a tell.
    pub fn would_search(self, sight: &Sight) -> bool {
        self.searches() && sight.is_plain() && sight.betting().is_solvable()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|regular| regular.name.eq_ignore_ascii_case(name))
    }

    /// The one whose sight this is.
    pub fn of(sight: &Sight) -> Option<Self> {
        // A large tournament has more than one of each, as "Dutch (2)".
        Self::named(sight.me()?.name.split(' ').next()?)
    }

    /// By the policy alone, which takes no time to speak of.
    pub fn decide(self, policy: &Policy, sight: &Sight, rng: &mut GameRng) -> Decision {
        let bucket = sight.fits_policy().then(|| Texture::of(&sight.view.board).bucket(sight.hole));
        match bucket.and_then(|bucket| self.by_policy(policy, &sight.betting(), bucket, rng)) {
            Some(play) => Decision { play, source: Source::Policy },
            None => Decision { play: Holdem::bot_move(&sight.view, rng), source: Source::Other },
        }
    }

    pub(crate) fn by_policy(
        self,
        policy: &Policy,
        betting: &Betting,
        bucket: Bucket,
        rng: &mut GameRng,
    ) -> Option<Move> {
        let key = Key { situation: Readings::of(betting).pick(rng), bucket };
        let chances = self.chances(policy, key)?;
        let choice = Choice::ALL.choose_weighted(rng, |&choice| chances[choice as usize]).ok()?;
        Some(choice.as_move(betting))
    }

    /// How often this regular makes each choice, where the policy has the key.
    pub fn chances(self, policy: &Policy, key: Key) -> Option<PerChoice> {
        let weights = policy.weights(key)?;
        let mut leaned: PerChoice = std::array::from_fn(|at| weights[at] * self.leaning[at]);
        if key.situation.street() == Street::Preflop {
            leaned[Choice::Fold as usize] *= self.choosy;
        }
        if self.effort == Effort::Gentle {
            leaned = softened(leaned, key.situation.choices().any(|it| it == Choice::AllIn));
        }
        let total: f32 = leaned.iter().sum();
        Some(leaned.map(|weight| weight / total))
    }

    /// A solution mixes far more of its hands than the policy does, so it is leaned on less.
    pub(crate) fn leaning_in_search(self, choice: Choice) -> f32 {
        self.leaning[choice as usize].sqrt()
    }
}

fn softened([fold, call, small, medium, large, all_in]: PerChoice, may_raise: bool) -> PerChoice {
    let (big, curious) = (medium + large + all_in, fold * GENTLE_FOLDS * f32::from(may_raise));
    let (stay, kept) = (call + curious + (small + big) * GENTLE_BETS, 1.0 - GENTLE_BETS);
    [fold - curious, stay, small * kept, big * kept, 0.0, 0.0]
}
