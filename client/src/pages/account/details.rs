//! Signing out, and keeping a guest's account with a password.

use leptos::prelude::*;
use pete_shared::protocol::Bank;

use super::{
    handoff::OtherDevice,
    renewals::{NewPassword, Rename},
    tokens::TokenSection,
};
use crate::{
    session::session,
    ui::{AvatarPicker, Confirm, Credentials, SheetButton, Submission},
};

#[component]
pub fn Details(open: RwSignal<bool>) -> impl IntoView {
    let (session, submission) = (session(), Submission::default());
    let username = Memo::new(move |_| session.account.get()?.username);
    let is_admin = move || session.account.get().is_some_and(|account| account.admin);
    let has_password = move || username.read().is_some() && session.bank.get() == Some(Bank::House);
    let (renaming, rekeying) = (RwSignal::new(false), RwSignal::new(false));
    let (choosing, asking) = (RwSignal::new(false), RwSignal::new(false));
    let sign_out = move || {
        submission.run(async move {
            session.authenticate("signout", serde_json::Map::new()).await?;
            open.try_set(false);
            Ok(())
        });
    };
    let standing = move || match username.get() {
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
        <div class="menu table-menu">
            <SheetButton title="Choose your avatar" open=choosing><AvatarPicker open=choosing /></SheetButton>
            <SheetButton title="Change your name" open=renaming><Rename open=renaming /></SheetButton>
            <SheetButton title="Use another device"><OtherDevice /></SheetButton>
            <Show when=has_password>
                <SheetButton title="Change password" open=rekeying><NewPassword /></SheetButton>
            </Show>
            <Show when=is_admin><a class="button" rel="external" href="/admin">"Admin pages"</a></Show>
        </div>
        <TokenSection />
        {submission.refusal()}
        <button
            class="button"
            disabled=submission.busy
            on:click=move |_| if username.read().is_none() { asking.set(true) } else { sign_out() }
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
