//! A player's orders for their own adventurer, which is the one that the latest push gives them.

use pete_shared::{
    adventure::{Deed, EquipRequest, SheetOrder, Task},
    protocol::{ApiError, ErrorCode},
};

use super::{
    Adventure,
    board::owned,
    orders::{self, Shown, Standing},
};
use crate::{
    auth::Caller,
    store::{OrderKind, Receipt, StoreError},
};

impl Shown for SheetOrder {}

impl TryFrom<Standing> for SheetOrder {
    type Error = StoreError;

    fn try_from(order: Standing) -> Result<Self, StoreError> {
        let (task, can_cancel, Standing { row, unattended }) =
            (order.terms()?, order.can_cancel(), order);
        Ok(Self {
            guid: row.guid,
            owner_localpart: row.localpart,
            task,
            status: row.status,
            detail: row.detail,
            created_at: row.created_at,
            updated_at: row.updated_at,
            can_cancel,
            unattended,
        })
    }
}

fn first<T>(own: Vec<T>) -> Result<T, ApiError> {
    let none = || ErrorCode::NotFound.because("gogobee has told of no adventurer of yours.");
    own.into_iter().next().ok_or_else(none)
}

pub(crate) async fn equip(
    adventure: &Adventure,
    caller: &Caller,
    request: EquipRequest,
    receipt: Option<Receipt>,
) -> Result<Standing, ApiError> {
    orders::localpart(adventure, caller)?;
    let task = first(owned(adventure, Some(caller), |_, has| Some(has.task(&request))).await?)??;
    orders::place(adventure, caller, (OrderKind::Equipment, task), receipt).await
}

/// Whether they are on a run, or have fought today, is for gogobee to say: a push is minutes old.
pub(crate) async fn deed(
    adventure: &Adventure,
    caller: &Caller,
    action: Deed,
    receipt: Option<Receipt>,
) -> Result<Standing, ApiError> {
    orders::localpart(adventure, caller)?;
    let token = first(owned(adventure, Some(caller), |token, _| Some(token.clone())).await?)?;
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let character_name = roster.find(&token).map(|(who, _)| who.name.clone()).unwrap_or_default();
    let task = Task::Adventure { action, token, character_name };
    orders::place(adventure, caller, (OrderKind::Adventure, task), receipt).await
}
