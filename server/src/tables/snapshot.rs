//! A table at one committed version, and the one filter through which it reaches any viewer.

use std::{sync::Arc, time::Duration};

use pete_shared::{
    fair::Sealed,
    games::Game,
    ids::{Decision, Seat, TableId, Version},
    protocol::{ChatLine, Event, Frame, NextDeal, Standing, Status, TableInfo, Waiter},
};

use super::{Room, Script, impound::Shell};
use crate::auth::PlayerId;

/// Who a frame is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Onlooker {
    pub player: Option<PlayerId>,
    pub admin: bool,
    /// Whether they are in a game anywhere, which stops them joining another.
    pub in_game: bool,
}

pub(super) enum Contents {
    Room(Box<Room>),
    /// The table has been impounded, so its room is not trusted or shown.
    Shell(Shell),
}

pub struct Snapshot {
    pub id: TableId,
    pub version: Version,
    pub(super) contents: Contents,
    /// The steps that led here from the snapshot before.
    pub(super) scripts: Vec<Arc<Script>>,
}

impl Snapshot {
    pub fn game(&self) -> Game {
        match &self.contents {
            Contents::Room(room) => room.engine.game(),
            Contents::Shell(shell) => shell.game,
        }
    }

    pub fn status(&self) -> Status {
        match &self.contents {
            Contents::Room(room) => room.status,
            Contents::Shell(shell) => shell.status,
        }
    }

    /// The table as it stands, with no events.
    pub fn view_for(&self, who: Onlooker) -> Frame {
        let (table, view) = match &self.contents {
            Contents::Room(room) => {
                let table = self.room_info(room, who);
                let seat: Option<Seat> = table.you.filter(|you| !you.waiting).map(|you| you.seat);
                (table, Some(room.engine.view(seat.into())))
            }
            Contents::Shell(shell) => (self.shell_info(shell, who), None),
        };
        Frame { game: self.game(), table, view, events: Vec::new() }
    }

    /// The step that led here, and the table after it.
    pub fn step_for(&self, who: Onlooker) -> Frame {
        Frame { events: self.events_for(who), ..self.view_for(who) }
    }

    pub fn events_for(&self, who: Onlooker) -> Vec<Event> {
        self.scripts.iter().flat_map(|script| script.events_for(who.player)).collect()
    }

    pub fn chat_for(&self, who: Onlooker) -> Vec<ChatLine> {
        let said = self.scripts.iter().filter_map(|script| script.said.as_ref());
        said.map(|said| said.line_for(who.player)).collect()
    }

    /// `None` unless the table will deal again, from a sealed deck.
    pub fn next_deal(&self) -> Option<NextDeal> {
        let Contents::Room(room) = &self.contents else { return None };
        let deck = room.engine.sealed_deck().filter(|_| room.status.is_live())?;
        let commitment = Sealed::new(deck, room.next_seed).commitment();
        Some(NextDeal { hand_no: room.engine.hand_no().next(), commitment })
    }

    fn room_info(&self, room: &Room, who: Onlooker) -> TableInfo {
        let waiting = room.people.iter().filter(|person| person.waiting);
        let leaving = room.people.iter().filter(|person| person.going().is_some());
        let muted = room.people.iter().filter(|person| room.hosting.muted.contains(&person.player));
        TableInfo {
            id: self.id,
            status: room.status,
            version: self.version,
            decision: room.decision,
            deadline_ms: room.deadline,
            turn_seconds: seconds(room.turn),
            time_bank_seconds: seconds(room.time_bank),
            on_time_bank: room.on_time_bank.is_some(),
            tier: room.tier.clone(),
            name: room.name.clone(),
            private: room.private,
            auto_deal: room.auto_deal,
            paused: room.engine.chairs().may_deal().is_err(),
            changes: room.hosting.changes.clone(),
            quiet: room.hosting.quiet,
            muted: muted.map(|person| person.seat).collect(),
            host: room.host().map(|host| host.seat),
            waiting: waiting.map(|who| Waiter { seat: who.seat, name: who.name.clone() }).collect(),
            leaving: leaving.map(|person| person.seat).collect(),
            you: who.player.and_then(|player| room.person(player)).map(|person| Standing {
                seat: person.seat,
                waiting: person.waiting,
                leaving: person.going().is_some(),
                removed: person.removed,
                time_bank_seconds: seconds(person.time_bank),
                away: room.engine.chairs().is_away(person.seat),
            }),
            free: room.free_seats().filter(|_| room.status.is_live()).collect(),
            can_join: !who.in_game && room.can_join(who, None).is_ok(),
            can_leave: room.can_leave(who).is_ok(),
            can_close: room.can_close(who).is_ok(),
        }
    }

    fn shell_info(&self, shell: &Shell, who: Onlooker) -> TableInfo {
        let own = shell.seats.iter().find(|row| Some(row.player_id) == who.player);
        TableInfo {
            id: self.id,
            status: shell.status,
            version: self.version,
            decision: Decision::default(),
            deadline_ms: None,
            turn_seconds: 0,
            time_bank_seconds: 0,
            on_time_bank: false,
            tier: shell.tier.clone(),
            name: shell.name.clone(),
            private: shell.private,
            auto_deal: false,
            paused: false,
            changes: None,
            quiet: false,
            muted: Vec::new(),
            host: None,
            waiting: Vec::new(),
            leaving: Vec::new(),
            you: own.map(|row| Standing {
                seat: row.seat,
                waiting: false,
                leaving: false,
                away: false,
                removed: false,
                time_bank_seconds: 0,
            }),
            free: Vec::new(),
            can_join: false,
            can_leave: false,
            can_close: false,
        }
    }
}

pub(super) fn seconds(span: Duration) -> u32 {
    span.as_secs().try_into().unwrap_or(u32::MAX)
}
