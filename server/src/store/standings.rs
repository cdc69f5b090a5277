//! Each player's running result, for this week and for all time.

use pete_shared::{
    protocol::{Net, Period},
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row, rows::Statement};
use crate::model::PlayerId;

pub struct StandingRow {
    pub player_id: PlayerId,
    pub name: String,
    pub rank: u32,
    pub net: Net,
    pub plays: u32,
}
from_row!(StandingRow { player_id, name, rank, net, plays });

impl Db<'_, '_> {
    /// No player may be named twice.
    pub(super) async fn tally_plays(
        &mut self,
        plays: &[(PlayerId, Net, Timestamp)],
    ) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO standings (since, player_id, net, plays) VALUES $ROWS
             ON CONFLICT (since, player_id)
             DO UPDATE SET net = standings.net + excluded.net, plays = standings.plays + 1",
        );
        let periods = |&(player, net, now): &(PlayerId, Net, Timestamp)| {
            [Timestamp(0), now.start_of_week()].map(|since| (since, player, net))
        };
        let rows: Vec<(Timestamp, PlayerId, Net)> = plays.iter().flat_map(periods).collect();
        self.execute_rows(statement, &rows, |(since, player, net), slots| {
            slots.fill([since, player, net, &1_u8])
        })
        .await?;
        Ok(())
    }

    /// The `best` results, and `player`'s wherever it ranks.
    pub async fn standings(
        &mut self,
        period: Period,
        now: Timestamp,
        best: u32,
        player: PlayerId,
    ) -> Result<Vec<StandingRow>, StoreError> {
        let since = if period == Period::Week { now.start_of_week() } else { Timestamp(0) };
        self.all(
            "SELECT player_id, name, rank, net, plays
             FROM (SELECT player_id, name, net, plays, RANK() OVER (ORDER BY net DESC) AS rank,
                       ROW_NUMBER() OVER (ORDER BY net DESC, player_id) AS place
                   FROM standings JOIN players ON id = player_id
                   WHERE since = $1 AND banned = 0) AS ranked
             WHERE place <= $2 OR player_id = $3 ORDER BY place",
            &[&since, &best, &player],
        )
        .await
    }
}
