//! What a link has to report.

use pete_shared::protocol::ServerMessage;

pub enum LinkEvent {
    Message(ServerMessage),
    /// The server is of another build, whose messages this one may misread.
    OtherBuild,
    Closed,
}
