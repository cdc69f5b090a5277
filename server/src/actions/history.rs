//! A player's own plays and wallet, the leaderboards, and a table's ledger.

use std::cmp::Reverse;

use pete_shared::{
    ids::{NoSuchNight, NoSuchTable, TableId},
    protocol::{
        AnyGame, ApiError, Balances, Board, ChangeId, Leader, Leaderboard, LedgerLine, Net, Period,
        PlayId, Plays, TableLedger, WalletChanges,
    },
};

use super::Casino;
use crate::{
    auth::{Caller, Place, admit},
    store::{Among, BuyInRow, StandingRow, queries},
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
    plays_among(casino, caller, Among::Wallet, game, before).await
}

pub async fn plays_among(
    casino: &Casino,
    caller: &Caller,
    among: Among,
    game: Option<AnyGame>,
    before: Option<PlayId>,
) -> Result<Plays, ApiError> {
    let player = caller.id();
    let read = queries!(casino.store.read, db => {
        if let Among::Night(night) = among {
            db.night_edition(night).await?.ok_or(ApiError::from(NoSuchNight))?;
            admit(&mut db, Some(player), Place::Night(night)).await?;
        }
        db.plays_among(among, player, game, before, PAGE + 1).await
    });
    let mut plays = read.await?;
    Ok(Plays { older: end_page(&mut plays).map(|play| play.id), plays })
}

pub async fn changes(
    casino: &Casino,
    caller: &Caller,
    before: Option<ChangeId>,
) -> Result<WalletChanges, ApiError> {
    let player = caller.id();
    let read = queries!(casino.store.read, db => db.wallet_changes(player, before, PAGE + 1).await);
    let mut changes = read.await?;
    Ok(WalletChanges { older: end_page(&mut changes).map(|change| change.id), changes })
}

/// Cuts the rows down to a page, and answers its last if any came after that.
fn end_page<T>(rows: &mut Vec<T>) -> Option<&T> {
    let more = rows.len() > PAGE as usize;
    rows.truncate(PAGE as usize);
    rows.last().filter(|_| more)
}

pub async fn balances(casino: &Casino, caller: &Caller) -> Result<Balances, ApiError> {
    let player = caller.id();
    Ok(queries!(casino.store.read, db => db.balances_of(player, CHARTED).await).await?)
}

/// By chips won at play, so that refills and the cage count for nothing.
pub async fn leaderboard(
    casino: &Casino,
    caller: &Caller,
    board: Option<Board>,
    period: Period,
) -> Result<Leaderboard, ApiError> {
    let (player, now) = (caller.id(), casino.world.now());
    let read =
        queries!(casino.store.scan, db => db.standings(board, period, now, LEADERS, player).await);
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
        admit(&mut db, caller.map(Caller::id), Place::Table(table)).await?;
        Ok((db.table_funding(table).await?, db.buy_ins(table).await?, db.rake_at(table).await?))
    });
    let (funding, rows, rake) = read.await?;
    funding.ok_or(NoSuchTable)?;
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
