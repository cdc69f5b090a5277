//! What a tournament's tables write for its director, and the chips that they hold.

use pete_shared::{
    chips::Chips,
    codec,
    ids::{TableId, TournamentId, Version},
    stored::{Format, Stored},
    tournament::Report,
};

use super::{Db, StoreError, StoredTable, columns::from_row, rows::Statement};

#[derive(Clone)]
pub struct TableReport {
    pub tournament: TournamentId,
    pub table: TableId,
    pub report: Report,
}

struct StoredReport {
    table_id: TableId,
    format: Format,
    report: Vec<u8>,
}

from_row!(StoredReport { table_id, format, report });

impl Db<'_, '_> {
    /// Its live and impounded tables.
    pub async fn tables_in(
        &mut self,
        tournament: TournamentId,
    ) -> Result<Vec<StoredTable>, StoreError> {
        let sql =
            "SELECT * FROM tables WHERE tournament_id = $1 AND status <> 'settled' ORDER BY id";
        self.all(sql, &[&tournament]).await
    }

    pub async fn table_versions_in(
        &mut self,
        tournament: TournamentId,
    ) -> Result<Vec<(TableId, Version)>, StoreError> {
        self.all("SELECT id, version FROM tables WHERE tournament_id = $1", &[&tournament]).await
    }

    /// Keeps other nodes from stepping a tournament's tables until the transaction ends.
    pub async fn lock_tables_in(&mut self, tournament: TournamentId) -> Result<(), StoreError> {
        if !self.is_postgres() {
            return Ok(());
        }
        let sql = "SELECT id FROM tables WHERE tournament_id = $1 AND status <> 'settled'";
        let tables: Vec<TableId> = self.all(sql, &[&tournament]).await?;
        self.lock_tables(tables.into_iter()).await
    }

    pub async fn file_reports(&mut self, reports: &[&TableReport]) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO tournament_reports (tournament_id, table_id, format, report) VALUES $ROWS",
        );
        let filed = self.execute_rows(statement, reports, |row, slots| {
            slots.fill([&row.tournament, &row.table, &Report::FORMAT, &codec::encode(&row.report)])
        });
        filed.await.map(drop)
    }

    /// Oldest first.
    pub async fn reports(
        &mut self,
        tournament: TournamentId,
    ) -> Result<Vec<TableReport>, StoreError> {
        let sql = "SELECT * FROM tournament_reports WHERE tournament_id = $1 ORDER BY id";
        let read = |StoredReport { table_id: table, format, report }| {
            let unread = |why| StoreError::failed(&format!("a report of table {table}: {why}"));
            Ok(TableReport {
                tournament,
                table,
                report: Report::read(format, &report).map_err(unread)?,
            })
        };
        self.all(sql, &[&tournament]).await?.into_iter().map(read).collect()
    }

    pub async fn has_reports(&mut self, tournament: TournamentId) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM tournament_reports WHERE tournament_id = $1";
        self.one(sql, &[&tournament]).await
    }

    /// Call with its tables locked since the reports were read, so that none is new.
    pub async fn forget_reports(&mut self, tournament: TournamentId) -> Result<(), StoreError> {
        let sql = "DELETE FROM tournament_reports WHERE tournament_id = $1";
        self.execute(sql, &[&tournament]).await.map(drop)
    }

    pub async fn count_tournament_chips(
        &mut self,
        table: TableId,
        by: i64,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO tournament_chips AS kept (table_id, balance) VALUES ($1, $2)
                   ON CONFLICT (table_id) DO UPDATE SET balance = kept.balance + $2";
        self.execute(sql, &[&table, &by]).await.map(drop)
    }

    pub(super) async fn tournament_chips_at(
        &mut self,
        table: TableId,
    ) -> Result<Chips, StoreError> {
        let sql = "SELECT balance FROM tournament_chips WHERE table_id = $1";
        Ok(self.first(sql, &[&table]).await?.unwrap_or_default())
    }
}
