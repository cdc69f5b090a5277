//! The mischief storefront. The casino keeps the orders, and gogobee decides them.

use pete_shared::{
    adventure::{Catalog, Order, OrderRequest, OrderStatus, Tier},
    ids::CommandId,
    protocol::{ApiError, ErrorCode, Guid},
};

use super::Adventure;
use crate::{
    auth::Caller,
    store::{Cause, PushKind, Receipt, StoreError, queries},
};

const ORDERS_AN_HOUR: u8 = 20;
const ORDERS_SHOWN: u8 = 20;

async fn tiers(adventure: &Adventure) -> Result<Vec<Tier>, StoreError> {
    let stored =
        queries!(adventure.node.store.read, db => db.push_body(PushKind::Tiers).await).await?;
    serde_json::from_slice(stored.as_deref().unwrap_or(b"[]"))
        .map_err(|_| StoreError::failed("the stored tiers are not JSON"))
}

pub async fn catalog(adventure: &Adventure, caller: &Caller) -> Result<Catalog, ApiError> {
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let localpart = caller.player.localpart().map(ToString::to_string);
    let euro = localpart.and_then(|name| roster.balances.get(&name).copied());
    Ok(Catalog { tiers: tiers(adventure).await?, euro, has_balance: euro.is_some() })
}

pub(crate) async fn order(
    adventure: &Adventure,
    caller: &Caller,
    OrderRequest { target_token, tier, signed }: OrderRequest,
    receipt: Option<Receipt>,
) -> Result<Order, ApiError> {
    if !adventure.is_on {
        return Err(ErrorCode::NotFound.because("This casino has no adventure board."));
    }
    let buyer = caller.player.localpart().ok_or_else(|| {
        ErrorCode::Conflict.because("Mischief costs euros, so sign in with your community account.")
    })?;
    if target_token.0.is_empty() {
        return Err(ErrorCode::Invalid.because("Choose whom to send trouble after."));
    }
    if !tiers(adventure).await?.iter().any(|sold| sold.key == tier) {
        return Err(ErrorCode::Invalid.because("That kind of trouble is not for sale."));
    }
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let gone = || ErrorCode::NotFound.because("That adventurer is not on the board.");
    let (target, _) = roster.find(&target_token).ok_or_else(gone)?;
    let (player, command) = (caller.id(), receipt.as_ref().map(|receipt| receipt.id.clone()));
    let made = adventure.node.write_for(player, Cause::Command(receipt), move |mut db, now| {
        Box::pin(async move {
            let now = now.seconds();
            let latest = db.orders_of(player, ORDERS_AN_HOUR).await?;
            let oldest = latest.get(usize::from(ORDERS_AN_HOUR) - 1);
            if let Some(wait @ 1..) = oldest.map(|order| order.created_at.0 + 3600 - now.0) {
                let why =
                    format!("You can send trouble {ORDERS_AN_HOUR} times an hour. Wait a bit.");
                let retry_after = wait.try_into().ok();
                return Err(ApiError { retry_after, ..ErrorCode::RateLimited.because(why) }.into());
            }
            let order = Order {
                guid: Guid::random(adventure.node.world.seed()),
                buyer_username: buyer.to_string(),
                target_token,
                target_name: target.name.clone(),
                tier,
                signed: signed.unwrap_or(false),
                status: OrderStatus::Pending,
                detail: String::new(),
                created_at: now,
                updated_at: now,
            };
            db.add_order(player, command, &order).await.map(|()| order)
        })
    });
    Ok(made.await?)
}

/// The order that a repeated command made the first time.
pub async fn made_by(
    adventure: &Adventure,
    caller: &Caller,
    command: Option<CommandId>,
) -> Result<Order, ApiError> {
    Ok(queries!(adventure.node.store.read, db => db.order_made_by(caller.id(), command).await)
        .await?)
}

pub async fn orders(adventure: &Adventure, caller: &Caller) -> Result<Vec<Order>, ApiError> {
    Ok(queries!(adventure.node.store.read, db => db.orders_of(caller.id(), ORDERS_SHOWN).await)
        .await?)
}

pub async fn pending(adventure: &Adventure) -> Result<Vec<Order>, ApiError> {
    Ok(queries!(adventure.node.store.read, db => db.pending_orders().await).await?)
}

pub async fn answer(
    adventure: &Adventure,
    guid: &Guid,
    status: OrderStatus,
    detail: String,
) -> Result<Order, ApiError> {
    if status == OrderStatus::Pending {
        return Err(ErrorCode::Invalid.because("`pending` is not a verdict."));
    }
    let buyer = queries!(adventure.node.store.read, db => db.buyer_of(guid).await).await?;
    let buyer = buyer.ok_or_else(|| ErrorCode::Invalid.because("There is no such order."))?;
    let answered = adventure.node.write_for(buyer, Cause::House, move |mut db, now| {
        Box::pin(async move { db.answer_order(guid, status, detail, now.seconds()).await })
    });
    Ok(answered.await?)
}
