//! The tab's title, and what stands in for a page that cannot be shown.

use leptos::prelude::*;

pub const CASINO: &str = "Pete’s Casino";

pub fn set_title(lead: &str) {
    document().set_title(&format!("{lead} · {CASINO}"));
}

#[component]
pub fn Missing(
    heading: &'static str,
    #[prop(optional, into)] detail: Signal<String>,
) -> impl IntoView {
    view! {
        <main class="missing">
            <h1>{heading}</h1>
            <p class="hint">{detail}</p>
            <a class="button gold" href="/">"Front room"</a>
        </main>
    }
}

#[component]
pub fn Loading(words: &'static str) -> impl IntoView {
    view! { <main class="missing"><p class="hint loading" role="status">{words}</p></main> }
}
