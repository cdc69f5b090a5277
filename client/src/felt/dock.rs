//! The bar under the felt: the game's moves on your turn, and otherwise what you can do next.

use leptos::prelude::*;
use pete_shared::protocol::{Status, TableMove};

use super::{
    Stage,
    clock::{time_left, whole_seconds},
    hosting::PauseButton,
    menu::{CloseButton, GetUpButton, OrderButton},
    orders,
    top_up::TopUpButton,
};
use crate::{
    games::Parts,
    session::session,
    ui::{hotkeys, keep_focus},
};

/// The one thing that most needs saying or doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    Impounded,
    Settled,
    Watching,
    Waiting,
    Away,
    Turn,
    Leaving,
    Removed,
    InHand,
    Betting,
    BetweenHands,
}

fn situation(stage: Stage) -> Situation {
    let playing = stage.playing.get();
    match (stage.info(|table| Some(table.status)), stage.you()) {
        (Some(Status::Impounded), _) => Situation::Impounded,
        (_, None) if playing && stage.scene.read().your_seat.is_some() => Situation::InHand,
        (Some(Status::Settled), _) if !playing => Situation::Settled,
        (_, None) => Situation::Watching,
        (_, Some(you)) if you.waiting => Situation::Waiting,
        _ if stage.is_your_turn() => Situation::Turn,
        (_, Some(you)) if you.removed => Situation::Removed,
        (_, Some(you)) if you.leaving => Situation::Leaving,
        (_, Some(you)) if you.away => Situation::Away,
        _ if playing || stage.scene.read().in_hand => Situation::InHand,
        _ if stage.scene.read().must_bet && !stage.info(|table| table.paused) => Situation::Betting,
        _ => Situation::BetweenHands,
    }
}

#[component]
pub fn Dock(parts: Parts) -> impl IntoView {
    let (stage, orders) = (session().stage, orders());
    let now = Memo::new(move |_| situation(stage));
    keep_focus();
    let order = |label, request| view! { <OrderButton label request gold=true /> };
    let contents = move || match now.get() {
        Situation::Turn | Situation::Betting => untrack(parts.moves),
        Situation::Impounded => bar(
            "This table is frozen. Your chips are safe, and come back when an admin settles it.",
            front_room(),
        ),
        Situation::Settled => bar(
            move || stage.farewell.get().unwrap_or("This table has ended.".into()),
            front_room(),
        ),
        Situation::Watching => untrack(watching),
        Situation::Waiting => bar(
            "You take your seat when this hand ends.",
            view! {
                <button class="button" disabled=orders.busy() on:click=move |_| orders.leave()>
                    "Cancel"
                </button>
            },
        ),
        Situation::Away => bar(
            "You are away, and will not be dealt in.",
            (view! { <GetUpButton /> }, order("I’m back", TableMove::Back)),
        ),
        Situation::Leaving => {
            bar("You get up when this hand ends.", order("Stay", TableMove::Stay))
        }
        Situation::Removed => bar("The host has removed you. You get up when this hand ends.", ()),
        Situation::InHand => view! {
            {untrack(parts.in_advance)}
            <p class="dock-note">{move || play_by_play(stage)}</p>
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
            <For each=move || stage.commentary.get() key=|line| line.0 let:line>
                <p>{line.1}</p>
            </For>
            <Show when=move || now.get() == Situation::Turn><p>"Your turn."</p></Show>
        </div>
    }
}

fn bar(note: impl IntoView + 'static, buttons: impl IntoView + 'static) -> AnyView {
    view! {
        <p class="dock-note">{note}</p>
        <div class="dock-buttons">{buttons}</div>
    }
    .into_any()
}

fn front_room() -> impl IntoView {
    view! { <a class="button" href="/">"Front room"</a> }
}

fn play_by_play(stage: Stage) -> String {
    let scene = stage.scene.read();
    match scene.turn.filter(|_| !stage.playing.get()) {
        Some(seat) => format!("Waiting for {}…", scene.name(seat)),
        None => stage.commentary.read().last().map(|line| line.1.clone()).unwrap_or_default(),
    }
}

fn watching() -> AnyView {
    let (session, orders) = (session(), orders());
    let stage = session.stage;
    let elsewhere = move || session.own_table().filter(|&own| own != orders.table);
    let note = move || {
        let why = if elsewhere().is_some() {
            "You are watching, and seated at another table."
        } else if stage.info(|table| table.free.is_empty()) {
            "You are watching. Every seat is taken."
        } else {
            "You are watching."
        };
        stage.farewell.get().unwrap_or(why.into())
    };
    let buttons = view! {
        {front_room()}
        {move || elsewhere().map(|own| view! {
            <a class="button gold" href=format!("/table/{own}")>"Back to your table"</a>
        })}
        <Show when=move || stage.info(|table| table.can_join)>
            <button class="button gold" on:click=move |_| orders.offer_seat(None)>
                "Take a seat"
            </button>
        </Show>
    };
    bar(note, buttons)
}

fn between_hands(parts: Parts) -> AnyView {
    let (stage, orders, left) = (session().stage, orders(), time_left());
    let can_deal = move || stage.scene.read().can_deal;
    let paused = move || stage.info(|table| table.paused);
    hotkeys(move |key| (key == "d" && can_deal()).then(|| orders.ask(TableMove::Deal)).is_some());
    let note = move || match left.get().map(whole_seconds) {
        _ if paused() => "The host has paused the table.".to_owned(),
        _ if stage.scene.read().broke => "You are out of chips. Top up to be dealt in.".to_owned(),
        Some(seconds) => format!("Next hand in {seconds} s"),
        None if can_deal() => "Deal when you are ready.".to_owned(),
        None => "Waiting for another player.".to_owned(),
    };
    let buttons = view! {
        <CloseButton />
        <GetUpButton />
        <TopUpButton />
        <Show
            when=move || stage.info(|table| table.status == Status::Open && !table.free.is_empty())
        >
            <button class="button" on:click=move |_| orders.inviting.set(true)>"Invite"</button>
        </Show>
        {(parts.afterwards)()}
        <Show when=move || paused() && stage.is_host()><PauseButton /></Show>
        <Show when=can_deal><OrderButton label="Deal" request=TableMove::Deal gold=true /></Show>
    };
    bar(note, buttons)
}
