//! The first outcome of each command that carried an id.

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, ErrorCode},
    time::Timestamp,
};

use super::{Db, StoreError};
use crate::model::PlayerId;

#[derive(Clone, Debug)]
pub struct Receipt {
    pub player: PlayerId,
    pub id: CommandId,
    /// A hash of the command's body, to tell a repeat from a reused id.
    pub fingerprint: Vec<u8>,
}

pub enum FirstOutcome {
    Same(Result<(), ApiError>),
    /// The id was first used for another command.
    Different,
}

impl FirstOutcome {
    /// What a second command with the id is told.
    pub fn again(self) -> Result<(), ApiError> {
        match self {
            Self::Same(outcome) => outcome,
            Self::Different => {
                Err(ErrorCode::Conflict.because("That id was used for a different command."))
            }
        }
    }
}

impl Db<'_, '_> {
    /// Call in the transaction that carries the command out. A used id fails it.
    pub async fn keep_receipt(
        &mut self,
        receipt: Option<&Receipt>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        match receipt {
            Some(receipt) if !self.add_receipt(receipt, None, now).await? => {
                Err(StoreError::Repeated)
            }
            _ => Ok(()),
        }
    }

    /// Remembers a refusal, unless the id has an outcome already.
    pub async fn keep_refusal(
        &mut self,
        receipt: &Receipt,
        refusal: &ApiError,
        now: Timestamp,
    ) -> Result<FirstOutcome, StoreError> {
        if self.add_receipt(receipt, Some(serde_json::json!(refusal).to_string()), now).await? {
            return Ok(FirstOutcome::Same(Err(refusal.clone())));
        }
        let (fingerprint, refusal): (Vec<u8>, Option<String>) = self
            .one(
                "SELECT fingerprint, refusal FROM receipts WHERE player_id = $1 AND command_id = $2",
                &[&receipt.player, &receipt.id.0],
            )
            .await?;
        if fingerprint != receipt.fingerprint {
            return Ok(FirstOutcome::Different);
        }
        let refusal = refusal.as_deref().map(serde_json::from_str::<ApiError>).transpose();
        let refusal = refusal.map_err(|_| StoreError::failed("a stored refusal is not JSON"))?;
        Ok(FirstOutcome::Same(refusal.map_or(Ok(()), Err)))
    }

    pub async fn has_receipt(&mut self, receipt: &Receipt) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM receipts WHERE player_id = $1 AND command_id = $2";
        self.one(sql, &[&receipt.player, &receipt.id.0]).await
    }

    async fn add_receipt(
        &mut self,
        receipt: &Receipt,
        refusal: Option<String>,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let added = self.execute(
            "INSERT INTO receipts (player_id, command_id, fingerprint, refusal, created_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            &[&receipt.player, &receipt.id.0, &receipt.fingerprint, &refusal, &now],
        );
        Ok(added.await? == 1)
    }
}
