//! What happened in one step, kept whole so that each viewer can be told their part of it.

use std::time::Duration;

use bincode::{Decode, Encode};
use pete_shared::{
    games::SecretEvent,
    ids::{ChatId, HandNo, Seat},
    protocol::{ChatLine, Event, TableEvent},
    stored_as,
    time::Timestamp,
};

use super::PlayerId;

#[derive(Clone, Default, Encode, Decode)]
pub struct StepReport {
    pub events: Vec<RawEvent>,
    /// Who had which seat while the game's events happened. Someone who takes a chair later in
    /// the same step is not here, and so is told nothing of its cards.
    pub cast: Vec<(PlayerId, Seat)>,
    pub said: Option<Said>,
    /// Players whose wallet or seat changed.
    pub touched: Vec<PlayerId>,
}

/// An event with its hidden cards.
#[derive(Clone, Encode, Decode)]
pub enum RawEvent {
    Table(TableEvent),
    Game(SecretEvent),
}

stored_as!(StepReport = 3, 1 => v1::StepReport, 2 => v2::StepReport);

impl StepReport {
    /// The report of a change to one player's wallet.
    pub fn touching(player: PlayerId) -> Self {
        Self { touched: vec![player], ..Self::default() }
    }

    pub fn events_for(&self, player: Option<PlayerId>) -> impl Iterator<Item = Event> {
        let seat = self.cast.iter().find(|(who, _)| Some(*who) == player).map(|(_, seat)| *seat);
        self.events.iter().map(move |event| match event {
            RawEvent::Table(event) => Event::Table(event.clone()),
            RawEvent::Game(event) => Event::Game(event.redact(seat.into())),
        })
    }

    pub fn playing_time(&self) -> Duration {
        self.events_for(None).map(|event| event.playing_time()).sum()
    }
}

#[derive(Clone, Debug, Encode, Decode)]
pub struct Said {
    pub id: ChatId,
    pub hand_no: HandNo,
    pub player_id: PlayerId,
    pub name: String,
    pub body: String,
    pub said_at: Timestamp,
}

impl Said {
    pub fn line_for(&self, player: Option<PlayerId>) -> ChatLine {
        ChatLine {
            id: self.id,
            hand_no: self.hand_no,
            name: self.name.clone(),
            body: self.body.clone(),
            said_at: self.said_at.seconds(),
            mine: player == Some(self.player_id),
        }
    }
}

mod v1 {
    use pete_shared::{
        games::v1::SecretEvent,
        ids::{ChatId, HandNo, Seat},
        protocol::v1::TableEvent,
        stored_types,
        time::Timestamp,
    };

    use super::PlayerId;

    stored_types! {
        pub struct StepReport = super::StepReport {
            events: Vec<RawEvent>, cast: Vec<(PlayerId, Seat)>, said: Option<Said>,
            touched: Vec<PlayerId>,
        };
        enum RawEvent = super::RawEvent { Table(TableEvent), Game(SecretEvent) };
        pub struct Said = super::Said {
            id: ChatId, hand_no: HandNo, player_id: PlayerId, name: String, body: String,
            said_at: Timestamp,
        };
    }
}

mod v2 {
    use pete_shared::{
        chips::Chips,
        games::v2::SecretEvent,
        ids::Seat,
        protocol::{self, v1::Changes},
        stored_types,
    };

    use super::{PlayerId, v1::Said};

    stored_types! {
        pub struct StepReport = super::StepReport {
            events: Vec<RawEvent>, cast: Vec<(PlayerId, Seat)>, said: Option<Said>,
            touched: Vec<PlayerId>,
        };
        enum RawEvent = super::RawEvent { Table(TableEvent), Game(SecretEvent) };
        enum TableEvent = protocol::TableEvent {
            Sat { seat: Seat, name: String, stack: Chips },
            Left { seat: Seat, name: String, stack: Chips, because: LeftBecause },
            ToppedUp { seat: Seat, amount: Chips },
            Away { seat: Seat, timed_out: bool },
            Back { seat: Seat },
            NewHost { seat: Seat },
            Closed, Settled, Impounded,
            Changed { changes: Changes, pending: bool },
            Paused, Resumed,
            Removing { seat: Seat },
            Muted { seat: Option<Seat>, muted: bool, name: Option<String> },
            TimeBank { seat: Seat, seconds: u32 },
            MissedTurn { seat: Seat },
            Renamed { seat: Seat, was: String, name: String },
        };
        enum LeftBecause = protocol::LeftBecause {
            Asked, Idle, Closed, Removed, Moved, Broke, NightOver,
        };
    }
}
