//! What a caller on `pete.v1.bincode` is told when today's casino says more than v1 can.

use axum::http::{
    HeaderMap,
    header::{AUTHORIZATION, ORIGIN, USER_AGENT},
};
use pete_shared::{
    ids::{CommandId, TableId},
    protocol::{
        Action, ApiError, BINARY_SUBPROTOCOL, ErrorCode, JSON_SUBPROTOCOL, PROTOCOL_VERSION,
        ServerMessage, SitRequest, v1,
    },
    released::{Downgrade, TooNew},
};

use crate::{
    actions::{Casino, watching},
    auth::Caller,
};

fn too_new() -> ApiError {
    ErrorCode::Invalid.because(format!(
        "{BINARY_SUBPROTOCOL} cannot describe this, since it is newer. Use {JSON_SUBPROTOCOL}."
    ))
}

/// A view or an answer that is too new becomes an error. Other such news is left out.
pub fn tell(message: ServerMessage) -> Option<v1::ServerMessage> {
    tell_by(v1::ServerMessage::downgrade, message)
}

fn tell_by<T>(
    downgrade: fn(ServerMessage) -> Result<T, TooNew>,
    message: ServerMessage,
) -> Option<T> {
    let awaited: Option<Option<CommandId>> = match &message {
        ServerMessage::Frame(_) | ServerMessage::Sync(_) => Some(None),
        ServerMessage::Error { id, .. } => Some(id.clone()),
        _ => None,
    };
    let instead = || downgrade(ServerMessage::Error { id: awaited?, error: too_new() }).ok();
    downgrade(message).ok().or_else(instead)
}

pub fn table_joined(action: &Action) -> Option<TableId> {
    let Action::Sit(SitRequest { table: Some(table), .. }) = action else { return None };
    table.id().ok()
}

/// Refuses a seat at a table that the caller could not then see, before any chips move.
pub async fn check(casino: &Casino, caller: &Caller, table: TableId) -> Result<(), ApiError> {
    if let Ok(frame) = watching::table(casino, Some(caller), table).await {
        v1::Frame::downgrade(frame).map_err(|TooNew| too_new())?;
    }
    Ok(())
}

/// The first release's web client spoke v1. A browser gets this far only from the casino's own
/// origin, so it is a tab of that client, and not somebody's program.
pub fn is_old_tab(headers: &HeaderMap) -> bool {
    let is_browser: bool =
        headers.get(USER_AGENT).is_some_and(|agent| agent.as_bytes().starts_with(b"Mozilla/"));
    is_browser && headers.contains_key(ORIGIN) && !headers.contains_key(AUTHORIZATION)
}

/// That client reloads when it is greeted with any other protocol's number.
pub fn ask_to_reload(greeting: &mut [ServerMessage]) {
    if let Some(ServerMessage::Hello(hello)) = greeting.first_mut() {
        hello.protocol = PROTOCOL_VERSION + 1;
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::time::Timestamp;
    use serde_json::json;

    use super::*;

    /// A release that knows only one kind of error.
    fn ancient(message: ServerMessage) -> Result<ServerMessage, TooNew> {
        match &message {
            ServerMessage::Error { error, .. } if error.code == ErrorCode::Invalid => Ok(message),
            _ => Err(TooNew),
        }
    }

    #[test]
    fn a_view_or_answer_that_is_too_new_becomes_an_error_and_news_is_left_out() {
        let state = json!({ "type": "sync", "chips": 5, "pending": 0, "refill": 0, "events": [] });
        let told = tell_by(ancient, serde_json::from_value(state).unwrap());
        assert_eq!(told, Some(ServerMessage::Error { id: None, error: too_new() }));

        let (id, error) = (Some(CommandId("7".into())), ErrorCode::Conflict.because("No."));
        let told = tell_by(ancient, ServerMessage::Error { id: id.clone(), error });
        assert_eq!(told, Some(ServerMessage::Error { id, error: too_new() }));

        assert_eq!(tell_by(ancient, ServerMessage::Ping { now_ms: Timestamp(1) }), None);
    }
}
