//! The bar under the felt: the game's moves on your turn, and otherwise what you can do next.

use leptos::prelude::*;
use pete_shared::protocol::{Hindrance, HindranceCause, Hold, Status, TableMove};

use super::{
    actions::actions,
    buttons::{ActionButton, CloseButton, GetUpButton, GiveUpButton, HomeLink},
    clock::{time_left, whole_seconds},
    game::Parts,
    hosting::{PauseButton, can_resume},
    keep_dealing::{KeepDealing, may_keep_dealing},
    shown::{ShownTable, shown_table},
    top_up::TopUpButton,
};
use crate::{
    session::session,
    ui::{MoreChips, hotkeys, keep_focus},
};

const LINES_SPOKEN: usize = 9;

/// The one thing that most needs saying or doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    Impounded,
    Settled,
    Watching,
    Waiting,
    Hindered(HindranceCause),
    Away,
    Turn,
    Leaving,
    Removed,
    InHand,
    Betting,
    BetweenHands,
}

/// One that would give away how a hand ends is kept back while that is being shown.
fn hindrance(shown: ShownTable) -> Memo<Option<Hindrance>> {
    Memo::new(move |last: Option<&Option<Hindrance>>| {
        let is_news = shown.playing.get() && matches!(last, Some(None));
        let tells = |why: &Hindrance| {
            matches!(why.cause, HindranceCause::Broke | HindranceCause::DailyLimit)
        };
        shown.info(|table| table.hindrance.clone()).filter(|why| !(is_news && tells(why)))
    })
}

fn situation(shown: ShownTable, hindrance: Option<HindranceCause>) -> Situation {
    let playing = shown.playing.get();
    match (shown.info(|table| Some(table.status)), shown.you()) {
        (Some(Status::Impounded), _) => Situation::Impounded,
        (_, None) if playing && shown.scene.read().your_seat.is_some() => Situation::InHand,
        (Some(Status::Settled), _) if !playing => Situation::Settled,
        (_, None) => Situation::Watching,
        (_, Some(you)) if you.waiting => Situation::Waiting,
        _ if shown.is_your_turn() => Situation::Turn,
        (_, Some(you)) if you.removed => Situation::Removed,
        (_, Some(you)) if you.leaving => Situation::Leaving,
        _ if let Some(cause) = hindrance => Situation::Hindered(cause),
        (_, Some(you)) if you.away => Situation::Away,
        _ if playing || shown.scene.read().in_hand => Situation::InHand,
        _ if shown.scene.read().must_bet && !shown.info(|table| table.paused) => Situation::Betting,
        _ => Situation::BetweenHands,
    }
}

#[component]
pub fn Dock(parts: Parts) -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let hindrance = hindrance(shown);
    let now = Memo::new(move |_| situation(shown, hindrance.read().as_ref().map(|why| why.cause)));
    keep_focus();
    let order = |label, request| view! { <ActionButton label request gold=true /> };
    let contents = move || match now.get() {
        Situation::Turn | Situation::Betting => parts.draw(|game| game.moves),
        Situation::Impounded => bar(
            "This table is frozen. Your chips are safe, and come back when an admin settles it.",
            HomeLink(),
        ),
        Situation::Settled => {
            bar(move || shown.farewell.get().unwrap_or("This table has ended.".into()), HomeLink())
        }
        Situation::Watching => untrack(|| watching(hindrance)),
        Situation::Waiting => bar(
            "You take your seat when this hand ends.",
            view! {
                <button class="button" disabled=actions.busy() on:click=move |_| actions.leave()>
                    "Cancel"
                </button>
            },
        ),
        Situation::Hindered(cause) => {
            bar(move || hindrance.get().map(|why| why.message), untrack(|| way_past(cause, parts)))
        }
        Situation::Away if untrack(|| shown.tournament()).is_some() => bar(
            "You’re away. Your blinds still go in, and your hands are folded.",
            order("I’m back", TableMove::Back),
        ),
        Situation::Away => {
            bar("You are away, so we’ll deal you out for now.", order("I’m back", TableMove::Back))
        }
        Situation::Leaving => bar(
            "You get up when this hand ends.",
            (view! { <GiveUpButton /> }, order("Stay", TableMove::Stay)),
        ),
        Situation::Removed => bar("The host has removed you. You get up when this hand ends.", ()),
        Situation::InHand => view! {
            {parts.draw(|game| game.in_advance)}
            <p class="dock-note">{move || play_by_play(shown)}</p>
        }
        .into_any(),
        Situation::BetweenHands => untrack(|| between_hands(parts)),
    };
    view! {
        <section
            class="dock"
            class:your-turn=move || now.get() == Situation::Turn
            aria-label="Your moves"
            data-acts
            tabindex="-1"
        >
            {contents}
        </section>
        <div class="unseen" role="log" aria-live="polite" aria-label="Commentary">
            <For each=move || spoken(shown) key=|line| line.0 let:line>
                <p>{line.1}</p>
            </For>
            <Show when=move || now.get() == Situation::Turn><p>"Your turn."</p></Show>
        </div>
    }
}

/// The last few lines, by their numbers.
fn spoken(shown: ShownTable) -> Vec<(u32, String)> {
    let lines = shown.commentary.read();
    let latest = lines.iter().skip(lines.len().saturating_sub(LINES_SPOKEN));
    latest.map(|line| (line.number, line.words.clone())).collect()
}

fn bar(note: impl IntoView + 'static, buttons: impl IntoView + 'static) -> AnyView {
    view! {
        <p class="dock-note whole">{note}</p>
        <div class="dock-buttons">{buttons}</div>
    }
    .into_any()
}

/// What a seated player can do about it. The clock takes Fold away, so Get up never takes its place.
fn way_past(cause: HindranceCause, parts: Parts) -> AnyView {
    use HindranceCause::{Broke, RaisedBlinds, RaisedCost, SittingOut, TimedOut};
    let reading_rules = actions().reading_rules;
    view! {
        {(cause != TimedOut).then(GetUpButton)}
        {matches!(cause, Broke | RaisedBlinds).then(TopUpButton)}
        {(cause == Broke).then(|| parts.draw(|game| game.afterwards))}
        <ResumeButton />
        {matches!(cause, TimedOut | SittingOut | RaisedBlinds).then(|| view! {
            <ActionButton label="I’m back" request=TableMove::Back gold=true />
        })}
        {(cause == RaisedCost).then(|| view! {
            <button class="button" on:click=move |_| reading_rules.set(true)>"Rules"</button>
            <ActionButton label="Accept" request=TableMove::Back gold=true />
        })}
    }
    .into_any()
}

#[component]
fn ResumeButton() -> impl IntoView {
    let shown = shown_table();
    view! { <Show when=move || can_resume(shown)><PauseButton /></Show> }
}

fn play_by_play(shown: ShownTable) -> String {
    let scene = shown.scene.read();
    match scene.turn.filter(|_| !shown.playing.get()) {
        Some(seat) => format!("Waiting for {}…", scene.name(seat)),
        None => shown.commentary.read().last().map(|line| line.words.clone()).unwrap_or_default(),
    }
}

fn watching(hindrance: Memo<Option<Hindrance>>) -> AnyView {
    let (session, actions) = (session(), actions());
    let shown = shown_table();
    let elsewhere = move || session.own_table().filter(|&own| own != actions.table);
    let note = move || {
        let standing = shown.farewell.get().unwrap_or("You are watching.".into());
        hindrance.get().map_or(standing.clone(), |why| format!("{standing} {}", why.message))
    };
    let broke = move || hindrance.get().is_some_and(|why| why.cause == HindranceCause::Broke);
    let buttons = view! {
        {HomeLink()}
        {move || elsewhere().map(|own| view! {
            <a class="button gold" href=format!("/table/{own}")>"Back to your table"</a>
        })}
        <Show when=broke><MoreChips /></Show>
        <Show when=move || shown.info(|table| table.can_join) && !broke()>
            <button class="button gold" on:click=move |_| actions.offer_seat(None)>
                "Take a seat"
            </button>
        </Show>
    };
    bar(note, buttons)
}

fn between_hands(parts: Parts) -> AnyView {
    let (shown, actions, left) = (shown_table(), actions(), time_left());
    let can_deal = move || shown.scene.read().can_deal;
    let deal = Memo::new(move |_| {
        can_deal().then(|| if shown.scene.read().rematch { "Rematch" } else { "Deal" })
    });
    // With company, closing the table takes the menu.
    let alone = move || {
        shown.scene.read().players.iter().flatten().filter(|player| !player.bot).count() < 2
    };
    let paused = move || shown.info(|table| table.paused);
    hotkeys(move |key| (key == "d" && can_deal()).then(|| actions.ask(TableMove::Deal)).is_some());
    let (is_solo, keeps_dealing) = (may_keep_dealing(), session().preferences.keep_dealing);
    let hold = move || shown.tournament()?.hold.filter(|hold| *hold != Hold::Seating);
    let note = move || match left.get().map(whole_seconds) {
        _ if let Some(hold) = hold() => hold.sentence().to_owned(),
        _ if shown.night().is_some_and(|night| !night.started) => {
            "You have your seat. Nothing is dealt until the night starts.".to_owned()
        }
        _ if paused() && shown.info(|table| table.can_resume || table.night.is_some()) => {
            "The table is paused.".to_owned()
        }
        _ if paused() => {
            "The host has paused the table. If they go quiet for two minutes, you can resume it."
                .to_owned()
        }
        _ if shown.scene.read().broke => "You are out of chips. Top up to be dealt in.".to_owned(),
        Some(seconds) => format!("Next hand in {seconds} s"),
        None if shown.scene.read().rematch => "The game is over. Play another?".to_owned(),
        None if is_solo.get() && keeps_dealing.get() => "Shuffling for the next hand…".to_owned(),
        None if can_deal() => "Deal when you are ready.".to_owned(),
        None if shown.tournament().is_some()
            && shown.scene.read().players.iter().flatten().count() < 2 =>
        {
            "Waiting for another table to end its hand.".to_owned()
        }
        None if shown.tournament().is_some() => "The next hand is on its way.".to_owned(),
        None => "Waiting for another player.".to_owned(),
    };
    let buttons = view! {
        <Show when=alone><CloseButton /></Show>
        <Show when=move || shown.tournament().is_none()><GetUpButton /></Show>
        <TopUpButton />
        <Show
            when=move || shown.info(|table| table.status == Status::Open && !table.free.is_empty())
        >
            <button class="button" on:click=move |_| actions.inviting.set(true)>"Invite"</button>
        </Show>
        {parts.draw(|game| game.afterwards)}
        <ResumeButton />
        {move || deal.get().map(|label| view! { <ActionButton label request=TableMove::Deal gold=true /> })}
    };
    let news = move || shown.scene.get().next_hand.map(|news| view! { <b>{news}". "</b> });
    let switch = view! { <Show when=move || is_solo.get()><KeepDealing /></Show> };
    (switch, bar((news, note), buttons)).into_any()
}
