//! Posting to the ledger, and reading balances.

use pete_shared::{chips::Chips, time::Timestamp};

use super::{Db, StoreError};
use crate::bank::{EntryKey, LedgerAccount, Transfer};

impl Db<'_, '_> {
    /// Moves the chips and records the entry. A key that has been used fails the transaction.
    pub async fn post(
        &mut self,
        key: &EntryKey<'_>,
        transfer: Transfer,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let Transfer { debit, credit, amount, reason } = transfer;
        if amount.is_zero() {
            return Ok(());
        }
        if debit.may_overdraw() {
            self.adjust(debit, -amount.signed(), now).await?;
        } else {
            let debited = self.execute(
                "UPDATE accounts SET balance = balance - $2, moved_at = $3
                 WHERE id = $1 AND balance >= $2",
                &[&debit, &amount, &now],
            );
            if debited.await? == 0 {
                return Err(StoreError::Overdrawn(debit));
            }
        }
        self.adjust(credit, amount.signed(), now).await?;
        self.execute(
            "INSERT INTO ledger (key, debit, credit, amount, reason, created_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
            &[&key.to_string(), &debit, &credit, &amount, &reason, &now],
        )
        .await?;
        Ok(())
    }

    async fn adjust(
        &mut self,
        account: LedgerAccount,
        by: i64,
        now: Timestamp,
    ) -> Result<u64, StoreError> {
        self.execute(
            "INSERT INTO accounts (id, balance, moved_at) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET balance = accounts.balance + $2, moved_at = $3",
            &[&account, &by, &now],
        )
        .await
    }

    /// The balance of an account that cannot be overdrawn.
    pub async fn balance(&mut self, account: LedgerAccount) -> Result<Chips, StoreError> {
        let found = self.first("SELECT balance FROM accounts WHERE id = $1", &[&account]).await?;
        Ok(found.unwrap_or_default())
    }

    pub async fn is_posted(&mut self, key: &EntryKey<'_>) -> Result<bool, StoreError> {
        let found: Option<i64> =
            self.first("SELECT id FROM ledger WHERE key = $1", &[&key.to_string()]).await?;
        Ok(found.is_some())
    }
}
