//! Orders for mischief.

use pete_shared::{
    adventure::{Order, OrderStatus},
    ids::CommandId,
    protocol::Guid,
    time::UnixSeconds,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

from_row!(Order {
    guid,
    buyer_username,
    target_token,
    target_name,
    tier,
    signed,
    status,
    detail,
    created_at,
    updated_at,
});

impl Db<'_, '_> {
    #[rustfmt::skip]
    pub async fn add_order(
        &mut self,
        buyer: PlayerId,
        command: Option<CommandId>,
        order: &Order,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO mischief (guid, player_id, command_id, buyer_username, target_token,
                 target_name, tier, signed, status, detail, created_at, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $11)",
            &[
                &order.guid, &buyer, &command.map(|id| id.0), &order.buyer_username,
                &order.target_token, &order.target_name, &order.tier, &order.signed,
                &order.status, &order.detail, &order.created_at,
            ],
        )
        .await?;
        Ok(())
    }

    /// Newest first.
    pub async fn orders_of(&mut self, buyer: PlayerId, most: u8) -> Result<Vec<Order>, StoreError> {
        let sql = "SELECT * FROM mischief WHERE player_id = $1 ORDER BY id DESC LIMIT $2";
        self.all(sql, &[&buyer, &most]).await
    }

    pub async fn order_made_by(
        &mut self,
        buyer: PlayerId,
        command: Option<CommandId>,
    ) -> Result<Order, StoreError> {
        self.one(
            "SELECT * FROM mischief WHERE player_id = $1 AND command_id = $2
             ORDER BY id DESC LIMIT 1",
            &[&buyer, &command.map(|id| id.0)],
        )
        .await
    }

    pub async fn pending_orders(&mut self) -> Result<Vec<Order>, StoreError> {
        self.all("SELECT * FROM mischief WHERE status = 'pending' ORDER BY id LIMIT 50", &[]).await
    }

    pub async fn buyer_of(&mut self, order: &Guid) -> Result<Option<PlayerId>, StoreError> {
        self.first("SELECT player_id FROM mischief WHERE guid = $1", &[order]).await
    }

    /// Changes only a pending order, and answers with the order as it then stands.
    pub async fn answer_order(
        &mut self,
        order: &Guid,
        status: OrderStatus,
        detail: String,
        now: UnixSeconds,
    ) -> Result<Order, StoreError> {
        self.execute(
            "UPDATE mischief SET status = $2, detail = $3, updated_at = $4
             WHERE guid = $1 AND status = 'pending'",
            &[order, &status, &detail, &now],
        )
        .await?;
        self.one("SELECT * FROM mischief WHERE guid = $1", &[order]).await
    }
}
