//! Making and revoking personal tokens.

use leptos::prelude::*;
use pete_shared::protocol::{ErrorCode, NewToken, TokenInfo, TokenRequest, Tokens};

use crate::{
    net::http,
    ui::{Form, Submission, TextField, entry, fetched, when},
};

#[component]
pub fn TokenSection() -> impl IntoView {
    let opened = RwSignal::new(false);
    view! {
        <details class="sign-in tokens" on:toggle=move |_| opened.set(true)>
            <summary>"Tokens for programs"</summary>
            <Show when=move || opened.get()><TokenList /></Show>
        </details>
    }
}

#[component]
fn TokenList() -> impl IntoView {
    let (submission, changes) = (Submission::default(), Trigger::new());
    let (name, secret) = (RwSignal::<String>::default(), RwSignal::new(None::<String>));
    let tokens = fetched::<Tokens>(move || {
        changes.track();
        Some("/api/tokens".into())
    });
    let make = move |()| {
        let request = TokenRequest { name: name.get() };
        submission.run(async move {
            let answer = http::post("/api/tokens", &request).await;
            changes.notify();
            let NewToken { token } = serde_json::from_str(&answer?)
                .map_err(|why| ErrorCode::Unavailable.because(why))?;
            secret.try_set(Some(token));
            name.try_set(String::new());
            Ok(())
        });
    };
    let row = move |token: TokenInfo| {
        let name = token.name.unwrap_or_else(|| "From the operator".to_owned());
        let revoke = move |_| {
            let url = format!("/api/tokens/{}/revoke", token.id);
            submission.run(async move {
                http::post(&url, &serde_json::Map::new()).await?;
                secret.try_set(None);
                changes.notify();
                Ok(())
            });
        };
        let label = format!("Revoke {name}");
        let button =
            view! { <button class="button" aria-label=label on:click=revoke>"Revoke"</button> };
        entry(name, format!("Made {}", when(token.created_ms.seconds())), button)
    };
    let shown = |secret: String| {
        view! {
            <label class="field">
                <span>"Your new token. Copy it now, since it is not shown again."</span>
                <input type="text" readonly value=secret on:focus:target=|event| event.target().select() />
            </label>
        }
    };
    view! {
        <p class="hint">
            "A token lets " <b>"pete tty"</b> ", a script or an assistant play with your chips. "
            "Assistants connect to " <b>{window().origin()} "/mcp"</b> "."
        </p>
        <ul>{move || Some(tokens.get()?.ok()?.tokens.into_iter().map(row).collect_view())}</ul>
        {move || secret.get().map(shown)}
        <Form submission button="Make a token" on_submit=Callback::new(make)>
            <TextField label="What it is for" value=name placeholder="My laptop" />
        </Form>
    }
}
