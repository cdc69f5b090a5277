//! The mischief storefront.

use pete_shared::{
    adventure::{Catalog, Order, OrderRequest, Tier, Token},
    protocol::{ApiError, ErrorCode},
};
use serde::{Deserialize, Serialize};

use super::{
    Adventure, board,
    orders::{self, Shown, Standing},
};
use crate::{
    auth::Caller,
    store::{OrderKind, PushKind, Receipt, StoreError, queries},
};

/// As an order stores them.
#[derive(Serialize, Deserialize)]
struct Terms {
    target_token: Token,
    target_name: String,
    tier: String,
    signed: bool,
}

impl Shown for Order {}

impl TryFrom<Standing> for Order {
    type Error = StoreError;

    fn try_from(order: Standing) -> Result<Self, StoreError> {
        let Terms { target_token, target_name, tier, signed } = order.terms()?;
        let (can_cancel, Standing { row, unattended }) = (order.can_cancel(), order);
        Ok(Self {
            guid: row.guid,
            buyer_username: row.localpart,
            target_token,
            target_name,
            tier,
            signed,
            status: serde_json::from_value(row.status.0.into())
                .map_err(|_| StoreError::failed("an order's status is not one of mischief's"))?,
            detail: row.detail,
            created_at: row.created_at,
            updated_at: row.updated_at,
            can_cancel,
            unattended,
        })
    }
}

async fn tiers(adventure: &Adventure) -> Result<Vec<Tier>, StoreError> {
    let stored =
        queries!(adventure.node.store.read, db => db.push_body(PushKind::Tiers).await).await?;
    serde_json::from_slice(stored.as_deref().unwrap_or(b"[]"))
        .map_err(|_| StoreError::failed("the stored tiers are not JSON"))
}

pub async fn catalog(adventure: &Adventure, caller: &Caller) -> Result<Catalog, ApiError> {
    let euro = board::balance(adventure, caller).await?.map(|(euro, _)| euro);
    let unattended = orders::is_unattended(adventure, OrderKind::Mischief).await?;
    Ok(Catalog { tiers: tiers(adventure).await?, euro, has_balance: euro.is_some(), unattended })
}

pub(crate) async fn order(
    adventure: &Adventure,
    caller: &Caller,
    OrderRequest { target_token, tier, signed }: OrderRequest,
    receipt: Option<Receipt>,
) -> Result<Standing, ApiError> {
    orders::localpart(adventure, caller)?;
    if target_token.0.is_empty() {
        return Err(ErrorCode::Invalid.because("Choose whom to send trouble after."));
    }
    if !tiers(adventure).await?.iter().any(|sold| sold.key == tier) {
        return Err(ErrorCode::Invalid.because("That kind of trouble is not for sale."));
    }
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let gone = || ErrorCode::NotFound.because("That adventurer is not on the board.");
    let target_name = roster.find(&target_token).ok_or_else(gone)?.0.name.clone();
    let terms = Terms { target_token, target_name, tier, signed: signed.unwrap_or(false) };
    orders::place(adventure, caller, (OrderKind::Mischief, terms), receipt).await
}
