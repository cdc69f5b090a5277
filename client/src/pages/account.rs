//! Signing out, and keeping a guest's account with a password.

use leptos::prelude::*;
use pete_shared::protocol::Account;

use super::tokens::TokenSection;
use crate::{
    session::session,
    ui::{Confirm, Credentials, Icon, Sheet, Submission},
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
    let asking = RwSignal::new(false);
    let sign_out = move || {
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
    view! {
        {standing}
        {account.admin.then(|| view! { <a class="button" rel="external" href="/admin">"Admin pages"</a> })}
        <TokenSection />
        {submission.refusal()}
        <button
            class="button"
            disabled=submission.busy
            on:click=move |_| if guest { asking.set(true) } else { sign_out() }
        >
            "Sign out"
        </button>
        <Confirm
            open=asking
            question="Lose this account?"
            cost="A guest cannot sign back in. This account and its chips will be lost."
            deed="Sign out and lose it"
            on_confirm=sign_out
        />
    }
}
