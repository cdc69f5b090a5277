//! What a player can change about their account: their name, their avatar and their password.

use std::net::IpAddr;

use pete_shared::{
    ids::CommandId,
    protocol::{Account, ApiError, ErrorCode, PasswordChange},
};

use super::{
    Casino, Done,
    admin::member,
    receipts::{receipt, unless_repeat},
};
use crate::{
    auth::{Caller, Password},
    model::ProfileChange,
    store::{Cause, Receipt, queries},
    tables::{Obeyed, Order},
};

/// As it is now, which may be later than when the caller was named.
pub async fn account(casino: &Casino, caller: &Caller) -> Result<Account, ApiError> {
    let now = queries!(casino.store.read, db => member(&mut db, caller.id()).await).await?;
    Ok(Account { name: now.player.name, ..caller.account() })
}

/// For someone at a table it is a step there, so that the table and the account cannot come apart.
pub(super) async fn change(
    casino: &Casino,
    caller: &Caller,
    change: ProfileChange,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let player = caller.id();
    if let Some(seat) = queries!(casino.store.read, db => db.seat_of(player).await).await? {
        let order = Order::Profile(change.clone());
        match casino.tables.order(seat.table_id, caller, order, receipt.clone()).await {
            Ok(Obeyed::Now(step)) => return Ok(Done::Step(step)),
            Ok(Obeyed::Before) => return Ok(Done::Repeat),
            // The table is frozen, or they have just left it. A used id is refused again below.
            Err(why) if matches!(why.code, ErrorCode::Conflict | ErrorCode::NotFound) => {}
            Err(why) => return Err(why),
        }
    }
    let changed = casino.node.write_for(player, Cause::Command(receipt), |mut db, _| {
        Box::pin(async move { db.change_profile(player, &change).await })
    });
    changed.await?;
    Ok(Done::Wallet)
}

/// Every other browser is signed out, and its connections end.
pub async fn change_password(
    casino: &Casino,
    caller: &Caller,
    address: IpAddr,
    id: Option<CommandId>,
    PasswordChange { old, new }: PasswordChange,
) -> Result<(), ApiError> {
    let (player, new) = (caller.id(), Password::new(new)?);
    // The passwords stay out of the receipt, whose hash is a quick one.
    let receipt = receipt(caller, id, &"password")?;
    casino.limits.sign_in(address)?;
    let changed = async {
        let none = || ErrorCode::Conflict.because("This account has no password to change.");
        let wrong = || ErrorCode::Forbidden.because("That is not your present password.");
        let present = queries!(casino.store.read, db => db.password_of(player).await).await?;
        let (present, old) = (present.ok_or_else(none)?, Password::new(old).map_err(|_| wrong())?);
        if !casino.passwords.verify(old, present.clone()).await? {
            return Err(wrong());
        }
        let hash = casino.passwords.hash(new, casino.world.seed()).await?;
        let cause = Cause::Command(receipt.clone());
        let written = casino.node.write_for(player, cause, move |mut db, _| {
            Box::pin(async move {
                if db.password_of(player).await? != Some(present) {
                    return Err(wrong().into());
                }
                db.replace_password(player, hash, caller.credential.0).await
            })
        });
        written.await.map_err(ApiError::from)
    };
    match changed.await {
        Ok(()) => Ok(()),
        Err(refusal) => unless_repeat(casino, receipt, refusal).await,
    }
}
