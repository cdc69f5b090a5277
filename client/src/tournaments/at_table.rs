//! What a tournament adds to the page of each of its tables.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{LevelClock, Notice, NoticeKind, OwnEntry, TournamentView},
    time::Timestamp,
    tournament::ordinal,
};

use super::{
    clock::{Clock, Field, ticking, time_left},
    deal::DealButton,
    hosting::{HostButton, resume_button},
    standings::{Players, Prizes, Tables},
    tournament::{Tournament, unspoilt},
    way_in::EnterButton,
};
use crate::{
    gatherings::prompt,
    sound::{self, Sound},
    ui::{Icon, Sheet, dotted},
};

pub fn standings_tool(tournament: Tournament) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <button class="tool" aria-label="Standings" on:click=move |_| open.set(true)><Icon name="cup" /></button>
        <Sheet open title="Standings">
            <Clock tournament />
            <Field tournament />
            <DealButton tournament />
            <HostButton tournament />
            <Prizes tournament />
            <Players tournament />
            <Tables tournament />
        </Sheet>
    }
    .into_any()
}

fn rank(view: &TournamentView) -> String {
    let place = match view.you.as_ref().and_then(|you| you.rank) {
        Some(rank) => format!("{} of {}", ordinal(rank), view.left),
        None => format!("{} left", view.left),
    };
    let money = match view.to_money {
        _ if view.prize_pool.is_zero() => String::new(),
        0 => "In the money".to_owned(),
        1 => "The bubble".to_owned(),
        count => format!("{count} to the money"),
    };
    dotted([place, money])
}

fn levels(clock: &LevelClock, now: Timestamp) -> String {
    let present = if clock.on_break { "Break".to_owned() } else { clock.blinds.to_string() };
    format!("{present} · {}/{} in {}", clock.next.small, clock.next.big, time_left(clock, now))
}

/// These stay over the felt while they hold. The rest are told once.
fn lasts(kind: NoticeKind) -> bool {
    !matches!(kind, NoticeKind::Bubble | NoticeKind::InTheMoney | NoticeKind::FinalTable)
}

fn tell_news(tournament: Tournament, notices: Memo<Vec<Notice>>) {
    let tell = move |now: &Vec<Notice>, before: Option<&Vec<Notice>>, _: Option<()>| {
        let is_new = |notice: &&Notice| {
            before.is_some_and(|before| before.iter().all(|old| old.kind != notice.kind))
        };
        let passing = now.iter().filter(is_new).filter(|notice| !lasts(notice.kind));
        let words = Vec::from_iter(passing.map(|notice| notice.message.as_str())).join(" ");
        if !words.is_empty() {
            tournament.session.notify(words);
        }
        if now.iter().filter(is_new).any(|notice| notice.kind == NoticeKind::Won) {
            sound::play(Sound::Win);
        }
    };
    Effect::watch(move || notices.get(), tell, false);
}

/// Those who are left at the end keep their own bounties, which the result tells them.
fn tell_bounties(tournament: Tournament) {
    let won = unspoilt(move || {
        let view = tournament.view.read();
        let own = view.entries.iter().find(|line| line.you && line.place.is_none());
        own.map(|line| line.bounties)
    });
    let tell = move |now: &Option<Chips>, before: Option<&Option<Chips>>, _: Option<()>| {
        let gain =
            now.zip(before.copied().flatten()).and_then(|(now, before)| now.checked_sub(before));
        if let Some(gain) = gain.filter(|gain| !gain.is_zero()) {
            tournament.session.notify(format!("A knock-out wins you {gain}."));
        }
    };
    Effect::watch(move || won.get(), tell, false);
}

pub fn strip(tournament: Tournament) -> AnyView {
    tournament.follow_seat();
    let (entry, now) = (tournament.entry(), ticking());
    let notices =
        Memo::new(move |_| entry.get().map(|OwnEntry { notices, .. }| notices).unwrap_or_default());
    tell_news(tournament, notices);
    tell_bounties(tournament);
    let (clock, rank) = (
        unspoilt(move || tournament.view.read().clock),
        unspoilt(move || rank(&tournament.view.read())),
    );
    let is_over = unspoilt(move || !tournament.view.read().status.is_live());
    let results =
        move || view! { <a class="button gold" href=tournament.path()>"See the results"</a> };
    let notice = move |Notice { kind, message }: Notice| match kind {
        NoticeKind::Deal => prompt(message, view! { <DealButton tournament /> }),
        NoticeKind::Moved => prompt(message, ()),
        _ => prompt(
            message,
            view! { <EnterButton tournament />{move || is_over.get().then(results)} },
        ),
    };
    let lasting =
        move || Vec::from_iter(notices.get().into_iter().filter(|notice| lasts(notice.kind)));
    let can_enter = unspoilt(move || tournament.view.read().can_register);
    let is_outsider = move || entry.read().is_none();
    let can_resume = tournament.part(|view| view.can_resume);
    view! {
        <section class="prompts" aria-label="The tournament">
            <Show when=move || clock.read().is_some()>
                <p class="standing"><b>{rank}</b><span>{move || clock.get().map(|clock| levels(&clock, now.get()))}</span></p>
            </Show>
            <For each=lasting key=|notice| notice.message.clone() children=notice />
            <Show when=move || is_outsider() && can_enter.get()>{prompt("Entries are still open.", view! { <EnterButton tournament /> })}</Show>
            <Show when=move || is_outsider() && is_over.get()>{prompt("The tournament is over.", results())}</Show>
            <Show when=move || can_resume.get()>{prompt("The tournament is paused.", resume_button(tournament))}</Show>
        </section>
    }
    .into_any()
}
