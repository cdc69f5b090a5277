//! The connection light, and messages that float over every page.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use pete_client::dial_schedule::Transport;
use pete_shared::protocol::ChangeId;

use crate::{browser, memory::Memory, session::session};

const NOTICE_MS: u32 = 6000;

#[component]
pub fn ConnectionLight() -> impl IntoView {
    let transport = session().transport;
    let words = move || match transport.get() {
        Some(Transport::Socket) => ("socket", "Live"),
        Some(Transport::Stream) => ("stream", "Live, on a backup connection"),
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
pub fn Notices(children: Children) -> impl IntoView {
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
            {children()}
            {move || session.refusal.get().map(|why| lasting(why, move || session.refusal.set(None)))}
            {move || session.account.get().map(|account| untrack(|| wallet_changes(&account.name)))}
            {move || session.notice.get().map(|notice| view! { <p class="notice" on:click=move |_| session.notice.set(None)>{notice}</p> })}
        </div>
    }
}

fn lasting(words: String, dismiss: impl Fn() + 'static) -> AnyView {
    view! {
        <p class="notice">
            <span>{words}</span>
            <button class="button" on:click=move |_| dismiss()>"Got it"</button>
        </p>
    }
    .into_any()
}

/// Tells of each change to the wallet that the player did not make, oldest first.
fn wallet_changes(name: &str) -> AnyView {
    let player = session().player;
    let read = Memory::Browser.signal(&format!("changes-read.{name}"), None::<ChangeId>);
    let unread = Memo::new(move |_| {
        player.read().as_ref()?.changes.iter().rfind(|change| Some(change.id) > read.get()).cloned()
    });
    let notice = move || {
        unread.get().map(|change| lasting(change.to_string(), move || read.set(Some(change.id))))
    };
    notice.into_any()
}
