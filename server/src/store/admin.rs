//! What admins look up, and the record of what they do.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{HandNo, TableId},
    protocol::Status,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};

use super::{Db, Member, StoreError, columns::from_row, tables::live};
use crate::{
    model::{Funding, LedgerAccount, PlayerId},
    plumbing::Census,
};

/// How many acts, plays or lines of chat are read at a time.
pub const PAGE_ROWS: usize = 100;

/// The pattern, for `LIKE … ESCAPE '!'`, of any text that holds `part`.
pub(super) fn holding(part: &str) -> String {
    format!("%{}%", part.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActKind {
    Close,
    Impound,
    Settle,
    EurosMoved,
    EurosNotMoved,
    Give,
    Take,
    Ban,
    Unban,
    Recover,
    CancelTournament,
    /// This and the next are the operator's, who has no account, so the player stands as the admin.
    Appoint,
    Dismiss,
}

/// Something that an admin does.
pub struct Act {
    pub admin: PlayerId,
    pub kind: ActKind,
    pub table: Option<TableId>,
    pub player: Option<PlayerId>,
    pub amount: Option<Chips>,
    pub note: Option<String>,
}

impl Act {
    pub fn new(admin: PlayerId, kind: ActKind) -> Self {
        Self { admin, kind, table: None, player: None, amount: None, note: None }
    }
}

pub struct ActRow {
    pub id: i64,
    pub admin: String,
    pub act: ActKind,
    pub table_id: Option<TableId>,
    /// These two are gone once the table is deleted.
    pub table_name: Option<String>,
    pub host_name: Option<String>,
    pub player_id: Option<PlayerId>,
    pub player: Option<String>,
    pub amount: Option<Chips>,
    pub note: Option<String>,
    pub created_at: Timestamp,
}

pub struct TableLine {
    pub id: TableId,
    pub game: Game,
    pub tier: String,
    pub name: Option<String>,
    pub private: bool,
    pub status: Status,
    pub humans: u8,
    pub seats: u8,
    pub host_name: String,
    pub active_at: Timestamp,
    pub impound_reason: Option<String>,
    pub funding: Funding,
}

/// One game's plays on one UTC day.
pub struct Take {
    pub day: Timestamp,
    pub game_type: String,
    pub plays: i64,
    pub staked: i64,
    pub paid: i64,
    pub rake: i64,
}

pub struct PlayRow {
    pub game_type: String,
    pub table_id: Option<TableId>,
    pub hand_no: Option<HandNo>,
    pub bet_amount: Chips,
    pub winnings: Chips,
    pub rake: Chips,
    pub balance_after: Chips,
    pub outcome: String,
    pub created_at: Timestamp,
}

#[rustfmt::skip]
from_row!(ActRow {
    id, admin, act, table_id, table_name, host_name, player_id, player, amount, note, created_at
});
#[rustfmt::skip]
from_row!(TableLine {
    id, game, tier, name, private, status, humans, seats, host_name, active_at, impound_reason,
    funding
});
from_row!(Take { day, game_type, plays, staked, paid, rake });
#[rustfmt::skip]
from_row!(PlayRow {
    game_type, table_id, hand_no, bet_amount, winnings, rake, balance_after, outcome, created_at
});
from_row!(Census { live_tables, impounded_tables, players_in_games, claimed_escrow, house_chips });

impl Db<'_, '_> {
    /// Call in the transaction of the act itself. Answers its number.
    pub async fn record_act(&mut self, act: &Act, now: Timestamp) -> Result<i64, StoreError> {
        let Act { admin, kind, table, player, amount, note } = act;
        self.one(
            "INSERT INTO admin_acts (admin_id, act, table_id, player_id, amount, note, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
            &[admin, kind, table, player, amount, note, &now],
        )
        .await
    }

    /// A page of those before act `before`, newest first.
    pub async fn acts(
        &mut self,
        player: Option<PlayerId>,
        before: i64,
    ) -> Result<Vec<ActRow>, StoreError> {
        self.all(
            "SELECT a.*, COALESCE(actor.username, actor.name) AS admin, subject.name AS player,
                 tables.name AS table_name, host_name
             FROM admin_acts a JOIN players actor ON actor.id = a.admin_id
               LEFT JOIN players subject ON subject.id = a.player_id
               LEFT JOIN tables ON tables.id = a.table_id
             WHERE a.id < $2 AND (a.player_id = $1 OR $1 IS NULL) ORDER BY a.id DESC LIMIT $3",
            &[&player, &before, &(PAGE_ROWS as i64)],
        )
        .await
    }

    /// Every impounded table, then the 200 live ones with the latest activity.
    pub async fn unsettled_tables(&mut self) -> Result<Vec<TableLine>, StoreError> {
        let mut tables = self.all("SELECT * FROM tables WHERE status = 'impounded'", &[]).await?;
        let live =
            concat!("SELECT * FROM tables WHERE ", live!(), " ORDER BY active_at DESC LIMIT 200");
        tables.extend(self.all(live, &[]).await?);
        Ok(tables)
    }

    /// The 50 with the latest activity, ended ones too, whose name or host's name holds `part`.
    pub async fn find_tables(&mut self, part: &str) -> Result<Vec<TableLine>, StoreError> {
        self.all(
            "SELECT * FROM tables
             WHERE LOWER(name) LIKE LOWER($1) ESCAPE '!' OR LOWER(host_name) LIKE LOWER($1) ESCAPE '!'
             ORDER BY active_at DESC LIMIT 50",
            &[&holding(part)],
        )
        .await
    }

    pub async fn table_line(&mut self, id: TableId) -> Result<Option<TableLine>, StoreError> {
        self.first("SELECT * FROM tables WHERE id = $1", &[&id]).await
    }

    pub async fn take(
        &mut self,
        from: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<Take>, StoreError> {
        self.all(
            "SELECT created_at / 86400000 * 86400000 AS day, game_type, COUNT(*) AS plays,
                 CAST(SUM(bet_amount) AS BIGINT) AS staked, CAST(SUM(winnings) AS BIGINT) AS paid,
                 CAST(SUM(rake) AS BIGINT) AS rake
             FROM plays WHERE created_at >= $1 AND created_at < $2
                 AND night_id IS NULL AND tournament_id IS NULL
             GROUP BY 1, 2 ORDER BY 1 DESC, 2",
            &[&from, &until],
        )
        .await
    }

    pub async fn member(&mut self, id: PlayerId) -> Result<Option<Member>, StoreError> {
        self.first(
            "SELECT id, name, username, vouched, banned, appointed FROM players WHERE id = $1",
            &[&id],
        )
        .await
    }

    /// The newest 50 whose name or username holds `part`.
    pub async fn find_members(&mut self, part: &str) -> Result<Vec<Member>, StoreError> {
        self.all(
            "SELECT id, name, username, vouched, banned, appointed FROM players
             WHERE LOWER(name) LIKE LOWER($1) ESCAPE '!' OR username LIKE LOWER($1) ESCAPE '!'
             ORDER BY id DESC LIMIT 50",
            &[&holding(part)],
        )
        .await
    }

    pub async fn set_banned(&mut self, player: PlayerId, banned: bool) -> Result<(), StoreError> {
        self.execute("UPDATE players SET banned = $2 WHERE id = $1", &[&player, &banned]).await?;
        Ok(())
    }

    pub async fn set_appointed(&mut self, player: PlayerId, is: bool) -> Result<(), StoreError> {
        self.execute("UPDATE players SET appointed = $2 WHERE id = $1", &[&player, &is]).await?;
        Ok(())
    }

    /// A page of them, newest first, after the newest `skip`.
    pub async fn plays_of(
        &mut self,
        player: PlayerId,
        skip: u32,
    ) -> Result<Vec<PlayRow>, StoreError> {
        self.all(
            "SELECT * FROM plays WHERE player_id = $1 AND night_id IS NULL AND tournament_id IS NULL
             ORDER BY created_at DESC, id DESC LIMIT $3 OFFSET $2",
            &[&player, &i64::from(skip), &(PAGE_ROWS as i64)],
        )
        .await
    }

    pub async fn census(&mut self) -> Result<Census, StoreError> {
        self.one(
            concat!(
                "SELECT (SELECT COUNT(*) FROM tables WHERE ",
                live!(),
                ") AS live_tables,
                 (SELECT COUNT(*) FROM tables WHERE status = 'impounded') AS impounded_tables,
                 (SELECT COUNT(*) FROM seats) AS players_in_games,
                 (SELECT COUNT(*) FROM escrow WHERE state = 'claimed') AS claimed_escrow,
                 COALESCE((SELECT balance FROM accounts WHERE id = $1), 0) AS house_chips"
            ),
            &[&LedgerAccount::House],
        )
        .await
    }
}
