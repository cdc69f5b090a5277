//! The pieces of a list of records.

use leptos::prelude::*;
use pete_shared::protocol::Net;

/// A row of a list: a name over its particulars, and something at the end.
pub fn entry(name: String, particulars: String, end: impl IntoView) -> impl IntoView {
    person(().into_any(), name, particulars, end)
}

/// The same, after a face.
pub fn person(
    face: AnyView,
    name: String,
    particulars: String,
    end: impl IntoView,
) -> impl IntoView {
    view! {
        <li class="entry">
            {face}
            <span class="entry-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span>
            {end}
        </li>
    }
}

/// `tone` is `waiting`, `good`, `bad` or `plain`.
pub fn stamp(tone: &'static str, word: &'static str) -> impl IntoView + use<> {
    view! { <span class="stamp" data-tone=tone>{word}</span> }
}

pub fn net_figure(net: Net) -> impl IntoView {
    view! { <b class="net" data-sign=net.0.signum()>{net.to_string()}</b> }
}
