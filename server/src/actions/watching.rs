//! Looking at a table, which gives a spectator's view to anyone who is not seated.

use pete_shared::{
    ids::{NightId, TableId},
    protocol::{ApiError, ChatLine, ErrorCode, Frame},
    round::crash::Room,
};

use super::Casino;
use crate::{
    auth::Caller,
    bank::cap,
    model::{LedgerAccount, PlayerId},
    rounds,
    store::queries,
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
    let at_night = casino.tables.at_night(id, Onlooker::of(caller, false)).await?;
    lines(casino, caller.map(Caller::id), id, at_night.and_then(|table| table.night())).await
}

/// The same for someone who has been admitted. A night's tables all have its one chat.
pub(super) async fn lines(
    casino: &Casino,
    player: Option<PlayerId>,
    table: TableId,
    night: Option<NightId>,
) -> Result<Vec<ChatLine>, ApiError> {
    let said = queries!(casino.store.read, db => match night {
        Some(night) => db.night_chat(night).await,
        None => db.recent_chat(table).await,
    });
    Ok(said.await?.iter().map(|said| said.line_for(player)).collect())
}

pub async fn crash_room(casino: &Casino) -> Result<Room, ApiError> {
    Ok(rounds::crash::room(&casino.rounds).await?)
}
