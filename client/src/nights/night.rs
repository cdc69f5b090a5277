//! The watched night, and what a viewer can ask of it.

use leptos::prelude::*;
use pete_shared::{
    ids::{NightId, NightRef},
    protocol::{Action, NightHostRequest, NightOrder, NightView},
};

use crate::{
    gatherings::{Gathering, follow_seat, with_gathering},
    session::session,
};

pub type Night = Gathering<NightId, NightView>;

pub fn with_night(draw: fn(Night) -> AnyView) -> AnyView {
    with_gathering(session().night, draw)
}

impl Night {
    pub fn named(self) -> NightRef {
        self.id.into()
    }

    pub fn order(self, order: NightOrder) -> Action {
        Action::HostNight(NightHostRequest { night: self.named(), order })
    }

    pub fn follow_seat(self) {
        follow_seat(self.part(|night| night.you.table));
    }
}
