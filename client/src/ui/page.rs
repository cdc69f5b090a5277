//! The tab's title, and what stands in for a page that cannot be shown.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::words::dotted;

thread_local! {
    /// The page arrives with the casino's name as its title.
    static CASINO: String = document().title();
    static LEAD: RefCell<String> = RefCell::default();
    /// How many things want the title to call for the player.
    static CALLS: Cell<u32> = const { Cell::new(0) };
}

pub fn casino_name() -> String {
    CASINO.with(String::clone)
}

/// With no `lead`, the title is the casino's name alone.
pub fn set_title(lead: &str) {
    LEAD.set(lead.to_owned());
    show_title();
}

/// Makes the title "Your turn" until its owner is cleaned up.
pub fn call_in_title() {
    CALLS.set(CALLS.get() + 1);
    show_title();
    on_cleanup(|| {
        CALLS.set(CALLS.get() - 1);
        show_title();
    });
}

fn show_title() {
    let lead =
        if CALLS.get() > 0 { "Your turn".to_owned() } else { LEAD.with_borrow(String::clone) };
    document().set_title(&dotted([lead, casino_name()]));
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
