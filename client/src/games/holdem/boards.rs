//! The one board or two, with any rabbit's cards.

use leptos::prelude::*;
use pete_shared::{
    cards::Card,
    games::holdem::{Award, View},
};

use super::results::wins;
use crate::felt::CardFace;

#[component]
pub fn Boards(view: Memo<View>) -> impl IntoView {
    let has_two = Memo::new(move |_| view.read().boards().count() > 1);
    view! {
        <div class="boards" class:two=has_two>
            <Board view number=1 />
            <Show when=move || has_two.get()><Board view number=2 /></Show>
        </div>
    }
}

/// Each card, and whether only the rabbit showed it.
fn cards(view: &View, number: u8) -> Vec<(Card, bool)> {
    let (dealt, rest) = match number {
        1 => (&view.board, view.rabbit.as_ref().map(|rabbit| &rabbit.cards)),
        _ => (&view.second_board, view.rabbit.as_ref().map(|rabbit| &rabbit.second)),
    };
    let rest = rest.into_iter().flatten().map(|&card| (card, true));
    dealt.iter().map(|&card| (card, false)).chain(rest).collect()
}

#[component]
fn Board(view: Memo<View>, number: u8) -> impl IntoView {
    let dealt = move || {
        view.with(|view| {
            Vec::from_iter(cards(view, number).into_iter().map(|card| (view.hand_no, card)))
        })
    };
    let is_for_it =
        move |award: &Award| award.pot == 0 && award.board.is_none_or(|board| board == number);
    let card = move |(_, (card, is_rabbit)): (_, (Card, bool))| {
        view! { <span class:rabbit=is_rabbit><CardFace card wins=wins(view, card, is_for_it) /></span> }
    };
    view! {
        <div class="board" role="group" aria-label=if number == 1 { "Board" } else { "Second board" } data-number=number>
            <For each=dealt key=|dealt| *dealt children=card />
        </div>
    }
}
