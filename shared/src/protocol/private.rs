//! The wire between a server and the web client of the same build. Nothing else should speak it.

use bincode::{Decode, Encode};

use super::{
    ApiError, ChatLine, ClientMessage, ClubName, ClubView, Command, Frame, Hello, Here, NextDeal,
    NightView, OwnEntry, PlayerState, ServerMessage, TableSummary, TournamentView, Watch,
};
use crate::{
    adventure::{Edition, Order},
    codec::{self, Undecodable},
    fair::Deck,
    ids::{CommandId, NightId, NightRef, TableId, TableRef, TournamentId, TournamentRef},
    round::crash,
    time::Timestamp,
};

/// It changes with this crate's source, so two builds agree on it only if they agree on the layout.
pub const SUBPROTOCOL: &str = concat!("pete.private.", env!("PETE_WIRE"));

/// The hash in the first `/app/<hash>/` of an address or a page. A client that Trunk built has none.
pub fn build_in(text: &str) -> Option<&str> {
    let (hash, _) = text.split_once("/app/")?.1.split_once('/')?;
    (!hash.is_empty() && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(hash)
}

/// A message's own `Encode` is `pete.v1.bincode`, so it travels here as a twin that derives one.
macro_rules! twin {
    ($twin:ident of $message:ident, $encode:ident, $decode:ident {
        $($variant:ident $(($value:ident: $inner:ty))? $({ $($field:ident: $type:ty),+ })?,)+
    }) => {
        #[derive(Encode, Decode)]
        enum $twin {
            $($variant $(($inner))? $(($($type),+))?,)+
        }

        pub fn $encode(message: $message) -> Vec<u8> {
            codec::encode(&match message {
                $($message::$variant $(($value))? $({ $($field),+ })?
                    => $twin::$variant $(($value))? $(($($field),+))?,)+
            })
        }

        pub fn $decode(bytes: &[u8]) -> Result<$message, Undecodable> {
            Ok(match codec::decode(bytes)? {
                $($twin::$variant $(($value))? $(($($field),+))?
                    => $message::$variant $(($value))? $({ $($field),+ })?,)+
            })
        }
    };
}

twin!(Request of ClientMessage, encode_request, decode_request {
    Command(command: Command),
    Watch(watch: Watch),
    Ping,
});

twin!(Reply of ServerMessage, encode_reply, decode_reply {
    Hello(hello: Hello),
    Sync(state: Box<PlayerState>),
    Frame(frame: Box<Frame>),
    Chat { table: TableId, chat: Vec<ChatLine> },
    Gone { table: TableRef },
    Lobby { tables: Vec<TableSummary> },
    Ack { id: Option<CommandId> },
    Error { id: Option<CommandId>, error: ApiError },
    Ping { now_ms: Timestamp },
    Crash(room: crash::Room),
    Adventure(edition: Edition),
    Orders { orders: Vec<Order> },
    Night(night: Box<NightView>),
    NightChat { night: NightId, chat: Vec<ChatLine> },
    NoNight { night: NightRef, club: Option<ClubName> },
    Club(club: Box<ClubView>),
    Tournament(tournament: Box<TournamentView>),
    TournamentChat { tournament: TournamentId, chat: Vec<ChatLine> },
    NoTournament { tournament: TournamentRef, club: Option<ClubName> },
    Entry(entry: Box<OwnEntry>),
    Here(here: Here),
    NextDeal { table: TableId, deck: Deck, deal: NextDeal },
    CrashChanges(changes: crash::RoomChanges),
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_hashed_folder_names_a_build() {
        assert_eq!(build_in("/app/09af/start.js"), Some("09af"));
        assert_eq!(build_in(r#"<link href="/app/09af/style.css" />"#), Some("09af"));
        for other in ["/app/start.js", "/app//start.js", "/app/wifi/login", "/client-09af.js"] {
            assert_eq!(build_in(other), None, "{other}");
        }
    }
}
