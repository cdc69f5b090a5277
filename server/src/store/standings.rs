//! Each player's running result, for this week and for all time, overall and on each board.

use pete_shared::{
    protocol::{AnyGame, Board, Net, Period},
    time::Timestamp,
};

use super::{
    Db, StoreError,
    columns::{Bind, from_row},
    rows::Statement,
};
use crate::model::PlayerId;

pub struct StandingRow {
    pub player_id: PlayerId,
    pub name: String,
    pub rank: u32,
    pub net: Net,
    pub plays: u32,
}
from_row!(StandingRow { player_id, name, rank, net, plays });

/// One play, as the leaderboards count it.
pub(super) struct Tally {
    pub player: PlayerId,
    pub game: AnyGame,
    pub net: Net,
    /// The part of `net` that came from other people, or went to them.
    pub from_people: Net,
    pub now: Timestamp,
}

fn start_of(period: Period, now: Timestamp) -> Timestamp {
    if period == Period::Week { now.start_of_week() } else { Timestamp(0) }
}

/// The queries for the best `$2` of a board, and for the player `$2`. Neither sorts the whole of it.
macro_rules! rankings {
    ($board:literal) => {{
        macro_rules! unbanned {
            () => {
                concat!($board, " AND player_id NOT IN (SELECT id FROM players WHERE banned <> 0)")
            };
        }
        [
            concat!(
                "SELECT player_id, name, RANK() OVER (ORDER BY net DESC) AS rank, net, plays
                 FROM (SELECT player_id, net, plays FROM ",
                unbanned!(),
                " ORDER BY net DESC, player_id LIMIT $2) AS best
                 JOIN players ON id = player_id ORDER BY net DESC, player_id"
            ),
            concat!(
                "SELECT player_id, name, 1 + (SELECT COUNT(*) FROM ",
                unbanned!(),
                " AND net > own.net) AS rank, net, plays FROM (SELECT player_id, net, plays FROM ",
                unbanned!(),
                " AND player_id = $2) AS own JOIN players ON id = player_id"
            ),
        ]
    }};
}

impl Db<'_, '_> {
    /// No player may be named twice.
    pub(super) async fn tally_plays(&mut self, plays: &[Tally]) -> Result<(), StoreError> {
        let (mut overall, mut by_board) = (Vec::new(), Vec::new());
        for &Tally { player, game, net, from_people, now } in plays {
            for since in [Period::All, Period::Week].map(|period| start_of(period, now)) {
                overall.push((since, player, net));
                by_board.push((Board::Game(game), since, player, net));
                if from_people != Net(0) {
                    by_board.push((Board::People, since, player, from_people));
                }
            }
        }
        let statement = Statement(
            "INSERT INTO standings (since, player_id, net, plays) VALUES $ROWS
             ON CONFLICT (since, player_id)
             DO UPDATE SET net = standings.net + excluded.net, plays = standings.plays + 1",
        );
        self.execute_rows(statement, &overall, |(since, player, net), slots| {
            slots.fill([since, player, net, &1_u8])
        })
        .await?;
        let statement = Statement(
            "INSERT INTO board_standings AS kept (board, since, player_id, net, plays) VALUES $ROWS
             ON CONFLICT (board, since, player_id)
             DO UPDATE SET net = kept.net + excluded.net, plays = kept.plays + 1",
        );
        self.execute_rows(statement, &by_board, |(board, since, player, net), slots| {
            slots.fill([board, since, player, net, &1_u8])
        })
        .await?;
        Ok(())
    }

    /// The `best` results, and `player`'s wherever it ranks. With no `board`, over every game.
    pub async fn standings(
        &mut self,
        board: Option<Board>,
        period: Period,
        now: Timestamp,
        best: u32,
        player: PlayerId,
    ) -> Result<Vec<StandingRow>, StoreError> {
        let since = start_of(period, now);
        let ([of_best, of_player], bound) = match board {
            None => (rankings!("standings WHERE since = $1"), 2),
            Some(_) => (rankings!("board_standings WHERE since = $1 AND board = $3"), 3),
        };
        let values: [&dyn Bind; 3] = [&since, &best, &board];
        let mut rows: Vec<StandingRow> = self.all(of_best, &values[..bound]).await?;
        if rows.iter().all(|row| row.player_id != player) {
            let values: [&dyn Bind; 3] = [&since, &player, &board];
            rows.extend(self.first(of_player, &values[..bound]).await?);
        }
        Ok(rows)
    }
}
