//! Leads a player who is short of chips to more.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use pete_shared::{
    chips::Chips,
    protocol::{Action, Bank},
    time::Timestamp,
};

use super::{submission::Submission, words::when};
use crate::{browser::url_escape, session::session};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Cage,
    Refill(Chips),
    RefillAt(Timestamp),
}

/// The cage, with a way back to this page, or the house's refill, or when that comes again.
#[component]
pub fn MoreChips() -> impl IntoView {
    let (session, path, submission) = (session(), use_location().pathname, Submission::default());
    let source = Memo::new(move |_| {
        let player = session.player.read();
        match player.as_ref().filter(|player| !player.banned)? {
            _ if session.bank.get() == Some(Bank::Gogobee) => Some(Source::Cage),
            player if !player.refill.is_zero() => Some(Source::Refill(player.refill)),
            player => {
                let spent = player.allowance.as_ref().filter(|today| today.left.is_zero());
                spent.map(|today| Source::RefillAt(today.renews_ms))
            }
        }
    });
    let cage = move || match path.get().as_str() {
        "/" => "/cage".to_owned(),
        back => format!("/cage?back={}", url_escape(back)),
    };
    let refill = move |_| submission.run(session.send(Action::Refill));
    let way = move |source: Source| {
        match source {
        Source::Cage => view! { <a class="button gold" href=cage>"Buy chips"</a> }.into_any(),
        Source::Refill(chips) => view! {
            <button type="button" class="button gold" disabled=submission.busy on:click=refill>
                {format!("Take today’s {chips} free chips")}
            </button>
            {submission.refusal()}
        }
        .into_any(),
        Source::RefillAt(at) => view! {
            <p class="hint refill-time">{format!("More free chips come on {}.", when(at.seconds()))}</p>
        }
        .into_any(),
    }
    };
    move || source.get().map(way)
}

/// For a form that needs `least` chips, while the wallet holds fewer.
#[component]
pub fn Shortfall(#[prop(into)] least: Signal<Chips>) -> impl IntoView {
    let session = session();
    let short = Memo::new(move |_| session.wallet().filter(|wallet| *wallet < least.get()));
    let words = move || {
        short
            .get()
            .map(|wallet| format!("This game needs {} chips, and you have {wallet}.", least.get()))
    };
    view! {
        <Show when=move || short.read().is_some()>
            <p class="error" role="alert">{words}</p>
            <MoreChips />
        </Show>
    }
}
