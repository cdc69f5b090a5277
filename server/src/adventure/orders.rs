//! An order of any kind, from asking to verdict. The casino keeps them, and gogobee decides them.

use std::time::Duration;

use pete_shared::{
    adventure::Ruling,
    ids::CommandId,
    protocol::{ApiError, ErrorCode, Guid},
    time::Timestamp,
};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::Adventure;
use crate::{
    auth::Caller,
    store::{Cause, OrderKind, OrderRow, Poll, Receipt, StoreError, queries},
};

const HOUR: Duration = Duration::from_hours(1);
/// How long an order waits to be offered.
const LAPSES: Duration = HOUR;
const SWEEP_EVERY: Duration = Duration::from_secs(5);
const SHOWN: u8 = 20;
const MOST_DETAIL_BYTES: usize = 1_000;

impl OrderKind {
    fn most_an_hour(self) -> u8 {
        if self == Self::Mischief { 20 } else { 60 }
    }

    /// gogobee gives itself 20 seconds for a pass over equipment, and fights out each bout in turn.
    fn offered_at_once(self) -> u8 {
        if self == Self::Mischief { 50 } else { 10 }
    }

    fn is_verdict(self, status: &Ruling) -> bool {
        let is_key = |why: &str| why.len() <= 64 && why.bytes().all(|byte| byte.is_ascii_graphic());
        match self {
            Self::Mischief => {
                matches!(&*status.0, "placed" | "bounced_funds" | "bounced_ineligible")
            }
            _ => status.0 == Ruling::APPLIED || status.rejection().is_some_and(is_key),
        }
    }
}

/// An order as it now stands.
pub struct Standing {
    pub row: OrderRow,
    /// It is pending, and gogobee has not asked for its kind lately.
    pub unattended: bool,
}

impl Standing {
    pub fn can_cancel(&self) -> bool {
        self.row.status.is_pending() && !self.row.offered
    }

    pub fn terms<T: DeserializeOwned>(&self) -> Result<T, StoreError> {
        T::deserialize(&self.row.terms)
            .map_err(|_| StoreError::failed("an order's terms cannot be read"))
    }
}

/// One kind of order as callers are shown it.
pub trait Shown:
    TryFrom<Standing, Error = StoreError> + Serialize + JsonSchema + Send + 'static
{
}

pub async fn is_unattended(adventure: &Adventure, kind: OrderKind) -> Result<bool, StoreError> {
    let now = adventure.node.world.now();
    queries!(adventure.node.store.read, db => db.is_unattended(Poll::Orders(kind), now).await).await
}

async fn standing(adventure: &Adventure, row: OrderRow) -> Result<Standing, StoreError> {
    Ok(Standing {
        unattended: row.status.is_pending() && is_unattended(adventure, row.kind).await?,
        row,
    })
}

/// gogobee spends the euros of whoever an order names, so the name only ever comes from here.
pub(super) fn localpart(adventure: &Adventure, caller: &Caller) -> Result<String, ApiError> {
    if !adventure.is_on {
        return Err(ErrorCode::NotFound.because("This casino has no adventure board."));
    }
    caller.player.localpart().map(ToString::to_string).ok_or_else(|| {
        ErrorCode::Conflict
            .because("gogobee takes orders only from a community account. Sign in with yours.")
    })
}

pub(super) async fn place(
    adventure: &Adventure,
    caller: &Caller,
    (kind, terms): (OrderKind, impl Serialize),
    receipt: Option<Receipt>,
) -> Result<Standing, ApiError> {
    let (localpart, terms) = (localpart(adventure, caller)?, serde_json::json!(terms));
    let (player, command) = (caller.id(), receipt.as_ref().map(|receipt| receipt.id.clone()));
    let made = adventure.node.write_for(player, Cause::Command(receipt), move |mut db, now| {
        Box::pin(async move {
            let (most, hour_ago) = (kind.most_an_hour(), (now - HOUR).seconds());
            let latest = db.orders_of(player, kind, most).await?;
            let oldest = latest.get(usize::from(most) - 1);
            if let Some(wait @ 1..) = oldest.map(|order| order.created_at.0 - hour_ago.0) {
                let why = format!("You can order that {most} times an hour. Wait a bit.");
                let retry_after = wait.try_into().ok();
                return Err(ApiError { retry_after, ..ErrorCode::RateLimited.because(why) }.into());
            }
            let row = OrderRow {
                guid: Guid::random(adventure.node.world.seed()),
                player_id: player,
                kind,
                localpart,
                terms,
                status: Ruling(Ruling::PENDING.into()),
                detail: String::new(),
                offered: false,
                created_at: now.seconds(),
                updated_at: now.seconds(),
            };
            db.save_order(&row, command).await?;
            Ok(Standing { row, unattended: db.is_unattended(Poll::Orders(kind), now).await? })
        })
    });
    Ok(made.await?)
}

enum Change {
    Offer,
    Cancel,
    /// Only what the passing of time does.
    Age,
    Verdict(Ruling, String),
}

fn has_lapsed(row: &OrderRow, now: Timestamp) -> bool {
    !row.offered && row.created_at.0 <= (now - LAPSES).seconds().0
}

/// Every change of state is here. What does not apply to the order leaves it as it is.
async fn change(
    adventure: &Adventure,
    order: &OrderRow,
    cause: Cause,
    change: Change,
) -> Result<OrderRow, StoreError> {
    let changed = adventure.node.write_for(order.player_id, cause, move |mut db, now| {
        Box::pin(async move {
            let mut row = db.order(&order.guid).await?.ok_or_else(no_such_order)?;
            let ended = |row: OrderRow, status: &str, detail| OrderRow {
                status: Ruling(status.into()),
                detail,
                updated_at: now.seconds(),
                ..row
            };
            match (row.status.is_pending(), change) {
                (true, Change::Offer | Change::Age) if has_lapsed(&row, now) => {
                    row = ended(row, Ruling::EXPIRED, String::new());
                }
                (true, Change::Offer) => row.offered = true,
                (true, Change::Cancel) if !row.offered => {
                    row = ended(row, Ruling::CANCELLED, String::new())
                }
                (is_pending, Change::Cancel) => {
                    let why = if is_pending { "gogobee has picked it up" } else { "it has ended" };
                    return Err(ErrorCode::Conflict
                        .because(format!("That order cannot be cancelled: {why}."))
                        .into());
                }
                (true, Change::Verdict(status, detail)) => row = ended(row, &status.0, detail),
                (false, Change::Verdict(status, _)) if status != row.status => {
                    let words = [about(&row), row.status.0.clone(), status.0];
                    db.record_contradiction((&row.guid, row.player_id), words, now).await?;
                }
                _ => {}
            }
            db.save_order(&row, None).await.map(|()| row)
        })
    });
    changed.await
}

/// Such as "Equipment order (repair, Eelskin Coat)".
fn about(row: &OrderRow) -> String {
    let terms =
        ["action", "item_name", "tier", "target_name"].map(|term| row.terms.get(term)?.as_str());
    format!("{:?} order ({})", row.kind, Vec::from_iter(terms.into_iter().flatten()).join(", "))
}

fn no_such_order() -> ApiError {
    ErrorCode::NotFound.because("There is no such order.")
}

/// Anyone else's order does not exist.
pub(crate) async fn cancel(
    adventure: &Adventure,
    caller: &Caller,
    guid: &Guid,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    let found = queries!(adventure.node.store.read, db => db.order(guid).await).await?;
    let own = found.filter(|row| row.player_id == caller.id()).ok_or_else(no_such_order)?;
    change(adventure, &own, Cause::Command(receipt), Change::Cancel).await?;
    Ok(())
}

/// The order that a repeated command made the first time.
pub async fn made_by(
    adventure: &Adventure,
    caller: &Caller,
    command: Option<CommandId>,
) -> Result<Standing, ApiError> {
    let row =
        queries!(adventure.node.store.read, db => db.order_made_by(caller.id(), command).await);
    Ok(standing(adventure, row.await?).await?)
}

/// The caller's latest, newest first.
pub async fn own<T: Shown>(
    adventure: &Adventure,
    caller: &Caller,
    kind: OrderKind,
) -> Result<Vec<T>, ApiError> {
    let rows =
        queries!(adventure.node.store.read, db => db.orders_of(caller.id(), kind, SHOWN).await)
            .await?;
    let is_waiting = rows.iter().any(|row| row.status.is_pending());
    let unattended = is_waiting && is_unattended(adventure, kind).await?;
    let shown = |row: OrderRow| {
        Standing { unattended: unattended && row.status.is_pending(), row }.try_into()
    };
    Ok(rows.into_iter().map(shown).collect::<Result<_, _>>()?)
}

/// gogobee's poll. An order is marked as offered on disk before gogobee hears of it.
pub async fn offer<T: Shown>(adventure: &Adventure, kind: OrderKind) -> Result<Vec<T>, ApiError> {
    let store = &adventure.node.store;
    store.note_poll(Poll::Orders(kind), adventure.node.world.now()).await?;
    let mut offered = Vec::new();
    for mut row in
        queries!(store.read, db => db.pending_orders(kind, kind.offered_at_once()).await).await?
    {
        if !row.offered {
            row = change(adventure, &row, Cause::House, Change::Offer).await?;
        }
        if row.status.is_pending() {
            offered.push(Standing { row, unattended: false }.try_into()?);
        }
    }
    Ok(offered)
}

/// The first verdict stands. Answers with the order as it then is.
pub async fn answer(
    adventure: &Adventure,
    (kind, guid): (OrderKind, &Guid),
    status: Ruling,
    mut detail: String,
) -> Result<Standing, ApiError> {
    if !kind.is_verdict(&status) {
        return Err(ErrorCode::Invalid
            .because(format!("`{:.64}` is not a verdict on such an order.", status.0)));
    }
    detail.truncate(detail.floor_char_boundary(MOST_DETAIL_BYTES));
    let found = queries!(adventure.node.store.read, db => db.order(guid).await).await?;
    let order = found
        .filter(|row| row.kind == kind)
        .ok_or_else(|| ErrorCode::Invalid.because(no_such_order()))?;
    let row = change(adventure, &order, Cause::House, Change::Verdict(status, detail)).await?;
    Ok(Standing { row, unattended: false })
}

/// Ends the orders that gogobee never came for.
pub(crate) async fn sweep(adventure: &Adventure) -> Result<(), StoreError> {
    let now = adventure.node.world.now();
    if !adventure.is_on || now < *adventure.sweep_due.lock() {
        return Ok(());
    }
    *adventure.sweep_due.lock() = now + SWEEP_EVERY;
    for order in
        queries!(adventure.node.store.read, db => db.lapsed_orders((now - LAPSES).seconds()).await)
            .await?
    {
        change(adventure, &order, Cause::House, Change::Age).await?;
    }
    Ok(())
}
