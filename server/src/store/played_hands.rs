//! One player's hands of poker with their records, many at a time.

use pete_shared::{
    ids::TableId,
    protocol::{Net, PlayId},
    time::Timestamp,
};

use super::{
    Db, StoreError, StoredHand,
    columns::{Field, FromRow},
    db::Row,
};
use crate::model::PlayerId;

pub struct PlayedHand {
    pub id: PlayId,
    pub at: Timestamp,
    pub table: TableId,
    pub net: Net,
    pub hand: StoredHand,
}

impl FromRow for PlayedHand {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        Ok(Self {
            id: Field::read(row, 0)?,
            at: Field::read(row, 1)?,
            table: Field::read(row, 2)?,
            net: Field::read(row, 3)?,
            hand: StoredHand::from_row(row)?,
        })
    }
}

/// A play whose hand has no row reads as one with a damaged record.
macro_rules! played_hands {
    ($rest:literal) => {
        concat!(
            "SELECT plays.id, plays.created_at, plays.table_id, winnings - bet_amount, game, funding,
                 plays.hand_no, COALESCE(hands.format, 0) AS format, COALESCE(record, '') AS record,
                 story, COALESCE(shown, 0) AS shown, COALESCE(rabbit, 0) AS rabbit, details,
                 plays.created_at / 1000 AS played_at
             FROM plays JOIN tables ON tables.id = plays.table_id
             LEFT JOIN hands ON hands.table_id = plays.table_id AND hands.hand_no = plays.hand_no
             WHERE player_id = $1 AND game_type IN ('holdem', 'omaha') ",
            $rest
        )
    };
}

impl Db<'_, '_> {
    /// Oldest first, from the one that follows `after`.
    pub async fn played_hands(
        &mut self,
        player: PlayerId,
        after: Option<(Timestamp, PlayId)>,
        limit: u32,
    ) -> Result<Vec<PlayedHand>, StoreError> {
        let (at, id) = after.unwrap_or((Timestamp(i64::MIN), PlayId(0)));
        let sql = played_hands!(
            "AND plays.created_at >= $2 AND (plays.created_at > $2 OR plays.id > $3)
             ORDER BY plays.created_at, plays.id LIMIT $4"
        );
        self.all(sql, &[&player, &at, &id, &limit]).await
    }

    /// The oldest that are not in the player's figures yet.
    pub async fn uncounted_hands(
        &mut self,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<PlayedHand>, StoreError> {
        let sql = played_hands!("AND counted = 0 ORDER BY plays.id LIMIT $2");
        self.all(sql, &[&player, &limit]).await
    }
}
