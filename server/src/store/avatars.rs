//! The pictures that players have chosen.

use pete_shared::{
    ids::{Seat, TableId},
    protocol::Avatar,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

struct Sitter {
    seat: Seat,
    player_id: PlayerId,
    avatar: Option<Avatar>,
}
from_row!(Sitter { seat, player_id, avatar });

pub(super) fn chosen_or_first(chosen: Option<Avatar>, player: PlayerId) -> Avatar {
    chosen.unwrap_or(Avatar::first_for(player.shown()))
}

impl Db<'_, '_> {
    /// A number that is nobody's has one too, so the answer does not tell who exists.
    pub async fn avatar_of(&mut self, player: PlayerId) -> Result<Avatar, StoreError> {
        let sql = "SELECT avatar FROM players WHERE id = $1 AND avatar IS NOT NULL";
        Ok(chosen_or_first(self.first(sql, &[&player]).await?, player))
    }

    pub async fn avatars_at(&mut self, table: TableId) -> Result<Vec<(Seat, Avatar)>, StoreError> {
        let sql = "SELECT seat, player_id, avatar FROM seats JOIN players ON id = player_id
                   WHERE table_id = $1 ORDER BY seat";
        let sitters: Vec<Sitter> = self.all(sql, &[&table]).await?;
        let drawn = |who: Sitter| (who.seat, chosen_or_first(who.avatar, who.player_id));
        Ok(sitters.into_iter().map(drawn).collect())
    }

    pub async fn set_avatar(&mut self, player: PlayerId, avatar: Avatar) -> Result<(), StoreError> {
        let sql = "UPDATE players SET avatar = $2 WHERE id = $1";
        self.execute(sql, &[&player, &avatar]).await.map(drop)
    }
}
