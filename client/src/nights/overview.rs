//! A night's own page: the countdown and the way in, and afterwards the results.

use leptos::prelude::*;
use pete_shared::protocol::{Action, NightStatus, NightView};

use super::{
    guests::{Crowd, GuestList, Tables},
    hosting::Ending,
    more::{Sheets, more, sheets},
    night::{Night, with_night},
    prompts::{Interruption, OwnWait, Requests, StartButton, until_start},
    seat::invitation,
};
use crate::{
    felt::{ChatLog, Composer, why_not_at_night},
    games,
    gatherings::{NamedButton, is_just_planned},
    ui::{SheetButton, day_and_time, dotted},
};

#[component]
pub fn NightRoom() -> impl IntoView {
    with_night(room)
}

fn particulars(night: &NightView) -> String {
    dotted([
        games::title(night.terms.game, night.terms.rules.as_ref()),
        night.stakes.clone(),
        night.starts_at_ms.map(|at| day_and_time(at.seconds())).unwrap_or_default(),
        if night.weekly { "Every week" } else { "" }.to_owned(),
    ])
}

fn room(night: Night) -> AnyView {
    night.follow_seat();
    let is_live = night.part(|night| night.status.is_live());
    let links = night.part(|night| (night.club.clone(), night.next));
    let links = move || {
        let (club, next) = links.get();
        view! {
            {next.map(|next| view! { <a class="button gold" href=format!("/night/{next}")>"Next week’s night"</a> })}
            {club.map(|club| view! { <a class="button" href=format!("/club/{}", club.id)><bdi>{club.name}</bdi></a> })}
        }
    };
    let why_not =
        Memo::new(move |_| why_not_at_night(&night.view.read(), night.session.is_signed_in()));
    let has_ledger = night.part(|night| !night.people.is_empty());
    view! {
        <p class="hint">
            {night.part(particulars)} " · Hosted by " <bdi>{night.part(|night| night.owner.clone())}</bdi>
        </p>
        <div class="spread" data-felt=move || night.view.read().felt.map(|felt| felt.key())>
            <div class="column">
                <Show when=move || is_live.get() fallback=move || more(night, |more| more.results)>
                    <WayIn night />
                    <Show when=move || has_ledger.get()>
                        <section class="panel" aria-label="Ledger"><h2>"Ledger"</h2>{more(night, |more| more.ledger)}</section>
                    </Show>
                </Show>
            </div>
            <div class="column">
                <Show when=move || is_live.get()><GuestList night /></Show>
                <section class="panel talk" aria-label="Talk">
                    <h2>"Talk"</h2>
                    <ChatLog lines=night.session.night.chat />
                    <Composer why_not say=move |body| Action::SayAtNight { night: night.named(), body } />
                </section>
                {links}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn WayIn(night: Night) -> impl IntoView {
    let open @ Sheets { sitting, hosting } = Sheets::default();
    let inviting = RwSignal::new(is_just_planned(format!("/night/{}", night.id)));
    let (is_planned, until_start) =
        (night.part(|night| night.status == NightStatus::Planned), until_start(night));
    let seat = night.part(|night| {
        (
            night.you.table,
            night.can_sit.then(|| invitation(night)),
            night.you.no_seat.clone().filter(|_| !night.can_withdraw),
        )
    });
    let seat = move || {
        match seat.get() {
        (Some(table), ..) => view! { <a class="button gold" href=format!("/table/{table}")>"Back to your table"</a> }.into_any(),
        (_, Some(label), _) => view! { <button class="button gold" on:click=move |_| sitting.set(true)>{label}</button> }.into_any(),
        (.., why) => why.map(|why| view! { <p class="hint">{why}</p> }).into_any(),
    }
    };
    let may_answer = night.part(|night| {
        night.can_rsvp
            && !night.guests.iter().any(|guest| guest.you && guest.owner)
            && night.status == NightStatus::Planned
            && night.you.table.is_none()
            && !night.can_withdraw
    });
    let answer = move |label: &'static str, coming: bool| {
        let unsaid = night.part(move |night| night.you.coming != Some(coming));
        view! {
            <Show when=move || unsaid.get()>
                <NamedButton label action=Action::Rsvp { night: night.named(), coming } />
            </Show>
        }
    };
    let can_host = night.part(|night| night.can_host && !night.ending);
    view! {
        <section class="panel" aria-label="The way in">
            <Crowd night />
            <p class="headline baize-card" role="timer">
                {move || if is_planned.get() { until_start() } else { "The game is on".to_owned() }}
            </p>
            <div class="prompts"><Requests night /><OwnWait night /><Interruption night /></div>
            {seat}
            <Show when=move || may_answer.get()>
                <div class="pair">{answer("I’m coming", true)}{answer("I can’t come", false)}</div>
            </Show>
            <StartButton night class="button" />
            <div class="pair">
                <SheetButton title="Invite friends" open=inviting>
                    {more(night, |more| more.invitation)}
                </SheetButton>
                <Show when=move || can_host.get() fallback=move || view! { <Ending night /> }>
                    <button class="button" on:click=move |_| hosting.set(true)>"Run the night"</button>
                </Show>
            </div>
            <Tables night />
            {sheets(night, open)}
        </section>
    }
}
