//! What is kept of a tournament's people outside its director, to be found by player.

use pete_shared::{chips::Chips, ids::TournamentId, time::Timestamp};

use super::{Db, StoreError};
use crate::model::PlayerId;

type Entered = (TournamentId, PlayerId);

impl Db<'_, '_> {
    /// They have an entry in play, under this name and its likeness.
    pub async fn add_entrant(
        &mut self,
        (tournament, player): Entered,
        (name, likeness): (String, String),
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO tournament_players
                 (tournament_id, player_id, name, likeness, playing, staked, called, renamed)
             VALUES ($1, $2, $3, $4, 1, 0, 0, 0)
             ON CONFLICT (tournament_id, player_id) DO UPDATE SET name = $3, likeness = $4, playing = 1",
            &[&tournament, &player, &name, &likeness],
        )
        .await?;
        Ok(())
    }

    pub async fn rename_entrant(
        &mut self,
        (tournament, player): Entered,
        (name, likeness): (String, String),
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournament_players SET name = $3, likeness = $4, renamed = 0
                   WHERE tournament_id = $1 AND player_id = $2";
        self.execute(sql, &[&tournament, &player, &name, &likeness]).await.map(drop)
    }

    pub async fn drop_entrant(&mut self, (tournament, player): Entered) -> Result<(), StoreError> {
        let sql = "DELETE FROM tournament_players WHERE tournament_id = $1 AND player_id = $2";
        self.execute(sql, &[&tournament, &player]).await.map(drop)
    }

    pub async fn retire_entrant(
        &mut self,
        (tournament, player): Entered,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournament_players SET playing = 0, called = 0
                   WHERE tournament_id = $1 AND player_id = $2";
        self.execute(sql, &[&tournament, &player]).await.map(drop)
    }

    pub async fn add_stake(
        &mut self,
        (tournament, player): Entered,
        by: i64,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournament_players SET staked = staked + $3
                   WHERE tournament_id = $1 AND player_id = $2";
        self.execute(sql, &[&tournament, &player, &by]).await.map(drop)
    }

    pub async fn set_called(
        &mut self,
        (tournament, player): Entered,
        called: bool,
    ) -> Result<(), StoreError> {
        let sql =
            "UPDATE tournament_players SET called = $3 WHERE tournament_id = $1 AND player_id = $2";
        self.execute(sql, &[&tournament, &player, &called]).await.map(drop)
    }

    /// The other entrants' names whose likeness begins with this one.
    pub async fn namesakes(
        &mut self,
        (tournament, player): Entered,
        likeness: String,
    ) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT name FROM tournament_players WHERE tournament_id = $1 AND player_id <> $2
                   AND SUBSTR(likeness, 1, LENGTH($3)) = $3";
        self.all(sql, &[&tournament, &player, &likeness]).await
    }

    /// Whether they are in no game, and not banned.
    pub async fn is_free_to_sit(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM players WHERE id = $1 AND banned = 0
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = $1)";
        self.one(sql, &[&player]).await
    }

    /// Those who have been called to their chairs, or renamed. The renamed come with their names.
    pub async fn entrants_to_tend(
        &mut self,
        tournament: TournamentId,
    ) -> Result<Vec<(PlayerId, Option<String>)>, StoreError> {
        let sql = "SELECT id, CASE WHEN renamed = 1 THEN players.name END
                   FROM tournament_players JOIN players ON id = player_id
                   WHERE tournament_id = $1 AND called + renamed > 0 AND (renamed = 1
                       OR (banned = 0 AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player_id = id)))
                   ORDER BY id";
        self.all(sql, &[&tournament]).await
    }

    pub(super) async fn note_renamed_entrant(
        &mut self,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournament_players SET renamed = 1 WHERE player_id = $1
                   AND tournament_id IN (SELECT id FROM tournaments WHERE wake_at IS NOT NULL)";
        self.execute(sql, &[&player]).await.map(drop)
    }

    /// A few of those that they have entered, and that were not over by `since`. Running ones
    /// come first.
    pub async fn tournaments_entered(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let sql = "SELECT id FROM tournament_players JOIN tournaments ON id = tournament_id
                   WHERE player_id = $1 AND (ended_at IS NULL OR ended_at > $2)
                   ORDER BY playing DESC, status DESC, COALESCE(-ended_at, starts_at, created_at), id
                   LIMIT 10";
        self.all(sql, &[&player, &since]).await
    }

    pub(super) async fn staked_in_tournaments(
        &mut self,
        player: PlayerId,
    ) -> Result<Chips, StoreError> {
        let sql = "SELECT CAST(COALESCE(SUM(staked), 0) AS BIGINT) FROM tournament_players
                   WHERE player_id = $1";
        self.one(sql, &[&player]).await
    }
}
