//! Recomputes the books from the ledger up, and names whatever does not agree.

mod nights;
mod tournaments;

use std::collections::{BTreeMap, BTreeSet};

use pete_shared::{
    chips::Chips,
    ids::TableId,
    protocol::{EscrowKind, Status},
};

use crate::{
    bank::escrow,
    model::{LedgerAccount, NightEntry, PlayerId, Reason},
    rounds::Round,
    store::{Books, Flow, SeatRow, Store, StoreError, StoredTable, queries},
    tables::TableState,
};

#[derive(Debug, Default)]
pub struct Audit {
    pub faults: Vec<String>,
    /// Frozen tables, with the reason. They need an admin, but are no fault in the books.
    pub impounded: Vec<(TableId, String)>,
    pub accounts: usize,
    pub live_tables: usize,
}

/// Reads one consistent snapshot, so it is right while a server is writing.
pub async fn audit(store: &Store) -> Result<Audit, StoreError> {
    Ok(Audit::of(&queries!(store.snapshot, db => db.books().await).await?))
}

/// Sums that should each come to zero, by what they are sums of.
struct Differences<K>(BTreeMap<K, i128>);

impl<K: Ord> Differences<K> {
    fn new() -> Self {
        Self(BTreeMap::new())
    }

    fn add(&mut self, key: K, amount: i64) {
        *self.0.entry(key).or_default() += i128::from(amount);
    }

    fn left(self) -> impl Iterator<Item = (K, i128)> {
        self.0.into_iter().filter(|(_, difference)| *difference != 0)
    }
}

/// A table's totals in the ledger.
#[derive(Default)]
struct Posted {
    balance: i64,
    by_reason: BTreeMap<Reason, Chips>,
    seats: Vec<SeatRow>,
    traded_with: BTreeSet<LedgerAccount>,
}

impl Audit {
    pub(crate) fn of(books: &Books) -> Self {
        let mut audit = Self { accounts: books.balances.len(), ..Self::default() };
        audit.balances(books);
        audit.tables(books);
        audit.rounds(books);
        let open_entries = audit.tournaments(books);
        audit.plays(books, &open_entries);
        audit.escrow(books);
        audit.nights(books);
        audit
    }

    fn balances(&mut self, books: &Books) {
        let total: i128 = books.balances.iter().map(|(_, balance)| i128::from(*balance)).sum();
        if total != 0 {
            self.faults.push(format!("the balances sum to {total}, not zero"));
        }
        let mut drift = Differences::new();
        for &(account, balance) in &books.balances {
            drift.add(account, balance);
            if balance < 0 && !account.may_overdraw() {
                self.faults.push(format!("{account} is overdrawn, at {balance}"));
            }
        }
        for flow in &books.flows {
            if !flow.reason.allows(flow.debit, flow.credit) {
                let Flow { debit, credit, reason, amount } = flow;
                self.faults.push(format!("{amount} went from {debit} to {credit} as {reason:?}"));
            }
            drift.add(flow.credit, -flow.amount.signed());
            drift.add(flow.debit, flow.amount.signed());
        }
        for (account, by) in drift.left() {
            self.faults.push(format!("the balance of {account} differs from its entries by {by}"));
        }
    }

    fn tables(&mut self, books: &Books) {
        let mut posted: BTreeMap<TableId, Posted> = BTreeMap::new();
        for &(account, balance) in &books.balances {
            if let LedgerAccount::Table(id) = account {
                posted.entry(id).or_default().balance = balance;
            }
        }
        for flow in &books.flows {
            if let (LedgerAccount::Table(id), other) | (other, LedgerAccount::Table(id)) =
                (flow.debit, flow.credit)
            {
                let table = posted.entry(id).or_default();
                *table.by_reason.entry(flow.reason).or_default() += flow.amount;
                table.traded_with.insert(other);
            }
        }
        for &NightEntry { table_id, amount, reason, .. } in &books.nights.flows {
            let table = posted.entry(table_id).or_default();
            table.balance += amount;
            *table.by_reason.entry(reason).or_default() += Chips::new(amount.unsigned_abs());
        }
        for &(table, balance) in &books.tournaments.chips {
            posted.entry(table).or_default().balance += balance;
        }
        for seat in &books.seats {
            posted.entry(seat.table_id).or_default().seats.push(*seat);
        }
        for table in &books.unsettled {
            let posted = posted.remove(&table.id).unwrap_or_default();
            for account in posted.traded_with.iter().filter(|to| !table.funding.trades_with(**to)) {
                self.faults
                    .push(format!("table {} traded with {account}, outside its funding", table.id));
            }
            if table.status == Status::Impounded {
                self.impounded.push((table.id, table.impound_reason.clone().unwrap_or_default()));
            } else {
                self.live_table(table, &posted);
            }
        }
        for (id, Posted { balance, seats, .. }) in posted {
            if balance != 0 {
                self.faults.push(format!("table {id} is over, but its account holds {balance}"));
            }
            for SeatRow { player_id, .. } in seats {
                self.faults.push(format!("table {id} is over, but player {player_id} has a seat"));
            }
        }
    }

    fn live_table(&mut self, table: &StoredTable, posted: &Posted) {
        self.live_tables += 1;
        let id = table.id;
        let state = match TableState::load(table) {
            Ok(state) => state,
            Err(why) => return self.faults.push(format!("table {id}: {why}")),
        };
        if let Err(why) = state.agrees_with(posted.balance, &posted.seats) {
            self.faults.push(format!("table {id}: {why}"));
        }
        let house = state.engine().chairs().house();
        for (reason, counted) in [
            (Reason::HouseIn, house.put_in),
            (Reason::HouseOut, house.took_out),
            (Reason::Rake, house.raked),
        ] {
            let entered = posted.by_reason.get(&reason).copied().unwrap_or_default();
            if entered != counted {
                let fault =
                    format!("table {id}: it counts {counted} as {reason:?}, the ledger {entered}");
                self.faults.push(fault);
            }
        }
    }

    /// Escrow must hold the open cash-outs, and the cage's entries must be its requests' own.
    fn escrow(&mut self, books: &Books) {
        let held = books.balances.iter().find(|(account, _)| *account == LedgerAccount::Escrow);
        let (held, mut open) = (held.map_or(0, |(_, balance)| *balance), Chips::ZERO);
        let mut unasked = Differences::new();
        for total in &books.escrow {
            let hold = (total.kind == EscrowKind::Cashout).then_some(Reason::CashOut);
            if hold.is_some() && total.state.is_open() {
                open += total.amount;
            }
            for reason in hold.into_iter().chain(escrow::ending(total.kind, total.state)) {
                unasked
                    .add((escrow::route(total.player_id, reason), reason), -total.amount.signed());
            }
        }
        if held != open.signed() {
            self.faults.push(format!("escrow holds {held}, and the open cash-outs come to {open}"));
        }
        for &Flow { debit, credit, reason, amount } in &books.flows {
            if let Reason::BuyIn | Reason::CashOut | Reason::CashPaid | Reason::CashBack = reason {
                unasked.add(((debit, credit), reason), amount.signed());
            }
        }
        for (((debit, credit), reason), by) in unasked.left() {
            self.faults.push(format!(
                "{reason:?} from {debit} to {credit} differs from the cage's requests by {by}"
            ));
        }
    }

    fn rounds(&mut self, books: &Books) {
        let mut unmatched = Differences::new();
        books.in_rounds.iter().for_each(|player| unmatched.add(*player, 1));
        for round in &books.rounds {
            unmatched.add(round.player_id, -1);
            if let Err(why) = Round::load(round) {
                self.faults.push(format!("player {}'s round: {why}", round.player_id));
            }
        }
        for (player, _) in unmatched.left() {
            self.faults.push(format!("player {player}'s round and seat do not agree"));
        }
    }

    /// What each person took from a table, or from the round games, must be what their plays
    /// there won, and the rake that they were quoted must be what the house took. A
    /// tournament's result is a play like a round's, and `open_entries` are the nets of those to come.
    fn plays(&mut self, books: &Books, open_entries: &[(PlayerId, i64)]) {
        use LedgerAccount::{House, Pool, Table, Wallet};
        let mut unexplained: Differences<(Option<TableId>, PlayerId)> = Differences::new();
        let mut rake: Differences<Option<TableId>> = Differences::new();
        for &Flow { debit, credit, reason, amount } in &books.flows {
            let venue = match (debit, credit) {
                (Table(table), _) | (_, Table(table)) => Some(table),
                (Pool(_), _) | (_, Pool(_)) => None,
                (House, _) | (_, House)
                    if matches!(reason, Reason::Stake | Reason::Payout | Reason::Rake) =>
                {
                    None
                }
                _ => continue,
            };
            match (debit, credit) {
                (Wallet(player), _) => unexplained.add((venue, player), -amount.signed()),
                (_, Wallet(player)) => unexplained.add((venue, player), amount.signed()),
                _ => {}
            }
            if reason == Reason::Rake {
                rake.add(venue, amount.signed());
            }
        }
        for &NightEntry { table_id, player_id, amount, .. } in &books.nights.flows {
            if let Some(player) = player_id {
                unexplained.add((Some(table_id), player), -amount);
            }
        }
        open_entries.iter().for_each(|&(player, net)| unexplained.add((None, player), -net));
        let in_tournaments =
            books.unsettled.iter().filter(|table| table.funding.tournament().is_some());
        let in_tournaments: BTreeSet<TableId> = in_tournaments.map(|table| table.id).collect();
        for seat in books.seats.iter().filter(|seat| !in_tournaments.contains(&seat.table_id)) {
            unexplained.add((Some(seat.table_id), seat.player_id), seat.checkpoint.signed());
        }
        for round in &books.rounds {
            unexplained.add((None, round.player_id), round.stake.signed());
        }
        for total in &books.plays {
            unexplained.add((total.table_id, total.player_id), total.net.saturating_neg());
            rake.add(total.table_id, -total.rake.signed());
        }
        let named = |venue: Option<TableId>| {
            venue.map_or("round games and tournaments".to_owned(), |table| format!("table {table}"))
        };
        for ((venue, player), by) in unexplained.left() {
            self.faults
                .push(format!("{}: player {player} has {by} that no play explains", named(venue)));
        }
        for (venue, by) in rake.left() {
            self.faults
                .push(format!("{}: the rake taken differs from its plays by {by}", named(venue)));
        }
    }
}
