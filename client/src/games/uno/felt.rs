//! The middle of the table: the deck, the discards, the colour, the direction, the pot and the bill.

use leptos::prelude::*;
use pete_shared::{
    games::{
        GameMove,
        uno::{Card, Direction, Move, MoveKind, View},
    },
    narration::uno::ending,
};

use super::{
    cards::{Back, DRAWINGS, Front, Swatch},
    hand::Hand,
    score_sheet::{ChallengedHand, ScoreSheet},
    seat::Holding,
    words,
};
use crate::{
    felt::{ChipStack, Ring, actions, marks},
    memory::Memory,
    ui::sprites,
};

#[component]
pub fn Felt(view: Memo<View>) -> impl IntoView {
    let pot = Memo::new(move |_| view.read().pot);
    let color = Memo::new(move |_| view.with(|view| view.color.filter(|_| view.outcome.is_none())));
    let result = Memo::new(move |_| ending(&view.read()));
    let by_face = Memory::Browser.signal("uno-by-face", false);
    let bill = Memo::new(move |_| Some(view.read().pending).filter(|cards| *cards > 0));
    let marks = Memo::new(move |_| {
        marks([
            ("dealt", view.read().top.is_some()),
            ("staked", !pot.get().is_zero()),
            ("billed", bill.get().is_some()),
            ("decided", result.read().is_some()),
        ])
    });
    view! {
        <div class="uno">
            {sprites(&[DRAWINGS])}
            <div class="floor">
                <Ring marks at_seat=move |seat| view! { <Holding view seat /> }.into_any()>
                    <Show when=move || color.get().is_some()><DirectionArrows view /></Show>
                    <Show when=move || view.read().top.is_some()><Piles view /></Show>
                    <Show when=move || !pot.get().is_zero()>
                        <div class="pot">
                            <ChipStack amount=pot />
                            <span>"Pot " <b>{move || pot.get().to_string()}</b></span>
                        </div>
                    </Show>
                    <div class="uno-state">
                        {move || color.get().map(|color| view! {
                            <p class="uno-in-play" data-color=color.name() title="Colour in play">
                                <Swatch color />
                            </p>
                        })}
                        <For each=move || bill.get() key=|cards| *cards let:cards>
                            <p class="uno-bill">{format!("Bill +{cards}")}</p>
                        </For>
                        <Show when=move || view.with(|view| view.seven_zero && view.outcome.is_none())>
                            <p class="uno-rule">"7s swap, 0s pass"</p>
                        </Show>
                    </div>
                    {move || result.get().map(|said| view! { <div class="results"><p>{said}</p></div> })}
                    <Show when=move || { view.read().hand.len() > 1 }>
                        <button class="uno-sort" data-repeats on:click=move |_| by_face.update(|by_face| *by_face = !*by_face)>
                            {move || if by_face.get() { "Sort by colour" } else { "Sort by number" }}
                        </button>
                    </Show>
                </Ring>
                <ChallengedHand view />
            </div>
            <Show when=move || view.read().your_seat.is_some()><Hand view by_face /></Show>
            <ScoreSheet view />
        </div>
    }
}

/// Arrows round the piles, in the colour in play and the direction of play.
#[component]
fn DirectionArrows(view: Memo<View>) -> impl IntoView {
    let backwards = move || view.read().dir == Direction::Anticlockwise;
    let arrow = "M-45 22A50 50 0 0 1-45-22M-52-19L-45-23-42-15";
    view! {
        <svg
            class="uno-compass"
            class:backwards=backwards
            data-color=move || view.read().color.map(|color| color.name())
            viewBox="-56 -56 112 112"
            role="img"
            aria-label=move || if backwards() { "Play goes anticlockwise" } else { "Play goes clockwise" }
        >
            <circle r="50" />
            <path d=arrow />
            <path d=arrow transform="rotate(180)" />
        </svg>
    }
}

/// The top card is drawn by the seat that played it, so that it can fly from there. This is the
/// deck, and the card that it lands on.
#[component]
fn Piles(view: Memo<View>) -> impl IntoView {
    let actions = actions();
    let top = Memo::new(move |_| view.with(|view| (view.hand_no, view.plays, view.top)));
    let last_two = Memo::new(move |last: Option<&(Option<Card>, Option<Card>)>| {
        let (_, plays, top) = top.get();
        (top, if plays == 0 { top } else { last.and_then(|last| last.0) })
    });
    let can_draw = move || view.read().legal.contains(&MoveKind::Draw) && !actions.busy().get();
    view! {
        <button
            class="uno-deck"
            class:dry=move || view.read().deck == 0
            aria-label=move || format!("The deck, {}", words::cards(view.read().deck))
            disabled=move || !can_draw()
            on:click=move |_| actions.play(GameMove::Uno(Move::Draw))
        >
            <Back />
            <b class="uno-count">{move || view.read().deck}</b>
        </button>
        <div class="uno-pile" aria-hidden=move || (top.get().1 > 0).to_string()>
            {move || last_two.get().1.map(|card| view! { <Front card /> })}
        </div>
    }
}
