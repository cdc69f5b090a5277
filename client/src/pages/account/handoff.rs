//! Signing another device in, by a link that works once.

use leptos::prelude::*;
use pete_shared::protocol::{Handoff, QrDrawing};

use crate::{
    net,
    ui::{Shareable, Submission, when},
};

#[component]
pub fn OtherDevice() -> impl IntoView {
    let (submission, handoff) = (Submission::default(), RwSignal::new(None::<Handoff>));
    let make = move || {
        submission.run(async move {
            handoff.try_set(Some(net::ask("/auth/handoff", &serde_json::Map::new()).await?));
            Ok(())
        });
    };
    make();
    let draw = |Handoff { url, expires_ms, qr: QrDrawing { size, path } }: Handoff| {
        let words = format!(
            "Scan this with your other device. It signs in whoever opens it, once, until {}, so show it to nobody.",
            when(expires_ms.seconds())
        );
        view! {
            <p class="hint">{words}</p>
            <svg class="qr-code" viewBox=format!("0 0 {size} {size}") role="img" aria-label="The link as a QR code">
                <path d=path />
            </svg>
            <Shareable label="Sign-in link" copy="Copy link" text=url />
        }
    };
    view! {
        {move || handoff.get().map(draw)}
        {submission.refusal()}
        <button class="button" disabled=submission.busy on:click=move |_| make()>"Make a new link"</button>
    }
}
