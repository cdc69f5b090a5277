//! The action bar: every move that is not a card.

use leptos::prelude::*;
use pete_shared::games::{
    GameMove,
    uno::{Move, MoveKind, Phase, View},
};

use crate::felt::actions;

#[component]
pub fn Moves(view: Memo<View>) -> impl IntoView {
    let actions = actions();
    let offered = Memo::new(move |_| view.with(offers));
    let buttons = move || {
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
    };
    view! {
        <p class="dock-note">{move || view.with(advice)}</p>
        <div class="dock-buttons">{buttons}</div>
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
        _ => None,
    });
    catches.chain(others).collect()
}

fn advice(view: &View) -> &'static str {
    match (view.phase, view.playable.is_empty()) {
        (Phase::Stack, true) => "You cannot answer the bill.",
        (Phase::Stack, false) => "Add to the bill with a lit card, or take it.",
        (Phase::Drawn, _) if view.legal.contains(&MoveKind::Pass) => {
            "Play the card that you drew, or pass."
        }
        (Phase::Drawn, _) => "Play the card that you drew.",
        (_, true) => "Your turn. Nothing matches, so draw.",
        (_, false) => "Your turn. Play a lit card, or draw.",
    }
}
