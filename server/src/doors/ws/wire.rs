//! The socket's two encodings.

use axum::extract::ws::Message;
use pete_shared::{
    codec,
    ids::CommandId,
    protocol::{ApiError, ClientMessage, MAX_REQUEST_BYTES, ServerMessage},
};
use serde::Deserialize;

use crate::doors::body::{too_large, unreadable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wire {
    Binary,
    Json,
}

/// A frame that could not be read, with its `id` if even that much could.
pub struct Unread {
    pub id: Option<CommandId>,
    pub error: ApiError,
}

impl Wire {
    pub fn encode(self, message: &ServerMessage) -> Message {
        match self {
            Self::Binary => Message::binary(codec::encode(message)),
            Self::Json => Message::text(serde_json::to_string(message).unwrap_or_default()),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<ClientMessage, Unread> {
        #[derive(Deserialize)]
        struct JustId {
            id: CommandId,
        }
        let read = match self {
            _ if bytes.len() > MAX_REQUEST_BYTES => Err(too_large()),
            Self::Binary => codec::decode(bytes).map_err(unreadable),
            Self::Json => serde_json::from_slice(bytes).map_err(unreadable),
        };
        read.map_err(|error| Unread {
            id: serde_json::from_slice(bytes).ok().map(|JustId { id }| id),
            error,
        })
    }
}
