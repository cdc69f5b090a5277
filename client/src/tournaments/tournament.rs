//! The watched tournament, and what a viewer can ask of it.

use leptos::prelude::*;
use pete_shared::{
    ids::TournamentId,
    protocol::{Action, OwnEntry, TournamentHostRequest, TournamentOrder, TournamentView},
};

use crate::{
    felt::{Venue, shown_table},
    gatherings::{Gathering, follow_seat, with_gathering},
    session::session,
};

pub type Tournament = Gathering<TournamentId, TournamentView>;

pub fn with_tournament(draw: fn(Tournament) -> AnyView) -> AnyView {
    with_gathering(session().tournament, draw)
}

/// `value`, but for while the viewer is being shown a hand of their own, whose end it would give
/// away. Bots' hands can follow each other with no gap, so an onlooker's is never kept back.
pub fn unspoilt<T: Clone + PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let shown = shown_table();
    Memo::new(move |last: Option<&T>| {
        last.filter(|_| shown.playing.get() && shown.scene.read().your_seat.is_some())
            .cloned()
            .unwrap_or_else(&value)
    })
}

impl Tournament {
    pub fn path(self) -> String {
        Venue::Tournament(self.id).path()
    }

    pub fn order(self, order: TournamentOrder) -> Action {
        Action::HostTournament(TournamentHostRequest { tournament: self.id.into(), order })
    }

    pub fn register(self) -> Action {
        Action::Register { tournament: self.id.into() }
    }

    pub fn entry(self) -> Memo<Option<OwnEntry>> {
        unspoilt(move || self.view.read().you.clone())
    }

    pub fn follow_seat(self) {
        follow_seat(unspoilt(move || {
            let own = self.session.seated_at.read();
            let own = &own.as_ref()?.info;
            (Venue::of(own) == Venue::Tournament(self.id)).then_some(own.id)
        }));
    }
}
