//! What a viewer can ask of the table on the page, and the sheets that they ask through.

use leptos::prelude::*;
use pete_client::advance::Advance;
use pete_shared::{
    games::{Game, GameMove},
    ids::{Seat, TableId},
    protocol::{Action, HostOrder, HostRequest, Move, MoveRequest, TableMove},
};

use crate::{session::Session, ui::Errand};

#[derive(Clone, Copy)]
pub struct Orders {
    pub session: Session,
    pub game: Game,
    pub table: TableId,
    pub sitting: RwSignal<bool>,
    /// The chair that was tapped to sit in, if one was.
    pub chair: RwSignal<Option<Seat>>,
    pub topping_up: RwSignal<bool>,
    pub inviting: RwSignal<bool>,
    pub chatting: RwSignal<bool>,
    /// The move that is to be made as soon as the turn comes.
    pub advance: RwSignal<Option<Advance>>,
    errand: Errand,
}

pub fn orders() -> Orders {
    expect_context()
}

impl Orders {
    pub fn new(session: Session, game: Game, table: TableId) -> Self {
        Self {
            session,
            game,
            table,
            sitting: RwSignal::default(),
            chair: RwSignal::default(),
            topping_up: RwSignal::default(),
            inviting: RwSignal::default(),
            chatting: RwSignal::default(),
            advance: RwSignal::default(),
            errand: Errand::noticed(session),
        }
    }

    /// Whether an order is still unanswered.
    pub fn busy(self) -> RwSignal<bool> {
        self.errand.busy
    }

    pub fn play(self, play: GameMove) {
        self.give(self.action(Move::Game(play)));
    }

    pub fn ask(self, request: TableMove) {
        self.give(self.action(Move::Table(request)));
    }

    pub fn leave(self) {
        self.give(Action::Leave { table: self.table.into() });
    }

    pub fn host(self, order: HostOrder) {
        self.give(self.host_action(order));
    }

    pub fn host_action(self, order: HostOrder) -> Action {
        Action::Host(HostRequest { table: self.table.into(), order })
    }

    pub fn offer_seat(self, chair: Option<Seat>) {
        self.chair.set(chair);
        self.sitting.set(true);
    }

    /// Sitting out, returning and the like mean the same whoever has moved since, so only a
    /// game's moves and the deal name their decision.
    pub fn action(self, play: Move) -> Action {
        let answers = matches!(play, Move::Game(_) | Move::Table(TableMove::Deal));
        let decision = self.session.stage.info(|table| answers.then_some(table.decision));
        Action::Move(MoveRequest {
            game: self.game,
            table: Some(self.table.into()),
            decision,
            play,
        })
    }

    fn give(self, action: Action) {
        self.errand.run(self.session.send(action));
    }
}
