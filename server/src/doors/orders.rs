//! The routes by which a player gives gogobee orders, and follows them.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Json, extract::State};
use pete_shared::{
    adventure::{Catalog, Deed, EquipAction, ItemId, Order, SheetOrder},
    protocol::{ApiError, Command, Guid},
};
use schemars::JsonSchema;

use super::{
    Routes,
    body::{Fields, WithId},
    commands::{Route, with_path},
    describe::Describe,
    reply::Reply,
};
use crate::{
    actions::{self, Casino, Done},
    adventure::{
        mischief,
        orders::{self, Shown},
    },
    auth::Caller,
    store::OrderKind,
};

/// The command `equip_order`, with `action` for its `kind`.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it only describes a body")]
struct EquipOrder {
    action: EquipAction,
    item_id: Option<ItemId>,
    slot: Option<String>,
    tier: Option<i64>,
}

/// The command `adventure_order`, likewise.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it only describes a body")]
struct AdventureOrder {
    action: Deed,
}

pub fn routes() -> Routes {
    Routes::new()
        .api_route("/api/mischief/catalog", get_with(catalog, |op| op.summary("Mischief for sale")))
        .api_route(
            "/api/mischief/order",
            post_with(order_mischief, |op| {
                op.summary("Order mischief").takes_command(&["mischief"], &[])
            }),
        )
        .api_route(
            "/api/equip/order",
            post_with(order_equipment, |op| {
                op.summary("Order a change of gear").takes::<WithId<EquipOrder>>()
            }),
        )
        .api_route(
            "/api/adventure/order",
            post_with(order_deed, |op| {
                op.summary("Extract from a run, or join the siege")
                    .takes::<WithId<AdventureOrder>>()
            }),
        )
        .api_route("/api/mischief/orders", own::<Order>(OrderKind::Mischief))
        .api_route("/api/equip/orders", own::<SheetOrder>(OrderKind::Equipment))
        .api_route("/api/adventure/orders", own::<SheetOrder>(OrderKind::Adventure))
        .api_route(
            "/api/orders/{guid}/cancel",
            with_path::<Guid>("guid", "cancel_order", |op| op.summary("Take back an order")),
        )
}

fn own<T: Shown>(kind: OrderKind) -> Route {
    let list = move |State(casino): State<Arc<Casino>>, caller: Caller| async move {
        Reply::<Vec<T>>::Ok(Json(orders::own(&casino.adventure, &caller, kind).await?))
    };
    get_with(list, |op| op.summary("The caller's latest such orders"))
}

async fn catalog(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Catalog> {
    Ok(Json(mischief::catalog(&casino.adventure, &caller).await?))
}

async fn place<T: Shown>(
    casino: &Casino,
    caller: &Caller,
    action: &str,
    body: Fields,
) -> Result<Json<T>, ApiError> {
    let command: Command = body.with("action", action).read()?;
    let id = command.id.clone();
    let order = match actions::perform(casino, caller, command).await? {
        Done::Order(order) => *order,
        _ => orders::made_by(&casino.adventure, caller, id).await?,
    };
    Ok(Json(order.try_into()?))
}

async fn order_mischief(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<Order> {
    Ok(place(&casino, &caller, "mischief", body).await?)
}

async fn order_equipment(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<SheetOrder> {
    Ok(place(&casino, &caller, "equip_order", body.renamed("action", "kind")?).await?)
}

async fn order_deed(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<SheetOrder> {
    Ok(place(&casino, &caller, "adventure_order", body.renamed("action", "kind")?).await?)
}
