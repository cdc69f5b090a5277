//! Signing in and out, and keeping a guest's account with a password.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use pete_shared::protocol::{Account, Bank, PasswordRequest};

use super::tokens::TokenDrawer;
use crate::{
    session::session,
    ui::{Errand, Form, Icon, Sheet, TextField},
};

#[component]
pub fn AccountButton() -> impl IntoView {
    let (session, open) = (session(), RwSignal::new(false));
    let button = move |account: Account| {
        view! {
            <button class="account" aria-label="Your account" on:click=move |_| open.set(true)>
                <Icon name="person" />
                <bdi>{account.name}</bdi>
            </button>
        }
    };
    view! {
        {move || session.account.get().map(button)}
        <Sheet open title="Your account">
            {move || session.account.get().map(|account| view! { <Details account open /> })}
        </Sheet>
    }
}

#[component]
fn Details(account: Account, open: RwSignal<bool>) -> impl IntoView {
    let (session, errand) = (session(), Errand::default());
    let guest = account.username.is_none();
    let warned = RwSignal::new(false);
    let sign_out = move |_| {
        if guest && !warned.get() {
            return warned.set(true);
        }
        errand.run(async move {
            session.authenticate("signout", serde_json::Map::new()).await?;
            open.try_set(false);
            Ok(())
        });
    };
    let standing = match account.username {
        Some(username) => view! {
            <p class="hint">"You are signed in as " <b>{username}</b> "."</p>
        }
        .into_any(),
        None => view! {
            <p class="hint">
                "You are a guest. Add a username and password to keep your chips "
                "and play from other devices."
            </p>
            <Credentials route="register" button="Keep my account" password_kind="new-password" />
        }
        .into_any(),
    };
    let warning = move || {
        let loss = "A guest cannot sign back in. This account and its chips will be lost.";
        errand.error.get().or(warned.get().then(|| loss.to_owned()))
    };
    view! {
        {standing}
        {account.admin.then(|| view! { <a class="button" rel="external" href="/admin">"Admin pages"</a> })}
        <TokenDrawer />
        {move || warning().map(|warning| view! { <p class="error" role="alert">{warning}</p> })}
        <button class="button" class:fold=warned disabled=errand.busy on:click=sign_out>
            {move || if warned.get() { "Sign out and lose it" } else { "Sign out" }}
        </button>
    }
}

#[component]
pub fn SignIn() -> impl IntoView {
    let (session, path) = (session(), use_location().pathname);
    let is_house = move || session.bank.get() == Some(Bank::House);
    let href = move || format!("/auth/login?next={}", js_sys::encode_uri_component(&path.get()));
    let community = move || match (session.features.get().oidc, is_house()) {
        (true, true) => view! {
            <a class="button" rel="external" href=href>"Sign in with your community account"</a>
        }
        .into_any(),
        (true, false) => view! {
            <p class="hint">"Chips here belong to the community, so you sign in through it."</p>
            <a class="button gold" rel="external" href=href>"Sign in"</a>
        }
        .into_any(),
        (false, false) => view! {
            <p class="hint">"Signing in is not set up here yet. Ask whoever runs the casino."</p>
        }
        .into_any(),
        (false, true) => ().into_any(),
    };
    view! {
        {community}
        <Show when=is_house>
            <details class="sign-in">
                <summary>"I have an account"</summary>
                <Credentials route="signin" button="Sign in" password_kind="current-password" />
            </details>
        </Show>
    }
}

#[component]
fn Credentials(
    route: &'static str,
    button: &'static str,
    password_kind: &'static str,
) -> impl IntoView {
    let (session, errand) = (session(), Errand::default());
    let (username, password) = (RwSignal::<String>::default(), RwSignal::<String>::default());
    let submit = move |()| {
        let request = PasswordRequest {
            username: username.get().trim().to_owned(),
            password: password.get(),
        };
        errand.run(session.authenticate(route, request));
    };
    let placeholder = if route == "register" { "At least 8 characters" } else { "" };
    view! {
        <Form errand button on_submit=Callback::new(submit)>
            <TextField label="Username" value=username autocomplete="username" />
            <TextField
                label="Password"
                value=password
                kind="password"
                autocomplete=password_kind
                placeholder
            />
        </Form>
    }
}
