//! The socket's encodings.

use axum::extract::ws::Message;
use pete_shared::{
    codec,
    ids::CommandId,
    protocol::{ApiError, ClientMessage, MAX_REQUEST_BYTES, ServerMessage, private},
};
use serde::Deserialize;

use super::v1;
use crate::doors::body::{too_large, unreadable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wire {
    /// For the web client of this very build.
    Private,
    V1,
    Json,
}

/// A frame that could not be read, with its `id` if even that much could.
pub struct Unread {
    pub id: Option<CommandId>,
    pub error: ApiError,
}

impl Wire {
    /// `None` for a message that this wire leaves out.
    pub fn encode(self, message: ServerMessage) -> Option<Message> {
        Some(match self {
            Self::Private => Message::binary(private::encode_reply(message)),
            Self::V1 => Message::binary(codec::encode(&v1::tell(message)?)),
            Self::Json => Message::text(serde_json::to_string(&message).ok()?),
        })
    }

    pub fn decode(self, bytes: &[u8]) -> Result<ClientMessage, Unread> {
        #[derive(Deserialize)]
        struct JustId {
            id: CommandId,
        }
        let read = match self {
            _ if bytes.len() > MAX_REQUEST_BYTES => Err(too_large()),
            Self::Private => private::decode_request(bytes).map_err(unreadable),
            Self::V1 => codec::decode(bytes).map_err(unreadable),
            Self::Json => serde_json::from_slice(bytes).map_err(unreadable),
        };
        read.map_err(|error| Unread {
            id: serde_json::from_slice(bytes).ok().map(|JustId { id }| id),
            error,
        })
    }
}
