//! What happened in one step, kept whole so that each viewer can be told their part of it.

use std::time::Duration;

use bincode::{Decode, Encode};
use pete_shared::{
    games::SecretEvent,
    ids::{ChatId, HandNo, Seat},
    protocol::{ChatLine, Event, TableEvent},
    time::Timestamp,
};

use crate::auth::PlayerId;

#[derive(Clone, Default, Encode, Decode)]
pub struct Script {
    pub(super) lines: Vec<Line>,
    /// Who had which seat while the game's events happened. Someone who takes a chair later in
    /// the same step is not here, and so is told nothing of its cards.
    pub(super) cast: Vec<(PlayerId, Seat)>,
    pub(super) said: Option<Said>,
    /// Players whose wallet or seat changed.
    pub(super) touched: Vec<PlayerId>,
}

#[derive(Clone, Encode, Decode)]
pub(super) enum Line {
    Table(TableEvent),
    Game(SecretEvent),
}

impl Script {
    /// The script of a change to one player's wallet.
    pub fn touching(player: PlayerId) -> Self {
        Self { touched: vec![player], ..Self::default() }
    }

    pub fn touched(&self) -> &[PlayerId] {
        &self.touched
    }

    pub fn events_for(&self, player: Option<PlayerId>) -> impl Iterator<Item = Event> {
        let seat = self.cast.iter().find(|(who, _)| Some(*who) == player).map(|(_, seat)| *seat);
        self.lines.iter().map(move |line| match line {
            Line::Table(event) => Event::Table(event.clone()),
            Line::Game(event) => Event::Game(event.redact(seat.into())),
        })
    }

    pub(super) fn playing_time(&self) -> Duration {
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
