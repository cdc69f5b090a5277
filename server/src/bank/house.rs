//! The house bank, which gives chips away: a welcome, and a daily refill for the broke.

use pete_shared::{chips::Chips, protocol::ErrorCode, time::Timestamp};

use crate::{
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Transfer},
    store::{Db, StoreError},
};

const WELCOME: Chips = Chips::new(5_000);
const REFILL_TO: Chips = Chips::new(1_000);

fn gift(player: PlayerId, amount: Chips, reason: Reason) -> Transfer {
    Transfer {
        debit: LedgerAccount::Outside,
        credit: LedgerAccount::Wallet(player),
        amount,
        reason,
    }
}

pub async fn welcome(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    now: Timestamp,
) -> Result<(), StoreError> {
    db.post(&EntryKey::Welcome(player), gift(player, WELCOME, Reason::Welcome), now).await
}

/// What a refill would give a player who has this `wallet`. Their chips in a game count too.
pub async fn refill_due(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    wallet: Chips,
    now: Timestamp,
) -> Result<Chips, StoreError> {
    if wallet >= REFILL_TO {
        return Ok(Chips::ZERO);
    }
    let short = REFILL_TO.above(wallet + db.chips_in_game(player).await?);
    let refused = short.is_zero() || db.is_posted(&EntryKey::Refill(player, now)).await?;
    Ok(if refused { Chips::ZERO } else { short })
}

pub async fn refill(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    now: Timestamp,
) -> Result<(), StoreError> {
    let wallet = db.balance(LedgerAccount::Wallet(player)).await?;
    let due = refill_due(db, player, wallet, now).await?;
    if due.is_zero() {
        let why =
            format!("A refill is for anyone under {REFILL_TO} chips in all, once a day (UTC).");
        return Err(ErrorCode::Conflict.because(why).into());
    }
    db.post(&EntryKey::Refill(player, now), gift(player, due, Reason::Refill), now).await
}
