//! Reading past plays and hands.

use pete_shared::{
    chips::{BasisPoints, Chips},
    games::{Game, GameRecord},
    ids::{HandNo, NightId, Seat, TableId},
    protocol::{AnyGame, BalancePoint, Balances, PastPlay, PlayId},
    stored::{Format, Unreadable},
    time::UnixSeconds,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::{Funding, PlayerId};

from_row!(PastPlay {
    id,
    game,
    table,
    table_name,
    hand_no,
    bet,
    winnings,
    rake,
    balance_after,
    outcome,
    details,
    played_at
});

/// Which of a player's plays are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Wallet,
    Nights,
    Night(NightId),
    All,
}

struct BalanceRow {
    played_at: UnixSeconds,
    opening: Chips,
    balance: Chips,
}
from_row!(BalanceRow { played_at, opening, balance });

/// A hand's private record, with one player's part in it.
pub struct StoredHand {
    pub game: Game,
    pub funding: Funding,
    pub hand_no: HandNo,
    format: Format,
    record: String,
    story: Option<Vec<u8>>,
    shown: i64,
    rabbit: bool,
    pub played_at: UnixSeconds,
    /// The details of the player's own play, if they had one.
    details: Option<serde_json::Value>,
}
#[rustfmt::skip]
from_row!(StoredHand {
    game, funding, hand_no, format, record, story, shown, rabbit, played_at, details
});

impl StoredHand {
    pub fn read(&self) -> Result<GameRecord, Unreadable> {
        if self.format == Format(1) {
            let record = GameRecord::from_format_1(self.game, self.hand_no, &self.record);
            return record.ok_or(Unreadable::Damaged);
        }
        let story = self.story.as_ref().ok_or(Unreadable::Damaged)?;
        let mut record = GameRecord::read(self.game, self.format, story)?;
        if self.rabbit {
            record.show_rabbit();
        }
        Ok(record)
    }

    pub fn is_newer(&self) -> bool {
        self.format != Format(1) && matches!(self.read(), Err(Unreadable::Newer))
    }

    /// The rate at which a pot of hold'em was raked.
    pub fn rake(&self) -> BasisPoints {
        #[derive(serde::Deserialize)]
        struct Terms {
            rake_bps: BasisPoints,
        }
        serde_json::from_str(&self.record).map_or(BasisPoints::ZERO, |terms: Terms| terms.rake_bps)
    }

    pub fn own_seat(&self) -> Option<Seat> {
        Some(Seat(self.details.as_ref()?.get("seat")?.as_u64()?.try_into().ok()?))
    }

    /// The seats that chose to show their cards afterwards.
    pub fn shown(&self) -> Vec<Seat> {
        Seat::all().take(63).filter(|seat| self.shown >> seat.0 & 1 == 1).collect()
    }
}

impl Db<'_, '_> {
    /// Newest first, from the play after `before`.
    pub async fn plays_among(
        &mut self,
        among: Among,
        player: PlayerId,
        game: Option<AnyGame>,
        before: Option<PlayId>,
        limit: u32,
    ) -> Result<Vec<PastPlay>, StoreError> {
        let (id, at): (PlayId, i64) = match before {
            None => (PlayId(i64::MAX), i64::MAX),
            Some(id) => {
                let sql = "SELECT created_at FROM plays WHERE id = $1 AND player_id = $2";
                (id, self.first(sql, &[&id, &player]).await?.unwrap_or(i64::MIN))
            }
        };
        let (at_nights, night): (Option<bool>, Option<NightId>) = match among {
            Among::Wallet => (Some(false), None),
            Among::Nights => (Some(true), None),
            Among::Night(night) => (Some(true), Some(night)),
            Among::All => (None, None),
        };
        self.all(
            r#"SELECT plays.id, game_type AS game, table_id AS "table", name AS table_name, hand_no,
                 bet_amount AS bet, winnings, rake, balance_after, outcome, details,
                 plays.created_at / 1000 AS played_at
             FROM plays LEFT JOIN tables ON tables.id = table_id
             WHERE player_id = $1 AND game_type = COALESCE($2, game_type)
               AND plays.created_at <= $3 AND (plays.created_at < $3 OR plays.id < $4)
             AND ($6 IS NULL
                 OR (plays.tournament_id IS NULL AND ($6 = 1) = (plays.night_id IS NOT NULL)))
                 AND ($7 IS NULL OR plays.night_id = $7)
               ORDER BY plays.created_at DESC, plays.id DESC LIMIT $5"#,
            &[&player, &game, &at, &id, &limit, &at_nights, &night],
        )
        .await
    }

    /// Before the latest plays, and after each of them.
    pub async fn balances_of(
        &mut self,
        player: PlayerId,
        limit: u32,
    ) -> Result<Balances, StoreError> {
        let sql = "SELECT created_at / 1000 AS played_at, balance_after AS balance,
                       balance_after - winnings + bet_amount AS opening
                   FROM plays WHERE player_id = $1 AND night_id IS NULL AND tournament_id IS NULL
                   ORDER BY created_at DESC, id DESC LIMIT $2";
        let rows: Vec<BalanceRow> = self.all(sql, &[&player, &limit]).await?;
        let point =
            |row: &BalanceRow| BalancePoint { played_at: row.played_at, balance: row.balance };
        Ok(Balances {
            balances: rows.iter().rev().map(point).collect(),
            opening: rows.last().map(|first| first.opening),
        })
    }

    pub async fn hand(
        &mut self,
        (table, hand_no): (TableId, HandNo),
        player: Option<PlayerId>,
    ) -> Result<Option<StoredHand>, StoreError> {
        self.first(
            "SELECT game, funding, hands.hand_no, hands.format, record, story, shown, rabbit, details,
                 hands.created_at / 1000 AS played_at FROM hands
             JOIN tables ON tables.id = hands.table_id
             LEFT JOIN plays ON plays.table_id = $1 AND plays.hand_no = $2 AND player_id = $3
             WHERE hands.table_id = $1 AND hands.hand_no = $2",
            &[&table, &hand_no, &player],
        )
        .await
    }
}
