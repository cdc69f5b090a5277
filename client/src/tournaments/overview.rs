//! A tournament's own page: the clock and the way in, and afterwards the results.

use std::time::Duration;

use leptos::prelude::*;
use pete_client::countdown;
use pete_shared::protocol::{Action, TournamentStatus, TournamentView};

use super::{
    clock::{Clock, Field},
    deal::DealButton,
    hosting::{HostButton, StartButton, resume_button},
    results::{Podium, ResultsText},
    standings::{Levels, Players, Prizes, Tables},
    tournament::{Tournament, with_tournament},
    way_in::WayIn,
};
use crate::{
    felt::{ChatLog, Composer, why_not_at_tournament},
    games,
    gatherings::{Payments, is_just_planned},
    ui::{ShareLink, SheetButton, day_and_time, dotted},
};

pub fn room() -> AnyView {
    with_tournament(page)
}

fn particulars(view: &TournamentView) -> String {
    let terms = &view.terms;
    let level = Duration::from_secs(terms.level_seconds.unwrap_or(0).into());
    dotted([
        games::title(terms.game(), terms.rules.as_ref()),
        if terms.buyin.is_zero() { "Free".to_owned() } else { format!("Buy-in {}", terms.buyin) },
        format!("Levels of {}", countdown::on_a_clock(level)),
        view.starts_at_ms.map(|at| day_and_time(at.seconds())).unwrap_or_default(),
    ])
}

fn page(tournament: Tournament) -> AnyView {
    tournament.follow_seat();
    let status = tournament.part(|view| view.status);
    let (is_live, is_finished) =
        (move || status.get().is_live(), move || status.get() == TournamentStatus::Finished);
    let has_payments = tournament
        .part(|view| view.terms.has_own_chips() && !view.status.is_live() && view.level > 0);
    let (club, why_not) =
        (tournament.part(|view| view.club.clone()), tournament.part(why_not_at_tournament));
    let say = move |body| Action::SayAtTournament { tournament: tournament.id.into(), body };
    let inviting = RwSignal::new(
        is_just_planned(tournament.path())
            && status.get_untracked() == TournamentStatus::Registering,
    );
    view! {
        <p class="hint">
            {tournament.part(particulars)} " · Hosted by " <bdi>{tournament.part(|view| view.owner.clone())}</bdi>
        </p>
        <div class="spread" data-felt=move || tournament.view.read().felt.map(|felt| felt.key())>
            <div class="column">
                <section class="panel" aria-label="The tournament">
                    <Show when=is_finished fallback=move || view! { <Clock tournament /> }><Podium tournament /></Show>
                    <Field tournament />
                    <WayIn tournament />
                    <StartButton tournament />
                    {resume_button(tournament)}
                    <DealButton tournament />
                    <Show when=is_finished>
                        <SheetButton title="Share the results" gold=true><ResultsText tournament /></SheetButton>
                    </Show>
                    <Show when=is_live>
                        <div class="pair">
                            <SheetButton title="Invite friends" open=inviting>
                                <ShareLink kind="tournament" id=tournament.id.to_string() hint="Friends join with this link, and find the results there afterwards." />
                            </SheetButton>
                            <a class="button" href=format!("{}/clock", tournament.path())>"Big clock"</a>
                        </div>
                    </Show>
                    <HostButton tournament />
                    <Tables tournament />
                </section>
                <Show when=move || has_payments.get()><Payments payments=tournament.part(|view| view.payments.clone()) /></Show>
                <section class="panel" aria-label="Players"><h2>"Players"</h2><Players tournament /></section>
            </div>
            <div class="column">
                <Show when=is_live>
                    <section class="panel" aria-label="Prizes and levels">
                        <h2>"Prizes"</h2>
                        <Prizes tournament />
                        <details class="fold-out"><summary>"Every level"</summary><Levels tournament /></details>
                    </section>
                </Show>
                <section class="panel talk" aria-label="Talk">
                    <h2>"Talk"</h2>
                    <ChatLog lines=tournament.session.tournament.chat />
                    <Composer why_not say />
                </section>
                {move || club.get().map(|club| view! { <a class="button" href=format!("/club/{}", club.id)><bdi>{club.name}</bdi></a> })}
            </div>
        </div>
    }
    .into_any()
}
