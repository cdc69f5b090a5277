//! Making and revoking personal tokens.

use leptos::prelude::*;
use pete_shared::{
    protocol::{NewToken, TokenInfo, TokenRequest, Tokens},
    text::TOKEN_NAME,
};

use crate::{
    net::http,
    session::session,
    ui::{Confirm, Form, Shareable, Submission, TextField, entry, fetched, when},
};

#[component]
pub fn TokenSection() -> impl IntoView {
    let has_secret = session().new_token.read_untracked().is_some();
    let opened = RwSignal::new(has_secret);
    view! {
        <details class="sign-in tokens" open=has_secret on:toggle=move |_| opened.set(true)>
            <summary>"Tokens for programs"</summary>
            <Show when=move || opened.get()><TokenList /></Show>
        </details>
    }
}

#[component]
fn TokenList() -> impl IntoView {
    let (secret, submission, changes) =
        (session().new_token, Submission::default(), Trigger::new());
    let name = RwSignal::<String>::default();
    let tokens = fetched::<Tokens>(move || {
        changes.track();
        Some("/api/tokens".into())
    });
    let tokens =
        move || tokens.get().and_then(Result::ok).map(|all| all.tokens).unwrap_or_default();
    let make = move |()| {
        let request = TokenRequest { name: name.get() };
        submission.run(async move {
            let made = http::ask("/api/tokens", &request).await;
            changes.notify();
            secret.set(Some(made?));
            name.try_set(String::new());
            Ok(())
        });
    };
    let (doomed, asking) = (RwSignal::new(None::<TokenInfo>), RwSignal::new(false));
    let revoke = move || {
        let Some(token) = doomed.get() else { return };
        let is_newest = tokens().last() == Some(&token);
        submission.run(async move {
            http::post(&format!("/api/tokens/{}/revoke", token.id), &serde_json::Map::new())
                .await?;
            if is_newest {
                secret.set(None);
            }
            changes.notify();
            Ok(())
        });
    };
    let cost = Signal::derive(move || {
        let name = doomed.read().as_ref().map(title).unwrap_or_default();
        format!("Whatever uses “{name}” stops working, and the token cannot be brought back.")
    });
    let row = move |token: TokenInfo| {
        let (name, made) = (title(&token), format!("Made {}", when(token.created_ms.seconds())));
        let ask = move |_| {
            doomed.set(Some(token.clone()));
            asking.set(true);
        };
        let label = format!("Revoke {name}");
        entry(
            name,
            made,
            view! { <button class="button" aria-label=label on:click=ask>"Revoke"</button> },
        )
    };
    let secret_or_form = move || {
        match secret.get() {
        Some(NewToken { token }) => view! {
            <div class="form">
                <p>"Copy it now. You won’t see it again."</p>
                <Shareable label="Your new token" copy="Copy the token" text=token />
                {submission.refusal()}
                <button class="button" on:click=move |_| secret.set(None)>"I have copied it"</button>
            </div>
        }
        .into_any(),
        None => view! {
            <Form submission button="Make a token" on_submit=Callback::new(make)>
                <TextField label="What it is for" value=name placeholder="My laptop" rule=TOKEN_NAME />
            </Form>
        }
        .into_any(),
    }
    };
    view! {
        <p class="hint">
            "A token lets " <b>"pete tty"</b> ", a script or an assistant play with your chips. "
            "Assistants connect to " <b>{window().origin()} "/mcp"</b> "."
        </p>
        <ul><For each=tokens key=|token| token.id.clone() children=row /></ul>
        {secret_or_form}
        <Confirm open=asking question="Revoke this token?" cost deed="Revoke it" on_confirm=revoke />
    }
}

fn title(token: &TokenInfo) -> String {
    token.name.clone().unwrap_or_else(|| "From the operator".to_owned())
}
