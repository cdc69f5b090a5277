//! Looking at a table, which gives a spectator's view to anyone who is not seated.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, ChatLine, ErrorCode, Frame, TableBots},
    round::crash::Room,
};

use super::Casino;
use crate::{
    auth::Caller,
    bank::cap,
    model::{Funding, LedgerAccount, PlayerId},
    rounds,
    store::{Talk, queries},
    tables::Onlooker,
};

pub async fn own_table(casino: &Casino, caller: &Caller) -> Result<TableId, ApiError> {
    let player = caller.id();
    let seat = queries!(casino.store.read, db => db.seat_of(player).await).await?;
    seat.map(|seat| seat.table_id)
        .ok_or_else(|| ErrorCode::Conflict.because("You are not at a table."))
}

pub async fn table(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TableId,
) -> Result<Frame, ApiError> {
    let mut who = Onlooker::of(caller, false);
    if let Some(player) = who.player {
        let (limit, now) = (casino.settings.daily_house_win, casino.world.now());
        let read = queries!(casino.store.snapshot, db => Ok(Onlooker {
            in_game: db.is_in_game(player).await?,
            capped: cap::reached(&mut db, limit, player, now).await?.is_some(),
            wallet: Some(db.balance(LedgerAccount::Wallet(player)).await?),
            ..who
        }));
        who = read.await?;
    }
    Ok(casino.tables.look(id, who).await?.snapshot.view_for(who))
}

/// The last 50 lines, oldest first.
pub async fn chat(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TableId,
) -> Result<Vec<ChatLine>, ApiError> {
    let funding = casino.tables.funding(id).await?.unwrap_or(Funding::Wallet);
    if funding != Funding::Wallet {
        casino.tables.look(id, Onlooker::of(caller, false)).await?;
    }
    lines(casino, caller.map(Caller::id), Talk::at(id, funding)).await
}

/// The same for someone who has been admitted.
pub(super) async fn lines(
    casino: &Casino,
    player: Option<PlayerId>,
    talk: Talk,
) -> Result<Vec<ChatLine>, ApiError> {
    let said = queries!(casino.store.read, db => db.recent_chat(talk).await).await?;
    Ok(said.iter().map(|said| said.line_for(player)).collect())
}

pub async fn crash_room(casino: &Casino) -> Result<Room, ApiError> {
    Ok(rounds::crash::room(&casino.rounds).await?)
}

pub async fn bots(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TableId,
) -> Result<TableBots, ApiError> {
    casino.tables.bots(id, Onlooker::of(caller, false)).await
}
