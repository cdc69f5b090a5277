//! Everything that an audit reads.

use pete_shared::{chips::Chips, ids::TableId};

use super::{
    Db, EscrowTotal, NightBooks, SeatRow, StoreError, StoredRound, StoredTable, TournamentBooks,
    columns::from_row,
};
use crate::model::{LedgerAccount, PlayerId, Reason};

/// The sum of all entries between two accounts for one reason.
pub struct Flow {
    pub debit: LedgerAccount,
    pub credit: LedgerAccount,
    pub reason: Reason,
    pub amount: Chips,
}
from_row!(Flow { debit, credit, reason, amount });

/// The sum of one player's plays at one table, or in rounds.
pub struct PlayTotal {
    pub player_id: PlayerId,
    pub table_id: Option<TableId>,
    pub net: i64,
    pub rake: Chips,
}
from_row!(PlayTotal { player_id, table_id, net, rake });

pub struct Books {
    pub balances: Vec<(LedgerAccount, i64)>,
    pub flows: Vec<Flow>,
    pub plays: Vec<PlayTotal>,
    pub escrow: Vec<EscrowTotal>,
    pub seats: Vec<SeatRow>,
    /// Players whose one seat is taken up by a round.
    pub in_rounds: Vec<PlayerId>,
    /// Running rounds.
    pub rounds: Vec<StoredRound>,
    /// Live and impounded tables.
    pub unsettled: Vec<StoredTable>,
    pub nights: NightBooks,
    pub tournaments: TournamentBooks,
}

impl Db<'_, '_> {
    pub async fn books(&mut self) -> Result<Books, StoreError> {
        let flows = "SELECT debit, credit, reason, CAST(SUM(amount) AS BIGINT) AS amount
                     FROM ledger GROUP BY debit, credit, reason";
        let plays = "SELECT player_id, table_id, CAST(SUM(rake) AS BIGINT) AS rake,
                         CAST(SUM(winnings - bet_amount) AS BIGINT) AS net
                     FROM plays WHERE tournament_id IS NULL GROUP BY table_id, player_id";
        Ok(Books {
            balances: self.all("SELECT id, balance FROM accounts", &[]).await?,
            flows: self.all(flows, &[]).await?,
            plays: self.all(plays, &[]).await?,
            escrow: self.escrow_totals().await?,
            nights: self.night_books().await?,
            tournaments: self.tournament_books().await?,
            seats: self.all("SELECT * FROM seats WHERE table_id IS NOT NULL", &[]).await?,
            in_rounds: self.all("SELECT player_id FROM seats WHERE table_id IS NULL", &[]).await?,
            rounds: self.all("SELECT * FROM rounds WHERE wake_at IS NOT NULL", &[]).await?,
            unsettled: self.all("SELECT * FROM tables WHERE status <> 'settled'", &[]).await?,
        })
    }
}
