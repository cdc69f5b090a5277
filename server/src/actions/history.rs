//! A player's own plays, the leaderboard, and a table's ledger.

use std::cmp::Reverse;

use pete_shared::{
    ids::{NoSuchTable, TableId},
    protocol::{
        AnyGame, ApiError, Balances, Leader, Leaderboard, LedgerLine, Net, Period, PlayId, Plays,
        TableLedger,
    },
};

use super::Casino;
use crate::{
    auth::Caller,
    store::{BuyInRow, StandingRow, queries},
    tables::{Onlooker, Right, Subject, permit},
};

const PAGE: u32 = 50;
const CHARTED: u32 = 1000;
const LEADERS: u32 = 25;

pub async fn plays(
    casino: &Casino,
    caller: &Caller,
    game: Option<AnyGame>,
    before: Option<PlayId>,
) -> Result<Plays, ApiError> {
    let player = caller.id();
    let read =
        queries!(casino.store.read, db => db.past_plays(player, game, before, PAGE + 1).await);
    let mut plays = read.await?;
    let more = plays.len() > PAGE as usize;
    plays.truncate(PAGE as usize);
    Ok(Plays { older: plays.last().filter(|_| more).map(|play| play.id), plays })
}

pub async fn balances(casino: &Casino, caller: &Caller) -> Result<Balances, ApiError> {
    let player = caller.id();
    let read = queries!(casino.store.read, db => db.balances_of(player, CHARTED).await);
    Ok(Balances { balances: read.await? })
}

/// By chips won at play, so that refills and the cage count for nothing.
pub async fn leaderboard(
    casino: &Casino,
    caller: &Caller,
    period: Period,
) -> Result<Leaderboard, ApiError> {
    let (player, now) = (caller.id(), casino.world.now());
    let read = queries!(casino.store.read, db => db.standings(period, now, LEADERS, player).await);
    let leader = |StandingRow { player_id, name, rank, net, plays }| Leader {
        rank,
        name,
        net,
        plays,
        you: player_id == player,
    };
    Ok(Leaderboard { leaders: read.await?.into_iter().map(leader).collect() })
}

/// It can still be read once the table is over.
pub async fn ledger(
    casino: &Casino,
    caller: Option<&Caller>,
    table: TableId,
) -> Result<TableLedger, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        Ok((db.table_funding(table).await?, db.buy_ins(table).await?, db.rake_at(table).await?))
    });
    let (funding, rows, rake) = read.await?;
    permit(Onlooker::of(caller, false), Right::See, Subject::Records(funding.ok_or(NoSuchTable)?))?;
    let line = |BuyInRow { player_id, name, bought_in, cashed_out, checkpoint }| LedgerLine {
        name,
        bought_in,
        cashed_out,
        stack: checkpoint,
        net: Net::of(cashed_out + checkpoint.unwrap_or_default(), bought_in),
        you: caller.map(Caller::id) == Some(player_id),
    };
    let mut people: Vec<LedgerLine> = rows.into_iter().map(line).collect();
    people.sort_by_key(|line| Reverse(line.net.0));
    let won: i64 = people.iter().map(|line| line.net.0).sum();
    Ok(TableLedger { people, house_net: Net(-won - rake.signed()), rake })
}
