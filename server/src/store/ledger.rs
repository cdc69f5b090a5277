//! Posting to the ledger, and reading balances.

use std::collections::BTreeMap;

use pete_shared::{chips::Chips, time::Timestamp};

use super::{Db, StoreError, rows::Statement};
use crate::model::{EntryKey, LedgerAccount, Transfer};

pub struct Entry<'a> {
    pub key: EntryKey<'a>,
    pub transfer: Transfer,
    pub now: Timestamp,
}

impl Db<'_, '_> {
    /// Moves the chips and records the entry. A key that has been used fails the transaction.
    pub async fn post(
        &mut self,
        key: &EntryKey<'_>,
        transfer: Transfer,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        if transfer.amount.is_zero() {
            return Ok(());
        }
        self.post_all(&[Entry { key: *key, transfer, now }]).await
    }

    /// Takes every debit before it makes any credit. No account that cannot be overdrawn may be
    /// debited twice, and if one falls short, the error names the first whichever it was.
    pub async fn post_all(&mut self, entries: &[Entry<'_>]) -> Result<(), StoreError> {
        let mut covered: Vec<&Entry> = Vec::new();
        let mut changes: BTreeMap<LedgerAccount, (i64, Timestamp)> = BTreeMap::new();
        for entry @ &Entry { transfer: Transfer { debit, credit, amount, .. }, now, .. } in entries
        {
            let mut change = |account: LedgerAccount, by: i64| {
                let (sum, at) = changes.entry(account).or_default();
                (*sum, *at) = (*sum + by, now.max(*at));
            };
            change(credit, amount.signed());
            if debit.may_overdraw() {
                change(debit, -amount.signed());
            } else {
                covered.push(entry);
            }
        }
        self.debit(&covered).await?;
        self.adjust(&Vec::from_iter(changes)).await?;
        let statement = Statement(
            "INSERT INTO ledger (key, debit, credit, amount, reason, created_at) VALUES $ROWS",
        );
        let recorded =
            self.execute_rows(statement, entries, |Entry { key, transfer, now }, slots| {
                let Transfer { debit, credit, amount, reason } = transfer;
                slots.fill([&key.to_string(), debit, credit, amount, reason, now])
            });
        recorded.await.map(drop)
    }

    async fn debit(&mut self, entries: &[&Entry<'_>]) -> Result<(), StoreError> {
        let statement = Statement(
            "UPDATE accounts SET balance = balance - debit.column2, moved_at = debit.column3
             FROM (VALUES $ROWS) AS debit WHERE id = debit.column1 AND balance >= debit.column2",
        );
        let debited =
            self.execute_rows(statement, entries, |Entry { transfer, now, .. }, slots| {
                slots.fill([&transfer.debit, &transfer.amount, now])
            });
        match (debited.await?, entries.first()) {
            (debited, Some(first)) if debited != entries.len() as u64 => {
                Err(StoreError::Overdrawn(first.transfer.debit))
            }
            _ => Ok(()),
        }
    }

    async fn adjust(&mut self, by: &[(LedgerAccount, (i64, Timestamp))]) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO accounts (id, balance, moved_at) VALUES $ROWS ON CONFLICT (id)
             DO UPDATE SET balance = accounts.balance + excluded.balance, moved_at = excluded.moved_at",
        );
        self.execute_rows(statement, by, |(account, (by, now)), slots| {
            slots.fill([account, by, now])
        })
        .await
        .map(drop)
    }

    /// The balance of an account that cannot be overdrawn.
    pub async fn balance(&mut self, account: LedgerAccount) -> Result<Chips, StoreError> {
        let found = self.first("SELECT balance FROM accounts WHERE id = $1", &[&account]).await?;
        Ok(found.unwrap_or_default())
    }

    pub async fn refilled_since(
        &mut self,
        wallet: LedgerAccount,
        since: Timestamp,
    ) -> Result<Chips, StoreError> {
        self.one(
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger
             WHERE reason = 'refill' AND credit = $1 AND created_at >= $2",
            &[&wallet, &since],
        )
        .await
    }
}
