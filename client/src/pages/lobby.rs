//! The public tables, as they stand.

use leptos::prelude::*;
use pete_shared::protocol::{Status, TableSummary};

use crate::{rounds::Art, session::session};

#[component]
pub fn Lobby() -> impl IntoView {
    let lobby = session().lobby;
    let rows = move || lobby.get().unwrap_or_default();
    let nothing = move || match lobby.read().as_deref() {
        None => Some("Looking round the room…"),
        Some([]) => Some("The room is quiet. Open a table, and the bots will keep you company."),
        Some(_) => None,
    };
    view! {
        <section class="panel lobby" aria-label="Tables">
            <h2>"Tables tonight"</h2>
            {move || nothing().map(|words| view! { <p class="hint">{words}</p> })}
            <ul>
                <For each=rows key=|row| row.id let:first>
                    {
                        let row = Memo::new(move |_| {
                            let mut rows = rows().into_iter();
                            rows.find(|row| row.id == first.id).unwrap_or(first.clone())
                        });
                        view! { <li>{move || listing(row.get())}</li> }
                    }
                </For>
            </ul>
        </section>
    }
}

fn listing(row: TableSummary) -> impl IntoView {
    let offer = row.game.offer();
    let stakes = offer.stakes(&row.tier);
    let state = match row.status {
        _ if row.paused => "Paused",
        Status::Open => "Starting soon",
        _ => "Playing",
    };
    let name = row.name.unwrap_or_else(|| format!("{}’s table", row.host_name));
    let verb = match session().own_table() {
        Some(own) if own == row.id => "Return",
        None if row.humans < row.seats => "Join",
        _ => "Watch",
    };
    view! {
        <a class="listing" href=format!("/table/{}", row.id)>
            <span class="listing-art" data-game=row.game.key()><Art name=row.game.key() /></span>
            <span class="listing-words">
                <b><bdi>{name}</bdi></b>
                <small>{format!("{} · {stakes} · {state}", offer.title)}</small>
                <small>{format!("{} of {} seats taken", row.humans, row.seats)}</small>
            </span>
            <span class="listing-verb">{verb}</span>
        </a>
    }
}
