//! Looking at a table. Anyone who has its id may, and gets a spectator's view unless seated.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, ChatLine, ErrorCode, Frame},
    round::crash::Room,
};

use crate::{auth::Caller, casino::Casino, rounds, store::queries, tables::Onlooker};

pub(super) fn onlooker(caller: Option<&Caller>, in_game: bool) -> Onlooker {
    Onlooker { player: caller.map(Caller::id), admin: caller.is_some_and(|who| who.admin), in_game }
}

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
    let who = onlooker(caller, in_game);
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

pub async fn crash_room(casino: &Casino) -> Result<Room, ApiError> {
    Ok(rounds::crash::room(casino).await?)
}
