//! What must hold of tournaments: their pools, their chips, and where each entry is.

use std::collections::BTreeSet;

use pete_shared::{
    chips::Chips,
    ids::{TableId, TournamentId},
    protocol::{Net, Status, TournamentStatus},
    time::Timestamp,
    tournament::{Director, EntryNo},
};

use super::{Audit, Differences};
use crate::{
    model::{LedgerAccount, PlayerId},
    store::{Books, StoredTable},
    tables::TableState,
    tournaments::Tournament,
};

impl Audit {
    /// Answers what each entry that has no result yet has done to its player's wallet.
    pub(super) fn tournaments(&mut self, books: &Books) -> Vec<(PlayerId, i64)> {
        let (mut pools, mut stakes, mut open) =
            (Differences::new(), Differences::new(), Vec::new());
        for &(account, balance) in &books.balances {
            if let LedgerAccount::Pool(id) = account {
                pools.add(id, balance);
            }
        }
        books.tournaments.staked.iter().for_each(|&(player, staked)| stakes.add(player, staked));
        for (stored, reports) in &books.tournaments.live {
            let Ok(Tournament { id, details, mut director, .. }) = Tournament::load(stored) else {
                self.faults.push(format!("tournament {}: its state will not load", stored.id));
                continue;
            };
            if !details.terms.has_own_chips() {
                pools.add(id, -director.unpaid().signed());
                let unpaid = director.entries().iter().filter(|entry| !entry.is_paid());
                for (player, entry) in
                    unpaid.filter_map(|entry| Some((entry.player?.into(), entry)))
                {
                    stakes.add(player, -details.terms.buyin.signed());
                    open.push((player, Net::of(entry.bounties, details.terms.buyin).0));
                }
            }
            for row in reports {
                director.hear(row.table, row.report.clone(), Timestamp::default());
            }
            self.tournament_chips(id, &director, &books.unsettled);
        }
        for (id, by) in pools.left() {
            self.faults
                .push(format!("tournament {id}: its pool differs from what it owes by {by}"));
        }
        for (player, by) in stakes.left() {
            self.faults.push(format!("player {player}'s stakes differ from their entries by {by}"));
        }
        let live: BTreeSet<TournamentId> =
            books.tournaments.live.iter().map(|(row, _)| row.id).collect();
        for table in books.unsettled.iter().filter(|table| table.status != Status::Impounded) {
            if let Some(id) = table.funding.tournament().filter(|id| !live.contains(id)) {
                self.faults
                    .push(format!("tournament {id} is over, but its table {} is not", table.id));
            }
        }
        for table in &books.tournaments.miscounted {
            self.faults
                .push(format!("table {table} is a tournament's, and is in the casino's books"));
        }
        open
    }

    /// Every chip that was issued is in a stack, and the tables have the stacks that the director has.
    fn tournament_chips(&mut self, id: TournamentId, director: &Director, tables: &[StoredTable]) {
        let issued = director.structure().stack.times(director.entry_count().into());
        let held: Chips = director.entries().iter().map(|entry| entry.stack).sum();
        if held != issued {
            self.faults
                .push(format!("tournament {id}: its stacks come to {held} of {issued} chips"));
        }
        let mut unmatched: BTreeSet<(TableId, EntryNo, Chips)> = BTreeSet::new();
        for (number, entry) in (0..).map(EntryNo).zip(director.entries()) {
            unmatched.extend(entry.table.map(|table| (table, number, entry.stack)));
        }
        for table in tables.iter().filter(|table| table.funding.tournament() == Some(id)) {
            let is_in_use = director.tables().iter().any(|known| known.id == table.id);
            if !is_in_use || director.status() != TournamentStatus::Running {
                self.faults
                    .push(format!("tournament {id} does not know of its table {}", table.id));
            }
            let Some(state) = TableState::load(table).ok().filter(|_| table.status.is_live())
            else {
                unmatched.retain(|(at, ..)| *at != table.id);
                continue;
            };
            if state.competitors().iter().map(|who| who.stack).sum::<Chips>() != state.chips() {
                self.faults
                    .push(format!("table {}: its chips are not its entries' stacks", table.id));
            }
            for who in state.competitors() {
                if !unmatched.remove(&(table.id, who.entry, who.stack)) {
                    unmatched.insert((table.id, who.entry, who.stack));
                }
            }
        }
        let wrong: BTreeSet<TableId> = unmatched.into_iter().map(|(table, ..)| table).collect();
        for table in wrong {
            self.faults.push(format!("tournament {id}: table {table} differs from its entries"));
        }
    }
}
