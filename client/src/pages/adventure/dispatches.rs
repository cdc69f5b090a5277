//! News from the adventure, as a list and one to a page.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::adventure::Dispatch;

use super::{
    TO_BOARD,
    feed::{Followed, live},
    runs::run_path,
};
use crate::{
    browser::url_escape,
    pages::subpage::Subpage,
    ui::{dotted, when},
};

fn dateline(dispatch: &Dispatch) -> String {
    dotted([if dispatch.priority { "Priority" } else { "" }.to_owned(), when(dispatch.occurred_at)])
}

#[component]
pub fn Dispatches() -> impl IntoView {
    let latest = live::<Vec<Dispatch>>(|| Some("/api/adventure/dispatches".into()));
    let item = |dispatch: Dispatch| {
        view! {
            <li>
                <a class="dispatch" class:priority=dispatch.priority href=format!("/adventure/{}", url_escape(&dispatch.guid))>
                    <small>{dateline(&dispatch)}</small>
                    <h3>{dispatch.headline.clone()}</h3>
                    <p class="hint">{dispatch.lede.clone()}</p>
                </a>
            </li>
        }
    };
    view! {
        <section class="panel" aria-label="Dispatches">
            <h2>"Dispatches"</h2>
            <Show when=move || matches!(&*latest.read(), Some(Ok(none)) if none.is_empty())>
                <p class="hint">"No news yet."</p>
            </Show>
            <ul>{move || latest.get().into_iter().flatten().flatten().map(item).collect_view()}</ul>
        </section>
    }
}

#[component]
pub fn DispatchPage() -> impl IntoView {
    let params = use_params_map();
    let dispatch = live::<Dispatch>(move || {
        Some(format!("/api/adventure/dispatches/{}", url_escape(&params.read().get("guid")?)))
    });
    let story = move || {
        Some(match dispatch.get()? {
            Ok(dispatch) => view! {
                <article class="broadsheet">
                    <small>{dateline(&dispatch)}</small>
                    <h2>{dispatch.headline.clone()}</h2>
                    <p>{dispatch.lede.clone()}</p>
                    {dispatch.run_id.map(|run| view! { <a class="button" href=run_path(&run)>"Read the run’s log"</a> })}
                </article>
            }
            .into_any(),
            Err(error) => view! { <p class="hint">{error.error}</p> }.into_any(),
        })
    };
    view! { <Followed><Subpage title="A dispatch" back=TO_BOARD>{story}</Subpage></Followed> }
}
