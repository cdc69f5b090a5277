//! The six regulars: one policy, leaned on in six ways.

use pete_shared::{
    games::holdem::{Holdem, Move, Street},
    seed::GameRng,
    table::{BOT_NAMES, TableGame},
};
use rand::seq::IndexedRandom;

use crate::{
    Policy, Sight,
    abstraction::{Choice, Key, PerChoice, Readings, Texture},
};

/// A character multiplies the policy's weights. It so favours only choices that the policy
/// already makes with that very hand, between which a sound player is close to indifferent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regular {
    pub name: &'static str,
    /// A further factor for folding before the flop, where the policy is seldom in two minds.
    choosy: f32,
    leaning: PerChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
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
        Self { name: BOT_NAMES[0], choosy: 1.0, leaning: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0] },
        Self { name: BOT_NAMES[1], choosy: 1.0, leaning: [0.7, 1.0, 2.5, 2.5, 2.0, 1.2] },
        Self { name: BOT_NAMES[2], choosy: 1.0, leaning: [1.0, 2.5, 1.0, 1.0, 1.0, 1.0] },
        Self { name: BOT_NAMES[3], choosy: 6.0, leaning: [2.5, 1.0, 1.0, 1.0, 1.0, 0.8] },
        Self { name: BOT_NAMES[4], choosy: 1.0, leaning: [0.25, 1.0, 2.5, 0.4, 0.3, 0.5] },
        Self { name: BOT_NAMES[5], choosy: 1.0, leaning: [1.0, 1.0, 0.3, 2.2, 3.0, 1.2] },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|regular| regular.name.eq_ignore_ascii_case(name))
    }

    /// The move of the bot whose turn it is, in its own character.
    pub fn move_at(table: &Holdem, rng: &mut GameRng) -> Option<Move> {
        let sight = Sight::of_the_actor(table)?;
        // A large tournament has more than one of each, as "Dutch (2)".
        let regular = Self::named(sight.me()?.name.split(' ').next()?)?;
        Some(regular.decide(Policy::shipped().ok()?, &sight, rng).play)
    }

    pub fn decide(self, policy: &Policy, sight: &Sight, rng: &mut GameRng) -> Decision {
        match sight.fits_policy().then(|| self.by_policy(policy, sight, rng)).flatten() {
            Some(play) => Decision { play, source: Source::Policy },
            None => Decision { play: Holdem::bot_move(&sight.view, rng), source: Source::Other },
        }
    }

    fn by_policy(self, policy: &Policy, sight: &Sight, rng: &mut GameRng) -> Option<Move> {
        let betting = sight.betting();
        let situation = Readings::of(&betting).pick(rng);
        let key = Key { situation, bucket: Texture::of(&sight.view.board).bucket(sight.hole) };
        let chances = self.chances(policy, key)?;
        let choice = Choice::ALL.choose_weighted(rng, |&choice| chances[choice as usize]).ok()?;
        Some(choice.as_move(&betting))
    }

    /// How often this regular makes each choice, where the policy has the key.
    pub fn chances(self, policy: &Policy, key: Key) -> Option<PerChoice> {
        let weights = policy.weights(key)?;
        let mut leaned: PerChoice = std::array::from_fn(|at| weights[at] * self.leaning[at]);
        if key.situation.street() == Street::Preflop {
            leaned[Choice::Fold as usize] *= self.choosy;
        }
        let total: f32 = leaned.iter().sum();
        Some(leaned.map(|weight| weight / total))
    }
}
