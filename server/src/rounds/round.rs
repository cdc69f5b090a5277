//! One player's round, as it is stored.

use bincode::{Decode, Encode};
use pete_shared::{
    codec,
    fair::{ClientSeed, Proof},
    ids::Decision,
    protocol::{ErrorCode, RoundInfo},
    round::RoundEngine,
    seed::Seed,
    stored::{Stored, Unreadable},
    stored_as,
    time::Timestamp,
};

use crate::{
    model::PlayerId,
    store::{StoreError, StoredRound},
};

#[derive(Clone, Encode, Decode)]
pub struct Round {
    pub(super) decision: Decision,
    pub(super) idle_at: Timestamp,
    /// The player's own server seed. A crash bet uses the room's instead.
    pub(super) seed: Option<Seed>,
    pub(super) client_seed: ClientSeed,
    pub(super) engine: RoundEngine,
}

stored_as!(Round = 2, 1 => v1::Round);

/// It is no failure of the database, so it is not counted against this node's health.
pub(super) fn unavailable(why: Unreadable) -> StoreError {
    tracing::error!(%why, "a round cannot be served");
    ErrorCode::Unavailable.because("Your round cannot be read just now. Try again.").into()
}

impl Round {
    pub fn load(stored: &StoredRound) -> Result<Self, Unreadable> {
        let round = Self::read(stored.format, &stored.state)?;
        let kept = (round.engine.game(), round.engine.stake(), round.engine.payout().is_some());
        let agrees = kept == (stored.game, stored.stake, stored.wake_at.is_none());
        agrees.then_some(round).ok_or(Unreadable::Damaged)
    }

    pub(super) fn stored(&self, player_id: PlayerId) -> StoredRound {
        let wake_at =
            self.engine.deadline().map_or(self.idle_at, |deadline| deadline.min(self.idle_at));
        StoredRound {
            player_id,
            game: self.engine.game(),
            decision: self.decision,
            stake: self.engine.stake(),
            wake_at: self.engine.payout().is_none().then_some(wake_at),
            format: Self::FORMAT,
            state: codec::encode(self),
        }
    }

    /// Answers whether the game's own clock had run out.
    pub(super) fn run_clock(&mut self, now: Timestamp) -> bool {
        let expired = self.engine.deadline().is_some_and(|deadline| deadline <= now);
        if expired {
            self.engine.expire();
        }
        expired
    }

    pub fn info(&self) -> RoundInfo {
        let payout = self.engine.payout().map(|payout| payout.paid);
        RoundInfo {
            decision: self.decision,
            stake: self.engine.stake(),
            payout,
            proof: self.seed.map(|seed| Proof::new(seed, &self.client_seed, payout.is_some())),
            view: self.engine.view(),
        }
    }
}

/// In format 1, the game's state had no number of its own.
mod v1 {
    use pete_shared::{
        fair::ClientSeed, ids::Decision, round::v1::RoundEngine, seed::Seed, stored_types,
        time::Timestamp,
    };

    stored_types! {
        pub struct Round = super::Round {
            decision: Decision, idle_at: Timestamp, seed: Option<Seed>, client_seed: ClientSeed,
            engine: RoundEngine,
        };
    }
}
