//! The player's own requests: the latest as the server pushes them, and the rest in pages.

use leptos::prelude::*;
use pete_shared::protocol::{
    Action, Cage, CageRequest, CageRequests, EscrowKind, EscrowState, Guid,
};

use crate::{
    browser::url_escape,
    session::session,
    ui::{Submission, dotted, entry, fetched, loaded, older, stamp, when},
};

pub fn kind_name(kind: EscrowKind) -> &'static str {
    match kind {
        EscrowKind::Buyin => "Buy-in",
        EscrowKind::Cashout => "Cash-out",
    }
}

#[component]
pub fn Requests(cage: Memo<Option<Cage>>) -> impl IntoView {
    let submission = Submission::with_notice(session());
    let latest = Memo::new(move |_| cage.get().map(|cage| cage.requests).unwrap_or_default());
    let key = |request: &CageRequest| (request.guid.0.clone(), request.progress.clone());
    view! {
        <section class="panel" aria-label="Your requests">
            <h2>"Your requests"</h2>
            <Show when=move || latest.read().is_empty()>
                <p class="hint">"None yet. gogobee usually answers in a few seconds."</p>
            </Show>
            <ul aria-live="polite"><For each=move || latest.get() key children=move |request| row(request, submission) /></ul>
            <Show when=move || { latest.read().len() >= Cage::ENDED_REQUESTS.into() }>
                {older("Older requests", false, move || page(None, latest, submission))}
            </Show>
        </section>
    }
}

/// Those on one page that are not among the `latest`, and the button that brings the next.
fn page(before: Option<Guid>, latest: Memo<Vec<CageRequest>>, submission: Submission) -> AnyView {
    let query = before.map(|guid| format!("?before={}", url_escape(&guid.0))).unwrap_or_default();
    let answer = fetched(move || {
        latest.track();
        Some(format!("/api/cage/requests{query}"))
    });
    let draw = move |CageRequests { mut requests, older: next }| {
        requests.retain(|request| {
            latest.read_untracked().iter().all(|shown| shown.guid != request.guid)
        });
        let is_spent = requests.is_empty();
        let rest = match next {
            Some(last) => older("Older requests", is_spent, move || {
                page(Some(last.clone()), latest, submission)
            }),
            None => crate::ui::hint("There are no more."),
        };
        view! { <ul>{requests.into_iter().map(|request| row(request, submission)).collect_view()}</ul>{rest} }.into_any()
    };
    (move || loaded(answer.get(), draw)).into_any()
}

fn row(request: CageRequest, submission: Submission) -> impl IntoView {
    let CageRequest { guid, kind, amount, state, progress, balance_after, created_ms } = request;
    let (session, means) = (session(), guid.0.clone());
    let cancel =
        move |_| submission.run(session.send(Action::CancelRequest { guid: guid.clone() }));
    let end = match state {
        EscrowState::Requested => {
            view! { <button class="button" data-means=means disabled=submission.busy on:click=cancel>"Cancel"</button> }.into_any()
        }
        EscrowState::Claimed => stamp("waiting", "Under way").into_any(),
        EscrowState::Funded | EscrowState::Settled => stamp("good", "Done").into_any(),
        EscrowState::Rejected => stamp("bad", "Refused").into_any(),
        EscrowState::Expired => stamp("plain", "Void").into_any(),
    };
    let left = balance_after.map(|euros| format!(" Your balance: {euros}.")).unwrap_or_default();
    let name = format!("{} of {amount}", kind_name(kind));
    entry(name, dotted([when(created_ms.seconds()), progress + &left]), end)
}
