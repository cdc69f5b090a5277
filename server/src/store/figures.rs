//! The sums of players' hands of poker, their graphs, and the hands that wait to be added.

use pete_shared::{
    ids::{ClubId, NightId, SeasonNo},
    protocol::{GraphPoint, PlayId},
};

use super::{
    Db, StoreError,
    columns::{Field, FromRow, from_row},
    db::Row,
    rows::Statement,
};
use crate::model::{HandTally, PlayerId, Scope};

#[rustfmt::skip]
from_row!(HandTally {
    hands, preflop_turns, entered, raised, three_bet_chances, three_bets, later_moves, later_raises,
    flops, showdowns, showdowns_won, net, expected
});
from_row!(GraphPoint { hands, net, expected });

pub struct PlayerTally(pub PlayerId, pub HandTally);

impl FromRow for PlayerTally {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        Ok(Self(Field::read(row, row.index_of("player_id")?)?, HandTally::from_row(row)?))
    }
}

impl Db<'_, '_> {
    pub async fn players_with_uncounted(
        &mut self,
        at_least: u32,
    ) -> Result<Vec<PlayerId>, StoreError> {
        self.all(
            "SELECT player_id FROM plays WHERE counted = 0 AND game_type IN ('holdem', 'omaha')
             GROUP BY player_id HAVING COUNT(*) >= $1",
            &[&at_least],
        )
        .await
    }

    /// Answers how many of the player's plays, up to `last`, were not counted before.
    pub async fn mark_counted(
        &mut self,
        player: PlayerId,
        last: PlayId,
    ) -> Result<u64, StoreError> {
        self.execute(
            "UPDATE plays SET counted = 1
             WHERE counted = 0 AND game_type IN ('holdem', 'omaha') AND player_id = $1 AND id <= $2",
            &[&player, &last],
        )
        .await
    }

    /// The first of a season's ended nights that are not in its figures yet.
    pub async fn uncounted_nights(
        &mut self,
        (club, season): (ClubId, SeasonNo),
        limit: u32,
    ) -> Result<Vec<NightId>, StoreError> {
        self.all(
            "SELECT id FROM nights WHERE counted = 0 AND status = 'ended' AND club_id = $1 AND season = $2
             ORDER BY ended_at, id LIMIT $3",
            &[&club, &season, &limit],
        )
        .await
    }

    /// Answers false, and marks nothing, while any of its hands is uncounted.
    pub async fn mark_night_counted(&mut self, night: NightId) -> Result<bool, StoreError> {
        let marked = self.execute(
            "UPDATE nights SET counted = 1 WHERE id = $1 AND NOT EXISTS
                 (SELECT 1 FROM plays WHERE night_id = $1 AND plays.counted = 0 AND game_type IN ('holdem', 'omaha'))",
            &[&night],
        );
        Ok(marked.await? == 1)
    }

    pub async fn hand_tallies(&mut self, scope: Scope) -> Result<Vec<PlayerTally>, StoreError> {
        self.all("SELECT * FROM figures WHERE scope = $1 ORDER BY player_id", &[&scope]).await
    }

    pub async fn hand_tally(
        &mut self,
        scope: Scope,
        player: PlayerId,
    ) -> Result<HandTally, StoreError> {
        let sql = "SELECT * FROM figures WHERE scope = $1 AND player_id = $2";
        Ok(self.first(sql, &[&scope, &player]).await?.unwrap_or_default())
    }

    #[rustfmt::skip]
    pub async fn keep_hand_tally(
        &mut self,
        scope: Scope,
        player: PlayerId,
        sum: &HandTally,
    ) -> Result<(), StoreError> {
        let forget = "DELETE FROM figures WHERE scope = $1 AND player_id = $2";
        self.execute(forget, &[&scope, &player]).await?;
        self.execute(
            "INSERT INTO figures (scope, player_id, hands, preflop_turns, entered, raised,
                 three_bet_chances, three_bets, later_moves, later_raises, flops, showdowns,
                 showdowns_won, net, expected)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
            &[
                &scope, &player, &sum.hands, &sum.preflop_turns, &sum.entered, &sum.raised,
                &sum.three_bet_chances, &sum.three_bets, &sum.later_moves, &sum.later_raises,
                &sum.flops, &sum.showdowns, &sum.showdowns_won, &sum.net, &sum.expected,
            ],
        )
        .await?;
        Ok(())
    }

    pub async fn keep_graph(
        &mut self,
        scope: Scope,
        player: PlayerId,
        points: &[GraphPoint],
    ) -> Result<(), StoreError> {
        let forget = "DELETE FROM graph_points WHERE scope = $1 AND player_id = $2";
        self.execute(forget, &[&scope, &player]).await?;
        let statement = Statement(
            "INSERT INTO graph_points (scope, player_id, hands, net, expected) VALUES $ROWS",
        );
        let added = self.execute_rows(statement, points, |point, slots| {
            slots.fill([&scope, &player, &point.hands, &point.net, &point.expected])
        });
        added.await.map(drop)
    }

    pub async fn graph(
        &mut self,
        scope: Scope,
        player: PlayerId,
    ) -> Result<Vec<GraphPoint>, StoreError> {
        let sql = "SELECT * FROM graph_points WHERE scope = $1 AND player_id = $2 ORDER BY hands";
        self.all(sql, &[&scope, &player]).await
    }
}
