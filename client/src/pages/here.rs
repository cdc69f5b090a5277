//! Who is about, and where.

use leptos::prelude::*;
use pete_shared::protocol::{AnyGame, Present};

use crate::{session::session, ui::Face};

#[component]
pub fn WhoIsHere() -> impl IntoView {
    let here = session().here;
    let key = |who: &Present| (who.name.clone(), who.avatar as u8, whereabouts(who));
    // Namesakes can be alike in every way, so each row's place is part of its key.
    let people = move || here.get().people.into_iter().enumerate();
    view! {
        <section class="here" aria-label="Who is here">
            <ul tabindex="0" aria-label="People">
                <For each=people key=move |(place, who)| (*place, key(who)) let:who>{row(who.1)}</For>
                {move || here.read().more.then(|| view! { <li class="hint">"and more"</li> })}
            </ul>
        </section>
    }
}

/// In words, and as the address at which to join them.
fn whereabouts(who: &Present) -> (&'static str, Option<String>) {
    match who.game {
        None => ("Front room", None),
        Some(AnyGame::Round(game)) => (game.title(), Some(format!("/play/{}", game.key()))),
        Some(AnyGame::Table(game)) => {
            (game.offer().title, who.table.map(|id| format!("/table/{id}")))
        }
    }
}

fn row(who: Present) -> AnyView {
    let (place, href) = whereabouts(&who);
    let words = view! { {Face::from(who.avatar).draw()} <b><bdi>{who.name}</bdi></b> <small>{place}</small> };
    match href {
        Some(href) => view! { <li><a href=href>{words}</a></li> }.into_any(),
        None => view! { <li><span>{words}</span></li> }.into_any(),
    }
}
