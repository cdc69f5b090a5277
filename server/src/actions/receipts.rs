//! Makes a write with an `id` happen at most once.
//!
//! A repeat is not looked for first. It fails, at the latest on its receipt, and then the receipt
//! says what happened the first time. That leaves no gap for two copies to race in.

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, ErrorCode},
};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Casino;
use crate::{auth::Caller, store::Receipt};

pub(super) fn receipt(
    caller: &Caller,
    id: Option<CommandId>,
    write: &impl Serialize,
) -> Result<Option<Receipt>, ApiError> {
    let Some(id) = id else { return Ok(None) };
    if !id.is_well_formed() {
        let why = format!("An id is 1 to {} bytes of printable text.", CommandId::MAX_BYTES);
        return Err(ErrorCode::Invalid.because(why));
    }
    // Sorted JSON without its nulls stays the same when a later release adds an optional field.
    let mut body = serde_json::json!(write);
    if let Some(fields) = body.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    let fingerprint = Sha256::digest(body.to_string()).to_vec();
    Ok(Some(Receipt { player: caller.id(), id, fingerprint }))
}

/// Takes a refused write, and succeeds if it is a repeat of one that did.
pub(super) async fn unless_repeat(
    casino: &Casino,
    receipt: Option<Receipt>,
    refusal: ApiError,
) -> Result<(), ApiError> {
    let Some(receipt) = receipt.filter(|_| !refusal.code.is_temporary()) else {
        return Err(refusal);
    };
    let player = receipt.player;
    let first = casino.refusals.write(move |mut db, now| {
        Box::pin(async move { db.keep_refusal(&receipt, &refusal, now).await })
    });
    // Whoever asks again may have missed what the first answer showed.
    first.await?.again().map(|()| casino.node.notifier.notify(player))
}
