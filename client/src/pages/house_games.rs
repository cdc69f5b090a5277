//! The front room's links to the round games.

use leptos::prelude::*;
use pete_shared::{protocol::AnyGame, round::RoundKind};

use crate::{
    rounds::{Art, pitch},
    session::session,
};

#[component]
pub fn HouseGames() -> impl IntoView {
    let player = session().player;
    let tile = move |&game: &RoundKind| {
        let running = move || {
            player.read().as_ref().is_some_and(|player| player.game == Some(AnyGame::Round(game)))
        };
        view! {
            <a class="tile" data-game=game.key() class:running=running href=format!("/play/{}", game.key())>
                <Art name=game.key() />
                <b>{game.title()}</b>
                <small>{move || if running() { "Your round is waiting" } else { pitch(game) }}</small>
            </a>
        }
    };
    view! {
        <section class="panel house-games">
            <h2>"Play the house"</h2>
            <div class="tiles">{RoundKind::ALL.iter().map(tile).collect_view()}</div>
        </section>
    }
}
