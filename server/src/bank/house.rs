//! The house bank, which gives chips away: a welcome, and a daily allowance for the broke.

use pete_shared::{
    chips::Chips,
    protocol::{Allowance, ErrorCode},
    time::Timestamp,
};

use crate::{
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Transfer},
    store::{Db, StoreError},
};

const WELCOME: Chips = Chips::new(5_000);
const REFILL_TO: Chips = Chips::new(1_000);
const DAILY_ALLOWANCE: Chips = Chips::new(1_000);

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

pub async fn allowance(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    now: Timestamp,
) -> Result<Allowance, StoreError> {
    let taken = db.refilled_since(LedgerAccount::Wallet(player), now.start_of_day()).await?;
    Ok(Allowance { left: DAILY_ALLOWANCE.above(taken), renews_ms: now.end_of_day() })
}

/// How far a player with this `wallet` is below what refills go up to. Chips in a game count too.
pub async fn shortfall(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    wallet: Chips,
) -> Result<Chips, StoreError> {
    if wallet >= REFILL_TO {
        return Ok(Chips::ZERO);
    }
    Ok(REFILL_TO.above(wallet + db.chips_in_game(player).await?))
}

pub async fn refill(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    now: Timestamp,
) -> Result<(), StoreError> {
    let wallet = db.balance(LedgerAccount::Wallet(player)).await?;
    let short = shortfall(db, player, wallet).await?;
    let Allowance { left, .. } = allowance(db, player, now).await?;
    let refused = |why: String| Err(ErrorCode::Conflict.because(why).into());
    if short.is_zero() {
        return refused(format!(
            "A refill is for anyone under {REFILL_TO} chips, counting those in a game."
        ));
    }
    if left.is_zero() {
        return refused(format!(
            "You have had today's {DAILY_ALLOWANCE} chips. More come at midnight UTC."
        ));
    }
    let key = EntryKey::Refill(player, now, DAILY_ALLOWANCE.above(left));
    db.post(&key, gift(player, short.min(left), Reason::Refill), now).await
}
