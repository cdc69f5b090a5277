//! A tournament's row. Only an [`Access::Write`](super::Access) changes one.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{ClubId, CommandId, TournamentId},
    protocol::TournamentStatus,
    stored::Format,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

/// The columns that are set once.
pub struct NewTournament {
    pub club: Option<ClubId>,
    pub owner: PlayerId,
    pub command_id: Option<CommandId>,
    pub name: String,
    pub private: bool,
    pub game: Game,
    pub buy_in: Chips,
    pub own_chips: bool,
    pub entrants: Option<u32>,
    pub now: Timestamp,
}

/// The columns that every change writes.
pub struct TournamentListing {
    pub status: TournamentStatus,
    pub starts_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    pub entry_count: u32,
    pub left: u32,
    pub level: u32,
    pub registration_open: bool,
    pub prize_pool: Chips,
    pub winner: Option<String>,
    pub wake_at: Option<Timestamp>,
    pub ticked_at: Option<Timestamp>,
    pub state: (Format, String),
    pub director: (Format, Vec<u8>),
}

pub struct StoredTournament {
    pub id: TournamentId,
    pub ticked_at: Option<Timestamp>,
    pub format: Format,
    pub state: String,
    pub director_format: Format,
    pub director: Vec<u8>,
}

from_row!(StoredTournament { id, ticked_at, format, state, director_format, director });

impl Db<'_, '_> {
    pub async fn tournament(
        &mut self,
        id: TournamentId,
    ) -> Result<Option<StoredTournament>, StoreError> {
        self.first("SELECT * FROM tournaments WHERE id = $1", &[&id]).await
    }

    /// Every change to what is shown of it changes this.
    pub async fn tournament_version(
        &mut self,
        id: TournamentId,
    ) -> Result<Option<i64>, StoreError> {
        self.first("SELECT version FROM tournaments WHERE id = $1", &[&id]).await
    }

    /// Follow it with [`update_tournament`](Self::update_tournament), in the same transaction.
    #[rustfmt::skip]
    pub async fn insert_tournament(&mut self, id: TournamentId, new: &NewTournament) -> Result<(), StoreError> {
        let command_id = new.command_id.clone().map(|id| id.0);
        self.execute(
            "INSERT INTO tournaments (id, club_id, owner_id, command_id, created_at, name, private,
                 game, buyin, own_chips, entrants, version, status, entry_count, players_left, level,
                 registration_open, prize_pool, wake_at, format, state, director_format, director)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, 'registering', 0, 0, 0, 1, 0,
                 $5, 0, '', 0, $12)",
            &[
                &id, &new.club, &new.owner, &command_id, &new.now, &new.name, &new.private,
                &new.game, &new.buy_in, &new.own_chips, &new.entrants, &Vec::<u8>::new(),
            ],
        )
        .await?;
        Ok(())
    }

    #[rustfmt::skip]
    pub async fn update_tournament(&mut self, id: TournamentId, row: &TournamentListing) -> Result<(), StoreError> {
        self.execute(
            "UPDATE tournaments SET version = version + 1, status = $2, starts_at = $3, ended_at = $4,
                 entry_count = $5, players_left = $6, level = $7, registration_open = $8,
                 prize_pool = $9, winner = $10, wake_at = $11, ticked_at = $12, format = $13,
                 state = $14, director_format = $15, director = $16
             WHERE id = $1",
            &[
                &id, &row.status, &row.starts_at, &row.ended_at, &row.entry_count, &row.left,
                &row.level, &row.registration_open, &row.prize_pool, &row.winner, &row.wake_at,
                &row.ticked_at, &row.state.0, &row.state.1, &row.director.0, &row.director.1,
            ],
        )
        .await?;
        Ok(())
    }

    pub async fn tournament_planned_by(
        &mut self,
        owner: PlayerId,
        command: &CommandId,
    ) -> Result<Option<TournamentId>, StoreError> {
        let sql = "SELECT id FROM tournaments WHERE owner_id = $1 AND command_id = $2
                   ORDER BY created_at DESC LIMIT 1";
        self.first(sql, &[&owner, &command.0]).await
    }

    pub async fn live_tournaments_owned(&mut self, owner: PlayerId) -> Result<u32, StoreError> {
        let sql = "SELECT COUNT(*) FROM tournaments WHERE owner_id = $1 AND wake_at IS NOT NULL";
        self.one(sql, &[&owner]).await
    }

    /// Those that have something to do, each with no time, and those whose clocks are running,
    /// each with its `ticked_at`.
    pub async fn restless_tournaments(
        &mut self,
        now: Timestamp,
    ) -> Result<Vec<(TournamentId, Option<Timestamp>)>, StoreError> {
        self.all(
            "SELECT id, CASE WHEN wake_at > $1 THEN ticked_at END FROM tournaments
             WHERE wake_at IS NOT NULL AND (wake_at <= $1 OR ticked_at IS NOT NULL)
             UNION SELECT tournament_id, NULL FROM tournament_reports
             UNION SELECT tournament_id, NULL FROM tournament_players AS entrant
             WHERE called + renamed > 0 AND (renamed = 1 OR EXISTS (
                 SELECT 1 FROM players WHERE id = entrant.player_id AND banned = 0
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player_id = entrant.player_id)))
             ORDER BY 1",
            &[&now],
        )
        .await
    }

    /// Notes that a server is up, for the clocks that were last seen running after `since`.
    pub async fn tick_tournaments(
        &mut self,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournaments SET ticked_at = $2
                   WHERE wake_at IS NOT NULL AND ticked_at > $1 AND ticked_at < $2";
        self.execute(sql, &[&since, &now]).await.map(drop)
    }

    /// Tells whoever watches a club's live tournaments that the club has changed.
    pub async fn stir_tournaments_of(&mut self, club: ClubId) -> Result<(), StoreError> {
        let sql =
            "UPDATE tournaments SET version = version + 1 WHERE club_id = $1 AND ended_at IS NULL";
        self.execute(sql, &[&club]).await.map(drop)
    }
}
