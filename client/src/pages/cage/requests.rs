//! The player's own requests, as the server pushes them.

use leptos::prelude::*;
use pete_shared::protocol::{Action, Cage, CageRequest, EscrowKind, EscrowState};

use crate::{
    session::session,
    ui::{Submission, dotted, entry, stamp, when},
};

pub fn kind_name(kind: EscrowKind) -> &'static str {
    match kind {
        EscrowKind::Buyin => "Buy-in",
        EscrowKind::Cashout => "Cash-out",
    }
}

#[component]
pub fn Requests(cage: Memo<Option<Cage>>) -> impl IntoView {
    let session = session();
    let submission = Submission::with_notice(session);
    let requests = Memo::new(move |_| cage.get().map(|cage| cage.requests).unwrap_or_default());
    let row = move |request: CageRequest| {
        let CageRequest { guid, kind, amount, state, progress, balance_after, created_ms } =
            request;
        let means = guid.0.clone();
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
        let left =
            balance_after.map(|euros| format!(" Your balance: {euros}.")).unwrap_or_default();
        let name = format!("{} of {amount}", kind_name(kind));
        entry(name, dotted([when(created_ms.seconds()), progress + &left]), end)
    };
    view! {
        <section class="panel" aria-label="Your requests">
            <h2>"Your requests"</h2>
            <Show when=move || requests.read().is_empty()>
                <p class="hint">"None yet. gogobee usually answers in a few seconds."</p>
            </Show>
            <ul aria-live="polite"><For each=move || requests.get() key=|request| (request.guid.0.clone(), request.progress.clone()) children=row /></ul>
        </section>
    }
}
