//! The clock, large enough to read across a room.

use leptos::prelude::*;
use pete_shared::protocol::TournamentStatus;

use super::{
    clock::{Clock, Field},
    results::Podium,
    standings::Prizes,
    tournament::{Tournament, with_tournament},
};
use crate::{
    sound::{self, Sound},
    ui::{ConnectionLight, Icon, provide_faces, set_title},
};

pub fn television() -> AnyView {
    with_tournament(screen)
}

fn screen(tournament: Tournament) -> AnyView {
    provide_faces();
    let (name, status) =
        (tournament.part(|view| view.name.clone()), tournament.part(|view| view.status));
    Effect::new(move || set_title(&name.get()));
    let stage = tournament.part(|view| view.clock.map(|clock| (clock.level, clock.on_break)));
    Effect::watch(move || stage.get(), |_, _, _: Option<()>| sound::play(Sound::Turn), false);
    let is_open = tournament.part(|view| view.registration_open);
    view! {
        <main class="television" data-felt=move || tournament.view.read().felt.map(|felt| felt.key())>
            <header>
                <a class="tool" href=tournament.path() aria-label="Back to the tournament"><Icon name="back" /></a>
                <h1><bdi>{name}</bdi></h1>
                <ConnectionLight />
            </header>
            <Show when=move || status.get() == TournamentStatus::Finished fallback=move || view! { <Clock tournament /> }>
                <Podium tournament />
            </Show>
            <Field tournament />
            <aside>
                <Prizes tournament />
                <Show when=move || is_open.get()>
                    <img class="qr-code" alt="Scan this to enter" src=format!("/api/tournaments/{}/qr.svg", tournament.id) />
                </Show>
            </aside>
        </main>
    }
    .into_any()
}
