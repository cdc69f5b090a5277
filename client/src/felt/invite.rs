//! The link that brings friends to a table.

use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, ShareData};

use super::actions::actions;
use crate::{
    browser,
    ui::{Icon, Sheet},
};

#[component]
pub fn Invitation() -> impl IntoView {
    let actions = actions();
    view! {
        <button
            class="tool"
            aria-label="Invite friends"
            on:click=move |_| actions.inviting.set(true)
        >
            <Icon name="invite" />
        </button>
        <Sheet open=actions.inviting title="Invite friends"><Link /></Sheet>
    }
}

#[component]
fn Link() -> impl IntoView {
    let table = actions().table;
    let link = move || format!("{}/table/{table}", browser::origin());
    let field = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new("");
    let on_copy = move |_| {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            let copied = copy(&field).await;
            outcome.try_set(if copied {
                "Copied."
            } else {
                "The link is selected. Copy it from there."
            });
        });
    };
    let on_share = move |_| {
        let data = ShareData::new();
        data.set_title("Join my table at Pete’s Casino");
        data.set_url(&link());
        let shared = JsFuture::from(window().navigator().share_with_data(&data));
        // Closing the share sheet is reported as a failure, and is none.
        spawn_local(async move { drop(shared.await) });
    };
    let can_share = browser::method(&window().navigator(), "share").is_some();
    view! {
        <div class="form">
            <p class="hint">"Anyone with this link can watch, or take a free seat or a bot’s."</p>
            <img class="qr-code" alt="The link as a QR code" src=format!("/api/tables/{table}/qr.svg") />
            <input type="text" readonly aria-label="Invitation link" value=link() node_ref=field />
            <div class="pair">
                {can_share.then(|| view! {
                    <button class="button" on:click=on_share>"Share"</button>
                })}
                <button class="button gold" on:click=on_copy>"Copy link"</button>
            </div>
            <p class="hint" role="status">{outcome}</p>
        </div>
    }
}

async fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    // A page on plain http has no clipboard object, but the old command still works there.
    if window().is_secure_context() {
        let written = window().navigator().clipboard().write_text(&field.value());
        if JsFuture::from(written).await.is_ok() {
            return true;
        }
    }
    let command = browser::method(&document(), "execCommand");
    command.is_some_and(|run| {
        run.call1(&document(), &"copy".into()).is_ok_and(|done| done.is_truthy())
    })
}
