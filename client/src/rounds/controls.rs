//! The bar under a round game.

use leptos::prelude::*;
use pete_shared::protocol::AnyGame;

use super::state::round_state;

/// A game's controls, or the way back to another game that is not finished.
#[component]
pub fn Controls(children: ChildrenFn) -> impl IntoView {
    let state = round_state();
    let elsewhere = Memo::new(move |_| state.elsewhere());
    let way_back = move |game: AnyGame| {
        let href = match (game, state.session.own_table()) {
            (AnyGame::Round(game), _) => format!("/play/{}", game.key()),
            (_, table) => table.map_or("/".to_owned(), |table| format!("/table/{table}")),
        };
        view! {
            <p class="dock-note">"One game at a time: you are still in another."</p>
            <a class="button gold" href=href>"Back to your game"</a>
        }
    };
    view! {
        <section class="dock" aria-label="Your moves" data-acts tabindex="-1">
            {move || elsewhere.get().map_or_else(|| untrack(&*children).into_any(), |game| way_back(game).into_any())}
        </section>
    }
}
