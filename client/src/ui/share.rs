//! Handing a link or some text to someone else.

use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, ShareData};

use crate::browser;

/// The link to `/{kind}/{id}`, with its QR code.
#[component]
pub fn ShareLink(kind: &'static str, id: String, hint: &'static str) -> impl IntoView {
    let is_local =
        ["//localhost", "//127.", "//[::1]"].iter().any(|host| browser::site().contains(host));
    view! {
        <p class="hint">
            {hint}
            {is_local.then_some(" Only this device can open it. To let others in, start the casino with --listen 0.0.0.0:8080.")}
        </p>
        <img class="qr-code" alt="The link as a QR code" src=format!("/api/{kind}s/{id}/qr.svg") />
        <Shareable label="Invitation link" copy="Copy link" text=format!("{}/{kind}/{id}", browser::site()) />
    }
}

/// `text` is a link, or else has several lines. `copy` is the words of its button.
#[component]
pub fn Shareable(label: &'static str, copy: &'static str, text: String) -> impl IntoView {
    let (form, outcome, is_link) =
        (NodeRef::<html::Div>::new(), RwSignal::new(""), !text.contains('\n'));
    let text = StoredValue::new(text);
    let on_copy = move |_| {
        let Some(field) = form.get().and_then(|form| form.first_element_child()) else { return };
        spawn_local(async move {
            let copied = copy_from(&field, &text.get_value()).await;
            outcome.try_set(if copied {
                "Copied."
            } else {
                "It’s selected, ready for you to copy."
            });
        });
    };
    let on_share = move |_| {
        let data = ShareData::new();
        text.with_value(|text| if is_link { data.set_url(text) } else { data.set_text(text) });
        let shared = JsFuture::from(window().navigator().share_with_data(&data));
        // Closing the share sheet is reported as a failure, and is none.
        spawn_local(async move { drop(shared.await) });
    };
    let can_share = browser::method(&window().navigator(), "share").is_some();
    let field = if is_link {
        view! { <input type="text" readonly aria-label=label value=text.get_value() /> }.into_any()
    } else {
        view! { <textarea readonly rows="9" aria-label=label prop:value=text.get_value()></textarea> }.into_any()
    };
    view! {
        <div class="form" node_ref=form>
            {field}
            <div class="pair">
                {can_share.then(|| view! { <button class="button" on:click=on_share>"Share"</button> })}
                <button class="button gold" on:click=on_copy>{copy}</button>
            </div>
            <p class="hint" role="status">{outcome}</p>
        </div>
    }
}

async fn copy_from(field: &Element, text: &str) -> bool {
    browser::method(field, "select").map(|select| select.call0(field));
    // A page on plain http has no clipboard object, but the old command still works there.
    if window().is_secure_context() {
        let written = window().navigator().clipboard().write_text(text);
        if JsFuture::from(written).await.is_ok() {
            return true;
        }
    }
    let command = browser::method(&document(), "execCommand");
    command.is_some_and(|run| {
        run.call1(&document(), &"copy".into()).is_ok_and(|done| done.is_truthy())
    })
}
