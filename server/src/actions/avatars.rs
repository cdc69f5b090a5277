//! Looking up people's pictures.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, Avatar, Avatars, ErrorCode, PlayerRef},
};

use super::Casino;
use crate::{auth::Caller, store::queries, tables::Onlooker};

pub async fn own(casino: &Casino, caller: &Caller) -> Result<Avatar, ApiError> {
    Ok(queries!(casino.store.read, db => db.avatar_of(caller.id()).await).await?)
}

pub async fn of(casino: &Casino, players: Vec<PlayerRef>) -> Result<Avatars, ApiError> {
    if players.len() > Avatars::MOST_ASKED {
        let why = format!("Ask about at most {} players at a time.", Avatars::MOST_ASKED);
        return Err(ErrorCode::Invalid.because(why));
    }
    let read = queries!(casino.store.read, db => {
        let mut avatars: Vec<Option<Avatar>> = Vec::new();
        for player in players {
            avatars.push(Some(db.avatar_of(player.into()).await?));
        }
        Ok(Avatars { avatars })
    });
    Ok(read.await?)
}

/// By chair, for anyone who may watch the table.
pub async fn at(
    casino: &Casino,
    caller: Option<&Caller>,
    table: TableId,
) -> Result<Avatars, ApiError> {
    casino.tables.look(table, Onlooker::of(caller, false)).await?;
    let mut avatars: Vec<Option<Avatar>> = Vec::new();
    for (seat, avatar) in queries!(casino.store.read, db => db.avatars_at(table).await).await? {
        avatars.resize(seat.index(), None);
        avatars.push(Some(avatar));
    }
    Ok(Avatars { avatars })
}
