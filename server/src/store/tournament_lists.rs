//! Lists of tournaments.

use pete_shared::{ids::ClubId, protocol::TournamentSummary};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

#[rustfmt::skip]
from_row!(TournamentSummary {
    id, name, game, status, buyin, own_chips, starts_at_ms, ended_ms, club_name, entrants,
    entry_count, left, level, registration_open, prize_pool, winner, entered
});

/// `$1` is the caller, if there is one.
macro_rules! tournaments {
    ($($part:literal),+) => {
        concat!(
            r#"SELECT tournaments.id, tournaments.name, game, status, buyin, own_chips, entrants,
                   starts_at AS starts_at_ms, ended_at AS ended_ms, clubs.name AS club_name,
                   entry_count, players_left AS "left", level, registration_open, prize_pool, winner,
                   (SELECT COUNT(*) FROM tournament_players
                    WHERE tournament_id = tournaments.id AND player_id = $1) AS entered
               FROM tournaments LEFT JOIN clubs ON clubs.id = club_id WHERE "#,
            $($part),+
        )
    };
}

macro_rules! live_and_past {
    ($which:literal) => {
        [
            tournaments!(
                $which,
                " AND wake_at IS NOT NULL
                 ORDER BY status DESC, COALESCE(starts_at, tournaments.created_at), tournaments.id
                 LIMIT 200"
            ),
            tournaments!($which, " AND ended_at IS NOT NULL ORDER BY ended_at DESC, tournaments.id LIMIT 10"),
        ]
    };
}

impl Db<'_, '_> {
    /// Those that anyone may find.
    pub async fn public_tournaments(
        &mut self,
        by: Option<PlayerId>,
    ) -> Result<Vec<TournamentSummary>, StoreError> {
        let [live, past] = live_and_past!("private = 0 AND COALESCE(approve, 0) = 0");
        Ok([self.all(live, &[&by]).await?, self.all(past, &[&by]).await?].concat())
    }

    /// Those that they planned or entered, and their clubs'.
    pub async fn tournaments_of(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<TournamentSummary>, StoreError> {
        let [live, past] = live_and_past!(
            "tournaments.id IN (
                 SELECT tournament_id FROM tournament_players WHERE player_id = $1
                 UNION SELECT own.id FROM tournaments AS own WHERE own.owner_id = $1
                 UNION SELECT theirs.id FROM club_members JOIN tournaments AS theirs USING (club_id)
                 WHERE player_id = $1 AND role <> 'applicant')"
        );
        Ok([self.all(live, &[&player]).await?, self.all(past, &[&player]).await?].concat())
    }

    pub async fn club_tournaments(
        &mut self,
        club: ClubId,
        by: Option<PlayerId>,
    ) -> Result<Vec<TournamentSummary>, StoreError> {
        let [live, past] = live_and_past!("club_id = $2");
        Ok([self.all(live, &[&by, &club]).await?, self.all(past, &[&by, &club]).await?].concat())
    }

    /// For admins.
    pub async fn live_tournaments(&mut self) -> Result<Vec<TournamentSummary>, StoreError> {
        let [live, _] = live_and_past!("1 = 1");
        self.all(live, &[&None::<PlayerId>]).await
    }
}
