//! For admins: requests that gogobee claimed and never answered, or answered too late.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::protocol::{Action, Contradiction, EscrowKind, Unanswered};

use super::requests::kind_name;
use crate::{
    session::session,
    ui::{Sheet, Submission, Ticker, dotted, entry, fetched, ticker, when},
};

const LOOK_EVERY: Duration = Duration::from_secs(10);

#[component]
pub fn UnansweredRequests() -> impl IntoView {
    let (session, looks) = (session(), ticker(LOOK_EVERY));
    let rows = fetched::<Vec<Unanswered>>(move || {
        looks.track();
        Some("/api/cage/unanswered".into())
    });
    let rows = move || rows.get().and_then(Result::ok).unwrap_or_default();
    let (chosen, open) = (RwSignal::new(None), RwSignal::new(false));
    let row = move |row: Unanswered| {
        let name = format!("{} of {} by {}", kind_name(row.kind), row.amount, row.matrix_user);
        let minutes = session.now().since(row.first_claimed_ms).as_secs() / 60;
        let choose = move |_| {
            chosen.set(Some(row.clone()));
            open.set(true);
        };
        let button = view! { <button class="button" on:click=choose>"Decide"</button> };
        entry(name, format!("First claimed {minutes} min ago"), button)
    };
    view! {
        <section class="panel" aria-label="Unanswered requests">
            <h2>"Unanswered requests"</h2>
            <p class="hint">
                {move || if rows().is_empty() {
                    "gogobee has answered all that it claimed."
                } else {
                    "gogobee gives up on a verdict after about an hour. Older ones need you."
                }}
            </p>
            <ul>
                {move || {
                    looks.track();
                    rows().into_iter().map(row).collect_view()
                }}
            </ul>
            <Sheet open title="Did the euros move?">
                {move || chosen.get().map(|row| view! { <Decision row open looks /> })}
            </Sheet>
        </section>
    }
}

#[component]
fn Decision(row: Unanswered, open: RwSignal<bool>, looks: Ticker) -> impl IntoView {
    let (session, submission, guid) =
        (session(), Submission::default(), StoredValue::new(row.guid.clone()));
    let decide = move |ok| {
        let action = Action::DecideRequest { guid: guid.get_value(), ok };
        submission.run(async move {
            session.send(action).await?;
            looks.notify();
            open.try_set(false);
            Ok(())
        });
    };
    let reason = if row.kind == EscrowKind::Buyin { "games_buyin" } else { "games_cashout" };
    view! {
        <p class="hint">
            "Look in the table " <b>"euro_transactions"</b> " of gogobee’s database for a " <b>{reason}</b> " of "
            {row.amount.to_string()} " by " {row.matrix_user} ", whose " <b>"external_id"</b> " is " <b>{row.guid.0}</b> "."
        </p>
        <p class="banner">
            "gogobee’s own verdict may still come, for about an hour after its claim or once it is running again. "
            "Yours is final: one that goes against it will only be listed here."
        </p>
        {submission.refusal()}
        <div class="pair">
            <button class="button fold" disabled=submission.busy on:click=move |_| decide(false)>"It is not there"</button>
            <button class="button call" disabled=submission.busy on:click=move |_| decide(true)>"It is there"</button>
        </div>
    }
}

#[component]
pub fn Contradictions() -> impl IntoView {
    let looks = ticker(LOOK_EVERY);
    let rows = fetched::<Vec<Contradiction>>(move || {
        looks.track();
        Some("/api/cage/contradictions".into())
    });
    let row = |Contradiction { guid, username, about, stands, verdict, received_ms }| {
        let facts = [
            when(received_ms.seconds()),
            format!("What stands: {stands}"),
            format!("gogobee then said: {verdict}"),
            guid.0,
        ];
        entry(format!("{about} by {username}"), dotted(facts), ())
    };
    move || {
        let rows = rows.get()?.ok().filter(|rows| !rows.is_empty())?;
        Some(view! {
            <section class="panel" aria-label="Contradicted verdicts">
                <h2>"Contradicted verdicts"</h2>
                <p class="hint">"They changed nothing here, but euros may have moved. Check each guid, and give or take chips to match."</p>
                <ul>{rows.into_iter().map(row).collect_view()}</ul>
            </section>
        })
    }
}
