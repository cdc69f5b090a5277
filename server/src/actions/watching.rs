//! Looking at a table. Anyone who has its id may, and gets a spectator's view unless seated.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, ChatLine, ErrorCode, Frame},
};

use crate::{auth::Caller, casino::Casino, store::queries, tables::Onlooker};

pub(super) fn onlooker(caller: Option<&Caller>, in_game: bool) -> Onlooker {
    Onlooker { player: caller.map(Caller::id), admin: caller.is_some_and(|who| who.admin), in_game }
}

async fn seated_at(casino: &Casino, caller: Option<&Caller>) -> Result<Option<TableId>, ApiError> {
    let Some(player) = caller.map(Caller::id) else { return Ok(None) };
    let seat = queries!(casino.store.read, db => db.seat_of(player).await).await?;
    Ok(seat.map(|seat| seat.table_id))
}

pub async fn own_table(casino: &Casino, caller: &Caller) -> Result<TableId, ApiError> {
    let table = seated_at(casino, Some(caller)).await?;
    table.ok_or_else(|| ErrorCode::Conflict.because("You are not at a table."))
}

pub async fn table(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TableId,
) -> Result<Frame, ApiError> {
    let who = onlooker(caller, seated_at(casino, caller).await?.is_some());
    Ok(casino.tables.look(id).await?.snapshot.view_for(who))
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
