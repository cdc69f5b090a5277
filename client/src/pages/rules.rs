//! Every game's rules, for anyone to read before they sit down.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::{games::Game, round::RoundKind};

use super::subpage::Subpage;
use crate::{games, rounds, session::session, ui::Missing};

#[component]
pub fn RulesPage() -> impl IntoView {
    session().watch_nothing();
    let params = use_params_map();
    move || {
        let first = Game::ALL.first().map_or("", |game| game.key());
        let key = params.read().get("game").unwrap_or(first.to_owned());
        let (title, rules) = match (Game::from_key(&key), RoundKind::from_key(&key)) {
            (Some(game), _) => (game.offer().title, games::rules(game)),
            (_, Some(game)) => (game.title(), rounds::rules(game)),
            _ => return view! { <Missing heading="There is no such game" /> }.into_any(),
        };
        let tables = Game::ALL.iter().map(|game| (game.key(), game.offer().title));
        let rounds = RoundKind::ALL.iter().map(|game| (game.key(), game.title()));
        let links = tables.chain(rounds).map(|(each, title)| {
            let here = (each == key).then_some("page");
            view! { <a class="button" href=format!("/rules/{each}") aria-current=here>{title}</a> }
        });
        let links = links.collect_view();
        view! {
            <Subpage title=format!("{title} rules")>
                <nav class="rule-books" aria-label="Games">{links}</nav>
                {rounds::drawings()}
                <section class="panel rules">{rules}</section>
            </Subpage>
        }
        .into_any()
    }
}
