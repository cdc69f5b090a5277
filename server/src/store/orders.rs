//! Orders for gogobee, of every kind.

use pete_shared::{adventure::Ruling, ids::CommandId, protocol::Guid, time::UnixSeconds};
use serde::{Deserialize, Serialize};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OrderKind {
    Mischief,
    Equipment,
    Adventure,
}

#[derive(Clone, Debug)]
pub struct OrderRow {
    pub guid: Guid,
    pub player_id: PlayerId,
    pub kind: OrderKind,
    pub localpart: String,
    pub terms: serde_json::Value,
    pub status: Ruling,
    pub detail: String,
    /// Once gogobee may have seen it, only a verdict ends it.
    pub offered: bool,
    pub created_at: UnixSeconds,
    pub updated_at: UnixSeconds,
}
from_row!(OrderRow {
    guid,
    player_id,
    kind,
    localpart,
    terms,
    status,
    detail,
    offered,
    created_at,
    updated_at,
});

impl Db<'_, '_> {
    /// The `command` is kept from the first time.
    #[rustfmt::skip]
    pub async fn save_order(
        &mut self,
        order: &OrderRow,
        command: Option<CommandId>,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO orders (guid, player_id, command_id, kind, localpart, terms, created_at,
                 status, detail, offered, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (guid) DO UPDATE SET status = $8, detail = $9, offered = $10, updated_at = $11",
            &[
                &order.guid, &order.player_id, &command.map(|id| id.0), &order.kind,
                &order.localpart, &order.terms, &order.created_at, &order.status, &order.detail,
                &order.offered, &order.updated_at,
            ],
        )
        .await?;
        Ok(())
    }

    pub async fn order(&mut self, guid: &Guid) -> Result<Option<OrderRow>, StoreError> {
        self.first("SELECT * FROM orders WHERE guid = $1", &[guid]).await
    }

    /// Newest first.
    pub async fn orders_of(
        &mut self,
        player: PlayerId,
        kind: OrderKind,
        most: u8,
    ) -> Result<Vec<OrderRow>, StoreError> {
        let sql =
            "SELECT * FROM orders WHERE player_id = $1 AND kind = $2 ORDER BY id DESC LIMIT $3";
        self.all(sql, &[&player, &kind, &most]).await
    }

    pub async fn order_made_by(
        &mut self,
        player: PlayerId,
        command: Option<CommandId>,
    ) -> Result<OrderRow, StoreError> {
        self.one(
            "SELECT * FROM orders WHERE player_id = $1 AND command_id = $2 ORDER BY id DESC LIMIT 1",
            &[&player, &command.map(|id| id.0)],
        )
        .await
    }

    /// Oldest first.
    pub async fn pending_orders(
        &mut self,
        kind: OrderKind,
        most: u8,
    ) -> Result<Vec<OrderRow>, StoreError> {
        let sql =
            "SELECT * FROM orders WHERE status = 'pending' AND kind = $1 ORDER BY id LIMIT $2";
        self.all(sql, &[&kind, &most]).await
    }

    pub async fn lapsed_orders(
        &mut self,
        made_by: UnixSeconds,
    ) -> Result<Vec<OrderRow>, StoreError> {
        self.all(
            "SELECT * FROM orders WHERE status = 'pending' AND offered = 0 AND created_at <= $1 LIMIT 20",
            &[&made_by],
        )
        .await
    }
}
