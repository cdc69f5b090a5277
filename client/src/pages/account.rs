//! Signing out, and keeping a guest's account with a password.

use leptos::prelude::*;
use pete_shared::protocol::Account;

use super::tokens::TokenSection;
use crate::{
    session::session,
    ui::{Credentials, Icon, Sheet, Submission},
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
    let (session, submission) = (session(), Submission::default());
    let guest = account.username.is_none();
    let warned = RwSignal::new(false);
    let sign_out = move |_| {
        if guest && !warned.get() {
            return warned.set(true);
        }
        submission.run(async move {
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
        submission.error.get().or(warned.get().then(|| loss.to_owned()))
    };
    view! {
        {standing}
        {account.admin.then(|| view! { <a class="button" rel="external" href="/admin">"Admin pages"</a> })}
        <TokenSection />
        {move || warning().map(|warning| view! { <p class="error" role="alert">{warning}</p> })}
        <button class="button" class:fold=warned disabled=submission.busy on:click=sign_out>
            {move || if warned.get() { "Sign out and lose it" } else { "Sign out" }}
        </button>
    }
}
