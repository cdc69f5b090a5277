//! A club's seasons, and their standings.

use pete_shared::{
    ids::{ClubId, NightId, SeasonNo},
    protocol::Net,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

pub struct SeasonRow {
    pub number: SeasonNo,
    pub name: String,
    pub started_at: Timestamp,
    pub closed_at: Option<Timestamp>,
}
from_row!(SeasonRow { number, name, started_at, closed_at });

pub struct SeasonResult {
    pub player_id: PlayerId,
    pub name: String,
    pub rank: u32,
    pub nights: u32,
    pub net: Net,
    pub net_bb_tenths: Net,
    pub tournaments: u32,
    pub points: u32,
    pub games_won: u32,
}
#[rustfmt::skip]
from_row!(SeasonResult {
    player_id, name, rank, nights, net, net_bb_tenths, tournaments, points, games_won
});

impl Db<'_, '_> {
    pub async fn seasons(&mut self, club: ClubId) -> Result<Vec<SeasonRow>, StoreError> {
        self.all("SELECT * FROM club_seasons WHERE club_id = $1 ORDER BY number", &[&club]).await
    }

    /// Closes the season before. The nights that are not over count towards the new one.
    pub async fn start_season(
        &mut self,
        (club, number): (ClubId, SeasonNo),
        name: String,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let close =
            "UPDATE club_seasons SET closed_at = $2 WHERE club_id = $1 AND closed_at IS NULL";
        self.execute(close, &[&club, &now]).await?;
        let open =
            "INSERT INTO club_seasons (club_id, number, name, started_at) VALUES ($1, $2, $3, $4)";
        self.execute(open, &[&club, &number, &name, &now]).await?;
        let carry = "UPDATE nights SET season = $2 WHERE club_id = $1 AND ended_at IS NULL";
        self.execute(carry, &[&club, &number]).await.map(drop)
    }

    /// Adds one person's night to its season, if it is a club's.
    pub async fn count_in_season(
        &mut self,
        (night, player): (NightId, PlayerId),
        (net, net_bb_tenths): (Net, Net),
        (points, games_won): (u32, u32),
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO season_standings AS kept
                 (club_id, season, player_id, nights, net, net_bb_tenths, points, games_won)
             SELECT club_id, season, $2, 1, $3, $4, $5, $6 FROM nights
             WHERE id = $1 AND club_id IS NOT NULL
             ON CONFLICT (club_id, season, player_id) DO UPDATE SET nights = kept.nights + 1,
                 net = kept.net + $3, net_bb_tenths = kept.net_bb_tenths + $4,
                 points = kept.points + $5, games_won = kept.games_won + $6",
            &[&night, &player, &net, &net_bb_tenths, &points, &games_won],
        )
        .await?;
        Ok(())
    }

    /// Adds one person's tournament to the club's open season.
    pub async fn score_in_season(
        &mut self,
        (club, player): (ClubId, PlayerId),
        points: u32,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO season_standings AS kept
                 (club_id, season, player_id, nights, net, net_bb_tenths, tournaments, points)
             SELECT id, season, $2, 0, 0, 0, 1, $3 FROM clubs WHERE id = $1
             ON CONFLICT (club_id, season, player_id) DO UPDATE
             SET tournaments = kept.tournaments + 1, points = kept.points + $3",
            &[&club, &player, &points],
        )
        .await?;
        Ok(())
    }

    pub async fn season_results(
        &mut self,
        club: ClubId,
        season: SeasonNo,
    ) -> Result<Vec<SeasonResult>, StoreError> {
        self.all(
            "SELECT player_id, name, RANK() OVER (ORDER BY net DESC, points DESC) AS rank, nights,
                 net, net_bb_tenths, tournaments, points, games_won
             FROM season_standings JOIN players ON id = player_id
             WHERE club_id = $1 AND season = $2 ORDER BY net DESC, points DESC, player_id",
            &[&club, &season],
        )
        .await
    }
}
