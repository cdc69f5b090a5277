//! Each player's latest round, and the seed of their next.

use pete_shared::{
    chips::Chips,
    ids::Decision,
    protocol::{AnyGame, Net},
    round::{Payout, RoundKind},
    seed::Seed,
    stored::Format,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row, standings::Tally};
use crate::model::{LedgerAccount, PlayerId};

pub struct StoredRound {
    pub player_id: PlayerId,
    pub game: RoundKind,
    pub decision: Decision,
    pub stake: Chips,
    /// `None` once the round is over.
    pub wake_at: Option<Timestamp>,
    pub format: Format,
    pub state: Vec<u8>,
}
from_row!(StoredRound { player_id, game, decision, stake, wake_at, format, state });

/// How a round ended, for `plays`.
pub struct RoundPlay {
    pub payout: Payout,
    pub outcome: &'static str,
    pub details: serde_json::Value,
}

impl Db<'_, '_> {
    pub async fn round(&mut self, player: PlayerId) -> Result<Option<StoredRound>, StoreError> {
        self.first("SELECT * FROM rounds WHERE player_id = $1", &[&player]).await
    }

    pub async fn running_rounds(
        &mut self,
        game: RoundKind,
    ) -> Result<Vec<StoredRound>, StoreError> {
        self.all("SELECT * FROM rounds WHERE wake_at >= 0 AND game = $1", &[&game]).await
    }

    pub async fn due_rounds(&mut self, now: Timestamp) -> Result<Vec<PlayerId>, StoreError> {
        self.all("SELECT player_id FROM rounds WHERE wake_at <= $1 ORDER BY wake_at", &[&now]).await
    }

    pub async fn save_round(&mut self, round: &StoredRound) -> Result<(), StoreError> {
        let StoredRound { player_id, game, decision, stake, wake_at, format, state } = round;
        self.execute(
            "INSERT INTO rounds (player_id, game, decision, stake, wake_at, format, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (player_id) DO UPDATE
             SET game = $2, decision = $3, stake = $4, wake_at = $5, format = $6, state = $7",
            &[player_id, game, decision, stake, wake_at, format, state],
        )
        .await?;
        Ok(())
    }

    /// Call once the payout is in the wallet.
    #[rustfmt::skip]
    pub async fn record_round(
        &mut self,
        round: &StoredRound,
        play: &RoundPlay,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let net = play.payout.paid.signed() - round.stake.signed();
        let house_win = if round.game.is_beatable() { net } else { 0 };
        self.execute(
            "INSERT INTO plays (player_id, game_type, bet_amount, winnings, rake, outcome, details,
                 created_at, house_win, balance_after)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $10,
                 (SELECT balance FROM accounts WHERE id = $9))",
            &[
                &round.player_id, &round.game, &round.stake, &play.payout.paid, &play.payout.rake,
                &play.outcome.to_owned(), &play.details.to_string(), &now,
                &LedgerAccount::Wallet(round.player_id), &house_win,
            ],
        )
        .await?;
        let (player, game) = (round.player_id, AnyGame::Round(round.game));
        self.tally_plays(&[Tally { player, game, net: Net(net), from_people: Net(0), now }]).await
    }

    /// The `details` of the player's last round of this game.
    pub async fn last_play(
        &mut self,
        player: PlayerId,
        game: RoundKind,
    ) -> Result<Option<String>, StoreError> {
        self.first(
            "SELECT details FROM plays WHERE player_id = $1 AND game_type = $2
             ORDER BY created_at DESC, id DESC LIMIT 1",
            &[&player, &game],
        )
        .await
    }

    pub async fn next_seed(&mut self, player: PlayerId) -> Result<Seed, StoreError> {
        self.one("SELECT next_seed FROM players WHERE id = $1", &[&player]).await
    }

    pub async fn set_next_seed(&mut self, player: PlayerId, seed: Seed) -> Result<(), StoreError> {
        self.execute("UPDATE players SET next_seed = $2 WHERE id = $1", &[&player, &seed]).await?;
        Ok(())
    }
}
