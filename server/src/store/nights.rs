//! A night's row, its guests and its tables. Only an [`Access::Write`](super::Access) changes one.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{ClubId, CommandId, NightId, TableId},
    protocol::{Net, NightStatus},
    stored::Format,
    time::Timestamp,
};

use super::{Db, StoreError, StoredTable, columns::from_row};
use crate::model::PlayerId;

/// The columns that are set once.
pub struct NewNight {
    pub club: Option<ClubId>,
    pub owner: PlayerId,
    pub command_id: Option<CommandId>,
    pub now: Timestamp,
}

/// The columns that every change writes.
pub struct NightListing {
    pub name: String,
    pub game: Game,
    pub tier: String,
    pub status: NightStatus,
    pub starts_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    pub weekly: bool,
    pub headcount: u32,
    pub winner: Option<(PlayerId, Net)>,
    pub wake_at: Option<Timestamp>,
    pub format: Format,
    pub state: String,
}

pub struct StoredNight {
    pub id: NightId,
    pub format: Format,
    pub state: String,
}
from_row!(StoredNight { id, format, state });

/// What is known of a night's guest from outside it.
pub struct GuestRow {
    pub player_id: PlayerId,
    pub name: String,
    pub banned: bool,
    pub in_game: bool,
    /// The stack that they last got up with.
    pub left_with: Option<Chips>,
}
from_row!(GuestRow { player_id, name, banned, in_game, left_with });

impl Db<'_, '_> {
    pub async fn night(&mut self, id: NightId) -> Result<Option<StoredNight>, StoreError> {
        self.first("SELECT id, format, state FROM nights WHERE id = $1", &[&id]).await
    }

    /// Its version and the sum of its tables'. Every change to any of them changes this.
    pub async fn night_edition(&mut self, id: NightId) -> Result<Option<(i64, i64)>, StoreError> {
        let sql = "SELECT version, (SELECT CAST(COALESCE(SUM(tables.version), 0) AS BIGINT)
                       FROM tables WHERE night_id = $1)
                   FROM nights WHERE id = $1";
        self.first(sql, &[&id]).await
    }

    #[rustfmt::skip]
    pub async fn insert_night(
        &mut self,
        id: NightId,
        new: &NewNight,
        row: &NightListing,
    ) -> Result<(), StoreError> {
        let command_id = new.command_id.clone().map(|id| id.0);
        self.execute(
            "INSERT INTO nights (id, club_id, season, owner_id, command_id, created_at, version, name,
                 game, tier, status, starts_at, weekly, headcount, wake_at, format, state)
             VALUES ($1, $2, (SELECT season FROM clubs WHERE id = $2), $3, $4, $5, 1, $6, $7, $8, $9,
                 $10, $11, $12, $13, $14, $15)",
            &[
                &id, &new.club, &new.owner, &command_id, &new.now, &row.name, &row.game, &row.tier,
                &row.status, &row.starts_at, &row.weekly, &row.headcount, &row.wake_at, &row.format,
                &row.state,
            ],
        )
        .await?;
        Ok(())
    }

    #[rustfmt::skip]
    pub async fn update_night(&mut self, id: NightId, row: &NightListing) -> Result<(), StoreError> {
        let (winner, net) = row.winner.unzip();
        self.execute(
            "UPDATE nights SET version = version + 1, name = $2, tier = $3, status = $4,
                 starts_at = $5, ended_at = $6, weekly = $7, headcount = $8, winner_id = $9,
                 winner_net = $10, wake_at = $11, format = $12, state = $13
             WHERE id = $1",
            &[
                &id, &row.name, &row.tier, &row.status, &row.starts_at, &row.ended_at, &row.weekly,
                &row.headcount, &winner, &net, &row.wake_at, &row.format, &row.state,
            ],
        )
        .await?;
        Ok(())
    }

    pub async fn night_planned_by(
        &mut self,
        owner: PlayerId,
        command: &CommandId,
    ) -> Result<Option<NightId>, StoreError> {
        let sql = "SELECT id FROM nights WHERE owner_id = $1 AND command_id = $2
                   ORDER BY created_at DESC LIMIT 1";
        self.first(sql, &[&owner, &command.0]).await
    }

    pub async fn live_nights_owned(&mut self, owner: PlayerId) -> Result<u32, StoreError> {
        let sql = "SELECT COUNT(*) FROM nights WHERE owner_id = $1 AND wake_at IS NOT NULL";
        self.one(sql, &[&owner]).await
    }

    pub async fn due_nights(&mut self, now: Timestamp) -> Result<Vec<NightId>, StoreError> {
        self.all("SELECT id FROM nights WHERE wake_at <= $1 ORDER BY wake_at, id", &[&now]).await
    }

    /// Has a live night look at its tables again.
    pub async fn wake_night(&mut self, id: NightId, now: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE nights SET wake_at = $2 WHERE id = $1 AND wake_at > $2";
        self.execute(sql, &[&id, &now]).await.map(drop)
    }

    /// Has a club's live nights look at it again.
    pub async fn wake_nights_of(&mut self, club: ClubId, now: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE nights SET wake_at = $2, version = version + 1
                   WHERE club_id = $1 AND ended_at IS NULL";
        self.execute(sql, &[&club, &now]).await.map(drop)
    }

    /// Tells whoever watches a player's live nights that the player has changed.
    pub async fn stir_nights_of(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "UPDATE nights SET version = version + 1 WHERE wake_at IS NOT NULL
                   AND id IN (SELECT night_id FROM night_guests WHERE player_id = $1)";
        self.execute(sql, &[&player]).await.map(drop)
    }

    pub async fn add_guest(&mut self, night: NightId, player: PlayerId) -> Result<(), StoreError> {
        let sql = "INSERT INTO night_guests (night_id, player_id, named)
                   SELECT $1, $2, COALESCE(MAX(named), 0) + 1 FROM night_guests WHERE night_id = $1
                   ON CONFLICT DO NOTHING";
        self.execute(sql, &[&night, &player]).await.map(drop)
    }

    /// Puts a player after any namesake at each of their nights.
    pub(super) async fn name_guest_last(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let sql =
            "UPDATE night_guests SET named = (SELECT MAX(named) + 1 FROM night_guests AS other
                       WHERE other.night_id = night_guests.night_id)
                   WHERE player_id = $1";
        self.execute(sql, &[&player]).await.map(drop)
    }

    /// In the order that they came by their names there.
    pub async fn guests(&mut self, night: NightId) -> Result<Vec<GuestRow>, StoreError> {
        self.all(
            "SELECT players.id AS player_id, name, banned,
                 (SELECT COUNT(*) FROM seats WHERE seats.player_id = players.id) AS in_game,
                 (SELECT -amount FROM night_ledger AS line
                  WHERE line.night_id = $1 AND line.player_id = players.id
                    AND reason IN ('get_up', 'impound')
                  ORDER BY line.id DESC LIMIT 1) AS left_with
             FROM night_guests JOIN players ON players.id = night_guests.player_id
             WHERE night_guests.night_id = $1 ORDER BY named, players.id",
            &[&night],
        )
        .await
    }

    /// Its live and impounded tables.
    pub async fn tables_at(&mut self, night: NightId) -> Result<Vec<StoredTable>, StoreError> {
        let sql = "SELECT * FROM tables WHERE night_id = $1 AND status <> 'settled'
                   ORDER BY created_at, id";
        self.all(sql, &[&night]).await
    }

    /// Keeps other nodes from stepping a night's tables until the transaction ends.
    pub async fn lock_tables_at(&mut self, night: NightId) -> Result<(), StoreError> {
        if !self.is_postgres() {
            return Ok(());
        }
        let sql = "SELECT id FROM tables WHERE night_id = $1 AND status <> 'settled'";
        let tables: Vec<TableId> = self.all(sql, &[&night]).await?;
        self.lock_tables(tables.into_iter()).await
    }

    /// When any table of the night last made a step.
    pub async fn last_step_at(&mut self, night: NightId) -> Result<Timestamp, StoreError> {
        let sql = "SELECT COALESCE(MAX(active_at), 0) FROM tables WHERE night_id = $1";
        self.one(sql, &[&night]).await
    }

    pub async fn has_plays(&mut self, night: NightId) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM (SELECT 1 FROM plays WHERE night_id = $1 LIMIT 1) AS found";
        self.one(sql, &[&night]).await
    }
}
