//! What must hold of nights, beyond what is checked of every table and play.

use std::collections::BTreeSet;

use pete_shared::ids::{NightId, TableId};

use super::{Audit, Differences};
use crate::{
    model::{NightEntry, PlayerId, Reason},
    nights::Night,
    store::Books,
};

/// Whether chips may go this way, for this party and reason.
fn is_allowed(&NightEntry { player_id, amount, reason, .. }: &NightEntry) -> bool {
    match (reason, player_id) {
        // A seat at a game for points is a line of no chips.
        (Reason::Sit, Some(_)) => amount >= 0,
        (Reason::TopUp, Some(_)) | (Reason::HouseIn, None) => amount > 0,
        (Reason::GetUp | Reason::Impound, Some(_)) | (Reason::HouseOut, None) => amount <= 0,
        (Reason::Move, Some(_)) | (Reason::Impound, None) => true,
        _ => false,
    }
}

impl Audit {
    pub(super) fn nights(&mut self, books: &Books) {
        let (nights, faults) = (&books.nights, &mut self.faults);
        let mut in_transit: Differences<(NightId, Option<PlayerId>)> = Differences::new();
        for flow @ &NightEntry { night_id, table_id, player_id, amount, reason } in &nights.flows {
            if !is_allowed(flow) {
                faults
                    .push(format!("night {night_id}: table {table_id} has {amount} as {reason:?}"));
            }
            if reason == Reason::Move {
                in_transit.add((night_id, player_id), amount);
            }
        }
        for ((night, _), by) in in_transit.left() {
            faults.push(format!("night {night}: a stack changed by {by} between tables"));
        }
        for stored in nights.live.iter().filter(|stored| Night::load(stored).is_err()) {
            faults.push(format!("night {}: its state will not load", stored.id));
        }
        let live: BTreeSet<NightId> = nights.live.iter().map(|night| night.id).collect();
        for table in &books.unsettled {
            if let Some(night) = table.funding.night().filter(|night| !live.contains(night)) {
                faults.push(format!("night {night} is over, but its table {} is not", table.id));
            }
        }
        let in_wallets =
            |table: &TableId| format!("table {table} is a night's, and is in the casino's books");
        faults.extend(nights.with_accounts.iter().chain(&nights.miscounted).map(in_wallets));
        for (club, player) in &nights.wrong_standings {
            faults.push(format!("club {club}: player {player}'s season differs from its nights"));
        }
    }
}
