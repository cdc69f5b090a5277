//! What a viewer can ask of the table on the page, and the sheets that they ask through.

use std::any::Any;

use leptos::prelude::*;
use pete_shared::{
    fair::ClientSeed,
    games::{Game, GameMove},
    ids::{Seat, TableId},
    protocol::{Action, HostOrder, HostRequest, Move, MoveRequest, TableMove},
};

use super::shown::{ShownTable, shown_table};
use crate::{
    session::{Session, session},
    ui::Submission,
};

#[derive(Clone, Copy)]
pub struct Actions {
    pub session: Session,
    pub shown: ShownTable,
    pub game: Game,
    pub table: TableId,
    pub sitting: RwSignal<bool>,
    /// The chair that was tapped to sit in, if one was.
    pub chair: RwSignal<Option<Seat>>,
    pub topping_up: RwSignal<bool>,
    pub inviting: RwSignal<bool>,
    pub chatting: RwSignal<bool>,
    pub running_night: RwSignal<bool>,
    pub reading_rules: RwSignal<bool>,
    /// The move that is to be made as soon as the turn comes, in a type of the game's own.
    advance: RwSignal<Option<Box<dyn Any + Send + Sync>>>,
    /// The viewer's share in the next deal, until it is on its way.
    pub(super) unsent_seed: RwSignal<Option<ClientSeed>>,
    submission: Submission,
}

pub fn actions() -> Actions {
    expect_context()
}

impl Actions {
    pub fn new(game: Game, table: TableId) -> Self {
        let session = session();
        Self {
            session,
            shown: shown_table(),
            game,
            table,
            sitting: RwSignal::default(),
            chair: RwSignal::default(),
            topping_up: RwSignal::default(),
            inviting: RwSignal::default(),
            chatting: RwSignal::default(),
            running_night: RwSignal::default(),
            reading_rules: RwSignal::default(),
            advance: RwSignal::default(),
            unsent_seed: RwSignal::default(),
            submission: Submission::with_notice(session),
        }
    }

    /// Whether an action is still unanswered.
    pub fn busy(self) -> RwSignal<bool> {
        self.submission.busy
    }

    pub fn advance<T: Copy + 'static>(self) -> Option<T> {
        self.advance.with(|advance| advance.as_deref()?.downcast_ref().copied())
    }

    pub fn set_advance<T: Send + Sync + 'static>(self, advance: Option<T>) {
        self.advance.set(advance.map(|advance| Box::new(advance) as _));
    }

    pub fn has_advance(self) -> bool {
        self.advance.with(Option::is_some)
    }

    pub fn play(self, play: GameMove) {
        let (request, Self { session, unsent_seed, .. }) = (self.request(Move::Game(play)), self);
        self.submission.run(async move {
            let Some(seed) = unsent_seed.try_update(Option::take).flatten() else {
                return session.send(Action::Move(request)).await;
            };
            let sent = session.send(Action::SeedAndMove { next_seed: seed.clone(), request }).await;
            if sent.is_err() {
                unsent_seed.try_update(|unsent| *unsent = unsent.take().or(Some(seed)));
            }
            sent
        });
    }

    pub fn ask(self, request: TableMove) {
        self.send(self.action(Move::Table(request)));
    }

    pub fn leave(self) {
        self.send(Action::Leave { table: self.table.into() });
    }

    pub fn host(self, order: HostOrder) {
        self.send(self.host_action(order));
    }

    pub fn host_action(self, order: HostOrder) -> Action {
        Action::Host(HostRequest { table: self.table.into(), order })
    }

    pub fn offer_seat(self, chair: Option<Seat>) {
        self.chair.set(chair);
        self.sitting.set(true);
    }

    pub fn action(self, play: Move) -> Action {
        Action::Move(self.request(play))
    }

    /// Sitting out, returning and the like mean the same whoever has moved since, so only a
    /// game's moves and the deal name their decision.
    fn request(self, play: Move) -> MoveRequest {
        let answers = matches!(play, Move::Game(_) | Move::Table(TableMove::Deal));
        let decision = self.shown.info(|table| answers.then_some(table.decision));
        MoveRequest { game: self.game, table: Some(self.table.into()), decision, play }
    }

    pub fn send(self, action: Action) {
        self.submission.run(self.session.send(action));
    }
}
