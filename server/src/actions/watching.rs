//! Looking at a table, which gives a spectator's view to anyone who is not seated.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, ChatLine, ErrorCode, Frame},
    round::crash::Room,
};

use super::Casino;
use crate::{auth::Caller, rounds, store::queries, tables::Onlooker};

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
    let in_game = match caller.map(Caller::id) {
        Some(player) => queries!(casino.store.read, db => db.is_in_game(player).await).await?,
        None => false,
    };
    let who = Onlooker::of(caller, in_game);
    Ok(casino.tables.look(id, who).await?.snapshot.view_for(who))
}

/// The last 50 lines, oldest first.
pub async fn chat(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TableId,
) -> Result<Vec<ChatLine>, ApiError> {
    let said = queries!(casino.store.read, db => db.recent_chat(id).await).await?;
    Ok(said.iter().map(|said| said.line_for(caller.map(Caller::id))).collect())
}

pub async fn crash_room(casino: &Casino) -> Result<Room, ApiError> {
    Ok(rounds::crash::room(&casino.rounds).await?)
}
