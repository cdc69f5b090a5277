//! A table at one committed version, and the one filter through which it reaches any viewer.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures::{channel::oneshot, future::Shared};
use pete_shared::{
    chips::Chips,
    fair::Commitment,
    games::Game,
    ids::{Decision, NightId, Seat, TableId, Version},
    protocol::{
        Bank, BlindLevel, ChatLine, Event, Frame, Hindrance, Standing, Status, TableBots,
        TableInfo, TableNight, TableTournament, Waiter,
    },
};

use super::{
    Onlooker, Right, Subject, TableState, impound::ImpoundedTable, permit, step::PATIENCE,
};
use crate::model::{Funding, PlayerId, StepReport};

pub(super) enum Contents {
    Live(Box<TableState>),
    /// The table has been impounded, so its state is not trusted or shown.
    Impounded(ImpoundedTable),
}

impl Contents {
    pub fn subject(&self) -> Subject<'_> {
        match self {
            Self::Live(state) => Subject::State(state),
            Self::Impounded(table) => Subject::Impounded(table.status),
        }
    }

    pub fn funding(&self) -> Funding {
        match self {
            Self::Live(state) => state.funding,
            Self::Impounded(table) => table.funding,
        }
    }
}

pub struct Snapshot {
    pub id: TableId,
    pub version: Version,
    pub(super) contents: Contents,
    /// The steps that led here from the snapshot before.
    pub(super) reports: Vec<Arc<StepReport>>,
    /// While a bot is thinking: the snapshot that comes next.
    pub(super) sequel: Option<Shared<oneshot::Receiver<Arc<Snapshot>>>>,
    /// The next deal's, which takes some hundreds of hashes.
    pub(super) commitment: OnceLock<Commitment>,
}

impl Snapshot {
    /// Its state, if the hand is waiting for a bot to think.
    pub(super) fn thinking(&self) -> Option<&TableState> {
        let Contents::Live(state) = &self.contents else { return None };
        state.bots.thought_due.map(|_| &**state)
    }

    /// This snapshot, and those that follow it until no bot is thinking. It stops short if the
    /// table has stalled.
    pub async fn and_bots_moves(self: &Arc<Self>) -> Vec<Arc<Self>> {
        let mut steps = vec![self.clone()];
        while let Some(sequel) = steps.last().and_then(|step| step.sequel.clone()) {
            let Ok(Ok(next)) = tokio::time::timeout(2 * PATIENCE, sequel).await else { break };
            steps.push(next);
        }
        steps
    }

    pub(super) fn bots(&self, bank: Bank) -> TableBots {
        let Contents::Live(state) = &self.contents else {
            return TableBots { gentle: false, may_be_gentle: false };
        };
        let may_be_gentle = state.lets_bots_be_gentle(bank).is_ok();
        TableBots { gentle: may_be_gentle && state.bots.will_be_gentle, may_be_gentle }
    }

    pub fn game(&self) -> Game {
        match &self.contents {
            Contents::Live(state) => state.engine.game(),
            Contents::Impounded(impounded) => impounded.game,
        }
    }

    pub fn status(&self) -> Status {
        match &self.contents {
            Contents::Live(state) => state.status,
            Contents::Impounded(impounded) => impounded.status,
        }
    }

    pub fn night(&self) -> Option<NightId> {
        self.contents.funding().night()
    }

    pub fn funding(&self) -> Funding {
        self.contents.funding()
    }

    /// Whether it could be a closed club's.
    pub fn may_be_closed(&self) -> bool {
        match &self.contents {
            Contents::Live(state) if state.tournament.is_some() => state.felt().is_some(),
            contents => contents.funding() != Funding::Wallet,
        }
    }

    /// Whether a top-up here waits for a night's host.
    pub fn needs_approval(&self) -> bool {
        matches!(&self.contents, Contents::Live(state) if state.brief().is_some_and(|night| night.approve))
    }

    /// Whether they have a chair here, or are about to.
    pub fn seats(&self, player: PlayerId) -> bool {
        match &self.contents {
            Contents::Live(state) => state.person(player).is_some(),
            Contents::Impounded(table) => table.seats.iter().any(|row| row.player_id == player),
        }
    }

    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        let Contents::Live(state) = &self.contents else { return None };
        state.people.iter().find(|person| person.seat == seat).map(|person| person.player)
    }

    /// The table as it stands, with no events.
    pub fn view_for(&self, who: Onlooker) -> Frame {
        let (table, view) = match &self.contents {
            Contents::Live(state) => {
                let own = state.seated().find(|person| Some(person.player) == who.player);
                let mut view = state.engine.view(own.map(|own| own.seat).into());
                if let Some(own) = own {
                    view.show_queued_top_up(own.queued, state.room_to_queue(own));
                }
                (self.live_info(state, who), Some(view))
            }
            Contents::Impounded(impounded) => (self.impounded_info(impounded, who), None),
        };
        Frame { game: self.game(), table, view, events: Vec::new() }
    }

    /// The step that led here, and the table after it.
    pub fn step_for(&self, who: Onlooker) -> Frame {
        Frame { events: self.events_for(who), ..self.view_for(who) }
    }

    pub fn events_for(&self, who: Onlooker) -> Vec<Event> {
        self.reports.iter().flat_map(|report| report.events_for(who.player)).collect()
    }

    pub fn hindrance_for(&self, who: Onlooker) -> Option<Hindrance> {
        let Contents::Live(state) = &self.contents else { return None };
        state.hindrance(who)
    }

    pub fn chat_for(&self, who: Onlooker) -> Vec<ChatLine> {
        let said = self.reports.iter().filter_map(|report| report.said.as_ref());
        said.map(|said| said.line_for(who.player)).collect()
    }

    fn live_info(&self, state: &TableState, who: Onlooker) -> TableInfo {
        let waiting = state.people.iter().filter(|person| person.waiting);
        let leaving = state.people.iter().filter(|person| person.going().is_some());
        let muted =
            state.people.iter().filter(|person| state.hosting.muted.contains(&person.player));
        let may = |right: Right| permit(who, right, Subject::State(state)).is_ok();
        let is_shut_out = who.in_game || who.banned || (who.capped && state.newcomer_is_limited());
        TableInfo {
            id: self.id,
            status: state.status,
            version: self.version,
            decision: state.decision,
            deadline_ms: state.deadline,
            turn_seconds: seconds(state.turn),
            time_bank_seconds: seconds(state.time_bank),
            on_time_bank: state.on_time_bank.is_some(),
            tier: state.tier.clone(),
            name: state.name.clone(),
            private: state.private,
            auto_deal: state.auto_deal,
            paused: state.is_paused(),
            changes: state.hosting.changes.clone(),
            quiet: state.hosting.quiet,
            muted: muted.map(|person| person.seat).collect(),
            host: state.host().map(|host| host.seat),
            waiting: waiting.map(|who| Waiter { seat: who.seat, name: who.name.clone() }).collect(),
            leaving: leaving.map(|person| person.seat).collect(),
            you: who.player.and_then(|player| state.person(player)).map(|person| Standing {
                seat: person.seat,
                waiting: person.waiting,
                leaving: person.going().is_some(),
                removed: person.removed,
                time_bank_seconds: seconds(person.time_bank),
                away: state.engine.chairs().is_away(person.seat),
            }),
            free: state
                .free_seats()
                .filter(|_| state.status.is_live() && state.tournament.is_none())
                .collect(),
            can_join: !is_shut_out && may(Right::Join(None)),
            can_leave: may(Right::Leave),
            can_close: may(Right::Close),
            can_resume: state.is_paused()
                && state.night.is_none()
                && !who.banned
                && may(Right::Resume),
            hindrance: state.hindrance(who),
            night: state.night_for(who.player),
            felt: state.felt(),
            tournament: state.tournament_shown(),
        }
    }

    fn impounded_info(&self, impounded: &ImpoundedTable, who: Onlooker) -> TableInfo {
        let own = impounded.seats.iter().find(|row| Some(row.player_id) == who.player);
        TableInfo {
            id: self.id,
            status: impounded.status,
            version: self.version,
            decision: Decision::default(),
            deadline_ms: None,
            turn_seconds: 0,
            time_bank_seconds: 0,
            on_time_bank: false,
            tier: impounded.tier.clone(),
            name: impounded.name.clone(),
            private: impounded.private,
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
            can_resume: false,
            hindrance: None,
            night: impounded.funding.night().map(|id| TableNight {
                id,
                number: 0,
                started: true,
                ending: false,
                approve: false,
                can_host: false,
            }),
            felt: None,
            tournament: impounded.funding.tournament().map(|id| TableTournament {
                id,
                number: 0,
                level: 0,
                blinds: BlindLevel { small: Chips::ZERO, big: Chips::ZERO, ante: Chips::ZERO },
                hold: None,
                hand_for_hand: false,
                final_table: false,
            }),
        }
    }
}

pub(super) fn seconds(span: Duration) -> u32 {
    span.as_secs().try_into().unwrap_or(u32::MAX)
}
