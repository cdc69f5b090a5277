//! The action bar: every move that is not a card.

use leptos::prelude::*;
use pete_shared::{
    games::{
        GameMove,
        uno::{Move, MoveKind, Phase, View},
    },
    narration::uno::owed,
};

use crate::felt::{actions, shown_table};

#[component]
pub fn Moves(view: Memo<View>) -> impl IntoView {
    view! {
        <p class="dock-note">{move || view.with(advice)}</p>
        <div class="dock-buttons">{buttons(Memo::new(move |_| view.with(offers)))}</div>
    }
}

/// While it is someone else's turn: a catch, a chance to jump in, or else what is owed.
#[component]
pub fn OutOfTurn(view: Memo<View>) -> impl IntoView {
    let shown = shown_table();
    let offered =
        Memo::new(move |_| if shown.is_current() { view.with(offers) } else { Vec::new() });
    let can_jump = move || shown.is_current() && !view.read().jumpable.is_empty();
    let note = move || {
        if can_jump() {
            Some("You hold its twin. Tap it to jump in!".to_owned())
        } else {
            owed(&view.read())
        }
    };
    view! {
        <Show when=move || !offered.read().is_empty() fallback=move || view! { <p class="uno-note" class:urgent=can_jump>{note}</p> }>
            <div class="dock-buttons">{buttons(offered)}</div>
        </Show>
    }
}

fn buttons(offered: Memo<Vec<(String, Move)>>) -> impl IntoView {
    let actions = actions();
    move || {
        let buttons = offered.get().into_iter().map(|(label, play)| {
            let class = match play {
                Move::Catch { .. } => "button gold uno-catch",
                Move::Take => "button fold",
                _ => "button call",
            };
            view! {
                <button
                    class=class
                    disabled=actions.busy()
                    on:click=move |_| actions.play(GameMove::Uno(play))
                >
                    {label}
                </button>
            }
        });
        buttons.collect_view()
    }
}

fn offers(view: &View) -> Vec<(String, Move)> {
    let catches = view.rivals().filter(|(seat, _)| view.catchable.contains(seat));
    let catches =
        catches.map(|(seat, rival)| (format!("Catch {}", rival.name), Move::Catch { seat }));
    let others = view.legal.iter().filter_map(|kind| match kind {
        MoveKind::Draw => Some(("Draw".to_owned(), Move::Draw)),
        MoveKind::Pass => Some(("Pass".to_owned(), Move::Pass)),
        MoveKind::Take => Some((format!("Take {} cards", view.pending), Move::Take)),
        MoveKind::Challenge => Some(("Challenge".to_owned(), Move::Challenge)),
        _ => None,
    });
    catches.chain(others).collect()
}

fn advice(view: &View) -> String {
    if let Some(color) = view.challenge_color {
        return format!(
            "If they held a {} card, a challenge makes them draw 4. If not, you draw 6.",
            color.name()
        );
    }
    let advice = match (view.phase, view.playable.is_empty()) {
        (Phase::Stack, true) => "Nothing to stack on it, so take the cards.",
        (Phase::Stack, false) => "Add to the bill with a lit card, or take it.",
        (Phase::Drawn, _) if view.legal.contains(&MoveKind::Pass) => {
            "Play the card that you drew, or pass."
        }
        (Phase::Drawn, _) => "Play the card that you drew.",
        (_, true) => "Your turn. Nothing matches, so draw.",
        (_, false) => "Your turn. Play a lit card, or draw.",
    };
    advice.to_owned()
}
