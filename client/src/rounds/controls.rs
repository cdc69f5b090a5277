//! The bar under a round game.

use leptos::prelude::*;
use pete_shared::{chips::Chips, protocol::AnyGame};

use super::state::{RoundState, round_state};
use crate::{session::session, ui::MoreChips};

/// Why a new round cannot be begun.
#[derive(Clone, PartialEq, Eq)]
enum Obstacle {
    OtherGame(AnyGame),
    Stopped(String),
    Broke(Chips),
}

fn obstacle(state: RoundState, least_bet: Chips) -> Option<Obstacle> {
    if let Some(game) = state.elsewhere() {
        return Some(Obstacle::OtherGame(game));
    }
    if state.is_running() || state.is_busy() {
        return None;
    }
    let broke = Some(state.wallet()).filter(|wallet| *wallet < least_bet).map(Obstacle::Broke);
    let limit = state.session.daily_limit().filter(|_| state.game.is_beatable());
    state.session.ban().or(limit).map(Obstacle::Stopped).or(broke)
}

/// A game's controls, or else what stops the player and the way on.
#[component]
pub fn Controls(least_bet: Chips, children: ChildrenFn) -> impl IntoView {
    let state = round_state();
    let obstacle = Memo::new(move |_| obstacle(state, least_bet));
    let link =
        |href: String, label| view! { <a class="button gold" href=href>{label}</a> }.into_any();
    let explain = move |obstacle: Obstacle| {
        let (why, way_on) = match obstacle {
            Obstacle::OtherGame(game) => {
                let href = match (game, state.session.own_table()) {
                    (AnyGame::Round(game), _) => format!("/play/{}", game.key()),
                    (_, table) => table.map_or("/".to_owned(), |table| format!("/table/{table}")),
                };
                (
                    "One game at a time! You’re still in another.".to_owned(),
                    link(href, "Back to your game"),
                )
            }
            Obstacle::Stopped(why) => (why, link("/".to_owned(), "Front room")),
            Obstacle::Broke(wallet) => (
                format!("The smallest bet is {least_bet}, and you have {wallet}."),
                MoreChips().into_any(),
            ),
        };
        view! { <p class="dock-note whole">{why}</p>{way_on} }.into_any()
    };
    view! {
        <section class="dock" aria-label="Your moves" data-acts tabindex="-1">
            {move || obstacle.get().map_or_else(|| untrack(&*children).into_any(), explain)}
        </section>
    }
}

/// A sentence of a game's rules, which is left out where the casino takes no rake.
pub fn about_rake(words: &'static str) -> impl IntoView {
    let session = session();
    move || session.is_raked().then_some(words)
}
