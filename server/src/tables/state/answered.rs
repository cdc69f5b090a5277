//! The ids of the last few moves that answered a decision.
//!
//! A stored receipt for each would be most of a move's cost. These need none: once forgotten, a
//! repeat still does nothing, because its decision has passed.

use bincode::{Decode, Encode};
use sha2::{Digest, Sha256};

use crate::{
    model::PlayerId,
    store::{FirstOutcome, Receipt},
};

const FOR_EACH_SEAT: usize = 3;

/// The first bytes of two hashes.
#[derive(Clone, Copy, Debug, Encode, Decode)]
pub(super) struct Answer {
    pub player: PlayerId,
    pub id: [u8; 6],
    pub body: [u8; 3],
}

impl Answer {
    fn of(receipt: &Receipt) -> Self {
        Self {
            player: receipt.player,
            id: Sha256::digest(&receipt.id.0).first_chunk().copied().unwrap_or_default(),
            body: receipt.fingerprint.first_chunk().copied().unwrap_or_default(),
        }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub struct Answered {
    pub(super) answers: Vec<Answer>,
}

impl Answered {
    pub fn recall(&self, receipt: &Receipt) -> Option<FirstOutcome> {
        let again = Answer::of(receipt);
        let first =
            self.answers.iter().find(|old| (old.player, old.id) == (again.player, again.id))?;
        Some(if first.body == again.body {
            FirstOutcome::Same(Ok(()))
        } else {
            FirstOutcome::Different
        })
    }

    /// Those who have left keep their places until the room is needed.
    pub fn keep(&mut self, receipt: &Receipt, seats: usize, is_here: impl Fn(PlayerId) -> bool) {
        let oldest_of =
            |who: &dyn Fn(PlayerId) -> bool| self.answers.iter().position(|old| who(old.player));
        let own = self.answers.iter().filter(|old| old.player == receipt.player).count();
        let spent = if own >= FOR_EACH_SEAT {
            oldest_of(&|player| player == receipt.player)
        } else {
            oldest_of(&|player| !is_here(player))
                .filter(|_| self.answers.len() >= FOR_EACH_SEAT * seats)
        };
        spent.map(|at| self.answers.remove(at));
        self.answers.push(Answer::of(receipt));
    }
}
