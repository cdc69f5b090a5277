//! Changes to the wallet that the player did not make.

use leptos::prelude::*;
use pete_shared::protocol::{ChangeId, WalletChange, WalletChanges};

use crate::ui::{fetched, loaded, net_figure, when};

#[component]
pub fn ChangeList() -> impl IntoView {
    page(None)
}

/// The first page is the whole panel, which is left out if there is nothing to list.
fn page(before: Option<ChangeId>) -> AnyView {
    let query = before.map(|before| format!("?before={}", before.0)).unwrap_or_default();
    let answer = fetched(move || Some(format!("/api/history/changes{query}")));
    let draw = move |WalletChanges { changes, older }| {
        let is_empty = changes.is_empty();
        let rest = older.map(|_| crate::ui::older("Older changes", false, move || page(older)));
        let list = view! { <ul>{changes.into_iter().map(row).collect_view()}</ul>{rest} };
        match before {
            _ if is_empty => ().into_any(),
            Some(_) => list.into_any(),
            None => view! {
                <section class="panel" aria-label="Other changes to your wallet">
                    <h2>"Other changes to your wallet"</h2>
                    {list}
                </section>
            }
            .into_any(),
        }
    };
    (move || answer.get().map(|answer| loaded(Some(answer), draw))).into_any()
}

fn row(change: WalletChange) -> impl IntoView {
    view! {
        <li class="entry">
            <span class="entry-words">
                <bdi>{change.to_string()}</bdi>
                <small>{when(change.at_ms.seconds())}</small>
            </span>
            {net_figure(change.amount)}
        </li>
    }
}
