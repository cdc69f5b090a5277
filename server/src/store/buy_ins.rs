//! What each person has brought to a table and taken from it.

use pete_shared::{chips::Chips, ids::TableId};

use super::{Db, StoreError, columns::from_row};
use crate::model::{
    LedgerAccount::{Table, Wallet},
    PlayerId, Transfer,
};

pub struct BuyInRow {
    pub player_id: PlayerId,
    pub name: String,
    pub bought_in: Chips,
    pub cashed_out: Chips,
    /// `None` once they have left.
    pub checkpoint: Option<Chips>,
}
from_row!(BuyInRow { player_id, name, bought_in, cashed_out, checkpoint });

impl Db<'_, '_> {
    /// Counts a transfer, if it is between a wallet and a table.
    pub async fn tally_buy_in(&mut self, transfer: Transfer) -> Result<(), StoreError> {
        let (table, player, bought_in, cashed_out) = match (transfer.debit, transfer.credit) {
            (Wallet(player), Table(table)) => (table, player, transfer.amount, Chips::ZERO),
            (Table(table), Wallet(player)) => (table, player, Chips::ZERO, transfer.amount),
            _ => return Ok(()),
        };
        self.execute(
            "INSERT INTO buy_ins (table_id, player_id, bought_in, cashed_out) VALUES ($1, $2, $3, $4)
             ON CONFLICT (table_id, player_id)
             DO UPDATE SET bought_in = buy_ins.bought_in + $3, cashed_out = buy_ins.cashed_out + $4",
            &[&table, &player, &bought_in, &cashed_out],
        )
        .await?;
        Ok(())
    }

    pub async fn buy_ins(&mut self, table: TableId) -> Result<Vec<BuyInRow>, StoreError> {
        self.all(
            "SELECT sums.player_id, name, bought_in, cashed_out, checkpoint FROM (
                 SELECT player_id, bought_in, cashed_out FROM buy_ins WHERE table_id = $1
                 UNION ALL
                 SELECT player_id, CAST(SUM(CASE WHEN amount > 0 THEN amount ELSE 0 END) AS BIGINT),
                     CAST(SUM(CASE WHEN amount < 0 THEN -amount ELSE 0 END) AS BIGINT)
                 FROM night_ledger WHERE table_id = $1 GROUP BY player_id
             ) AS sums
             JOIN players ON id = sums.player_id
             LEFT JOIN seats ON seats.player_id = id AND seats.table_id = $1 ORDER BY id",
            &[&table],
        )
        .await
    }

    pub async fn rake_at(&mut self, table: TableId) -> Result<Chips, StoreError> {
        let sql = "SELECT CAST(COALESCE(SUM(rake), 0) AS BIGINT) FROM plays WHERE table_id = $1";
        self.one(sql, &[&table]).await
    }
}
