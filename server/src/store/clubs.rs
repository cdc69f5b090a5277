//! Clubs and their members.

use pete_shared::{
    ids::{ClubId, CommandId, NightId, SeasonNo, TableId, TournamentId},
    protocol::{ClubName, Felt, NightTerms, Role},
    seed::Seed,
    time::Timestamp,
};
use serde_json::Value;

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

from_row!(ClubName { id, name });

pub struct ClubRow {
    pub id: ClubId,
    pub name: String,
    pub tagline: Option<String>,
    pub felt: Felt,
    pub approve: bool,
    pub season: SeasonNo,
    pub usual: Option<Value>,
}
from_row!(ClubRow { id, name, tagline, felt, approve, season, usual });

pub struct MemberRow {
    pub player_id: PlayerId,
    pub name: String,
    pub role: Role,
    pub calendar_key: String,
}
from_row!(MemberRow { player_id, name, role, calendar_key });

impl Db<'_, '_> {
    pub async fn club(&mut self, id: ClubId) -> Result<Option<ClubRow>, StoreError> {
        self.first("SELECT * FROM clubs WHERE id = $1", &[&id]).await
    }

    pub async fn club_of_night(&mut self, night: NightId) -> Result<Option<ClubRow>, StoreError> {
        let sql =
            "SELECT clubs.* FROM nights JOIN clubs ON clubs.id = club_id WHERE nights.id = $1";
        self.first(sql, &[&night]).await
    }

    pub async fn club_of_tournament(
        &mut self,
        id: TournamentId,
    ) -> Result<Option<ClubRow>, StoreError> {
        let sql = "SELECT clubs.* FROM tournaments JOIN clubs ON clubs.id = club_id
                   WHERE tournaments.id = $1";
        self.first(sql, &[&id]).await
    }

    pub async fn club_of_table(&mut self, table: TableId) -> Result<Option<ClubRow>, StoreError> {
        let sql = "SELECT clubs.* FROM tables LEFT JOIN nights ON nights.id = night_id
                   LEFT JOIN tournaments ON tournaments.id = tournament_id
                   JOIN clubs ON clubs.id = COALESCE(nights.club_id, tournaments.club_id)
                   WHERE tables.id = $1";
        self.first(sql, &[&table]).await
    }

    pub async fn insert_club(
        &mut self,
        ClubRow { id, name, tagline, felt, approve, season, .. }: &ClubRow,
        (founder, command): (PlayerId, Option<CommandId>),
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO clubs (id, name, tagline, felt, approve, season, founder_id, command_id, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            &[id, name, tagline, felt, approve, season, &founder, &command.map(|id| id.0), &now],
        )
        .await?;
        Ok(())
    }

    pub async fn update_club(
        &mut self,
        ClubRow { id, name, tagline, felt, approve, season, .. }: &ClubRow,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE clubs SET name = $2, tagline = $3, felt = $4, approve = $5, season = $6
                   WHERE id = $1";
        self.execute(sql, &[id, name, tagline, felt, approve, season]).await.map(drop)
    }

    pub async fn set_usual(&mut self, club: ClubId, terms: &NightTerms) -> Result<(), StoreError> {
        let sql = "UPDATE clubs SET usual = $2 WHERE id = $1";
        self.execute(sql, &[&club, &serde_json::json!(terms)]).await.map(drop)
    }

    pub async fn club_founded_by(
        &mut self,
        founder: PlayerId,
        command: &CommandId,
    ) -> Result<Option<ClubId>, StoreError> {
        let sql = "SELECT id FROM clubs WHERE founder_id = $1 AND command_id = $2
                   ORDER BY created_at DESC LIMIT 1";
        self.first(sql, &[&founder, &command.0]).await
    }

    pub async fn clubs_owned(&mut self, player: PlayerId) -> Result<u32, StoreError> {
        let sql = "SELECT COUNT(*) FROM club_members WHERE player_id = $1 AND role = 'owner'";
        self.one(sql, &[&player]).await
    }

    /// Those that they are a member of, the latest joined first.
    pub async fn clubs_of(&mut self, player: PlayerId) -> Result<Vec<ClubName>, StoreError> {
        let sql = "SELECT id, name FROM club_members JOIN clubs ON id = club_id
                   WHERE player_id = $1 AND role <> 'applicant'
                   ORDER BY club_members.created_at DESC, id";
        self.all(sql, &[&player]).await
    }

    pub async fn role(
        &mut self,
        club: ClubId,
        player: PlayerId,
    ) -> Result<Option<Role>, StoreError> {
        let sql = "SELECT role FROM club_members WHERE club_id = $1 AND player_id = $2";
        self.first(sql, &[&club, &player]).await
    }

    /// With its applicants, in the order that they came.
    pub async fn club_members(&mut self, club: ClubId) -> Result<Vec<MemberRow>, StoreError> {
        let sql = "SELECT player_id, name, role, calendar_key
                   FROM club_members JOIN players ON id = player_id
                   WHERE club_id = $1 ORDER BY club_members.created_at, id";
        self.all(sql, &[&club]).await
    }

    /// A newcomer's calendar key is made from `seed`.
    pub async fn set_role(
        &mut self,
        (club, player): (ClubId, PlayerId),
        role: Role,
        seed: Seed,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO club_members (club_id, player_id, role, calendar_key, created_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club_id, player_id) DO UPDATE SET role = $3",
            &[&club, &player, &role, &seed.to_hex(), &now],
        )
        .await?;
        Ok(())
    }

    pub async fn drop_member(&mut self, club: ClubId, player: PlayerId) -> Result<(), StoreError> {
        let sql = "DELETE FROM club_members WHERE club_id = $1 AND player_id = $2";
        self.execute(sql, &[&club, &player]).await.map(drop)
    }

    pub async fn calendar_holder(
        &mut self,
        club: ClubId,
        key: &str,
    ) -> Result<Option<PlayerId>, StoreError> {
        // PostgreSQL fails on text with a NUL in it.
        let key: String = key.replace(|c: char| !c.is_ascii_hexdigit(), " ");
        let sql = "SELECT player_id FROM club_members WHERE club_id = $1 AND calendar_key = $2";
        self.first(sql, &[&club, &key]).await
    }

    /// Whether they have a chair at one of the club's nights, or an entry in play in a tournament.
    pub async fn is_seated_in(
        &mut self,
        club: ClubId,
        player: PlayerId,
    ) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM seats JOIN tables ON tables.id = table_id
                   JOIN nights ON nights.id = night_id WHERE club_id = $1 AND player_id = $2";
        let entered =
            "SELECT COUNT(*) FROM tournament_players JOIN tournaments ON id = tournament_id
                       WHERE club_id = $1 AND player_id = $2 AND playing = 1";
        Ok(self.one(sql, &[&club, &player]).await? || self.one(entered, &[&club, &player]).await?)
    }
}
