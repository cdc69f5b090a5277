//! Each player's running result, for this week and for all time, overall and on each board.

use pete_shared::{
    protocol::{AnyGame, Board, Net, Period},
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

/// Ranks the rows of `$from`, which may end in a condition of its own.
macro_rules! ranking {
    ($from:literal) => {
        concat!(
            "SELECT player_id, name, rank, net, plays
             FROM (SELECT player_id, name, net, plays, RANK() OVER (ORDER BY net DESC) AS rank,
                       ROW_NUMBER() OVER (ORDER BY net DESC, player_id) AS place
                   FROM ",
            $from,
            " WHERE since = $1 AND banned = 0) AS ranked
             WHERE place <= $2 OR player_id = $3 ORDER BY place"
        )
    };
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
        let Some(board) = board else {
            let sql = ranking!("standings JOIN players ON id = player_id");
            return self.all(sql, &[&since, &best, &player]).await;
        };
        let sql = ranking!("board_standings JOIN players ON id = player_id AND board = $4");
        self.all(sql, &[&since, &best, &player, &board]).await
    }
}
