//! The connection light, and messages that float over every page.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use pete_client::dial_schedule::Transport;

use crate::{browser, session::session};

const NOTICE_MS: u32 = 6000;

#[component]
pub fn ConnectionLight() -> impl IntoView {
    let transport = session().transport;
    let words = move || match transport.get() {
        Some(Transport::Socket) => ("socket", "Live"),
        Some(Transport::Stream) => ("stream", "Live, by a backup line"),
        Some(Transport::Poll) => ("poll", "Slow line: updating every second"),
        None => ("down", "Not connected"),
    };
    view! {
        <span
            class="light"
            role="img"
            data-line=move || words().0
            aria-label=move || words().1
            title=move || words().1
        >
        </span>
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let session = session();
    // The effect keeps its last timeout, and cancels it by dropping it for the next.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let showing = session.notice.with(Option::is_some);
        showing.then(|| Timeout::new(NOTICE_MS, move || session.notice.set(None)))
    });
    let trouble = move || {
        if session.outdated.get() {
            view! {
                <p class="notice trouble">
                    "This page is out of date."
                    <button class="button" on:click=|_| browser::reload()>"Reload"</button>
                </p>
            }
            .into_any()
        } else {
            let down = session.transport.get().is_none();
            down.then(
                || view! { <p class="notice trouble late">"No connection. Trying again…"</p> },
            )
            .into_any()
        }
    };
    view! {
        <div class="notices" role="status">
            {trouble}
            {move || session.notice.get().map(|notice| view! { <p class="notice">{notice}</p> })}
        </div>
    }
}
