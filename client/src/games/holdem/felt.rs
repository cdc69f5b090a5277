//! A poker table's felt, and its pots.

use leptos::prelude::*;
use pete_shared::games::holdem::View;

use super::{boards::Boards, holding::Holding, odds, results::Results};
use crate::felt::{ChipStack, Ring, marks, shown_table};

pub fn felt(view: Memo<View>) -> AnyView {
    let odds = RwSignal::<odds::Odds>::default();
    let marks = Memo::new(move |_| {
        let view = view.read();
        marks([
            ("poker", true),
            ("two-boards", view.boards().count() > 1),
            ("dealt", !view.board.is_empty() || view.rabbit.is_some()),
            ("racing", !odds.read().is_empty()),
            ("decided", !view.awards.is_empty()),
        ])
    });
    view! {
        <Ring marks at_seat=move |seat| view! { <Holding view seat odds /> }.into_any()>
            <Pots view />
            <Boards view />
            <Results view />
            {odds::follow(view, odds)}
        </Ring>
    }
    .into_any()
}

#[component]
fn Pots(view: Memo<View>) -> impl IntoView {
    let shown = shown_table();
    let pot = Memo::new(move |_| view.read().pot);
    let gathered = Memo::new(move |_| {
        view.with(|view| view.pot.above(view.seats.iter().map(|seat| seat.bet).sum()))
    });
    let side = Memo::new(move |_| view.read().side.clone());
    let side_pots = move || {
        let pots = side.get().into_iter().enumerate().map(|(place, pot)| {
            view! {
                <span>{if place == 0 { "Main " } else { "Side " }} <b>{shown.amount(pot)}</b></span>
            }
        });
        pots.collect_view()
    };
    view! {
        <Show when=move || !pot.get().is_zero() && view.read().awards.is_empty()>
            <div class="pot">
                <ChipStack amount=gathered />
                <span>"Pot " <b>{move || shown.amount(pot.get())}</b></span>
            </div>
            <div class="side-pots">{side_pots}</div>
        </Show>
    }
}
