//! The player's own account. Its sheet is in a chunk apart.

mod details;
mod handoff;
mod renewals;
mod tokens;

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::protocol::Account;

use crate::{
    chunks::Loaded,
    session::session,
    ui::{Face, Sheet, lazy_contents, own_avatar},
};

type DrawSheet = fn(RwSignal<bool>) -> AnyView;

#[wasm_split(subpages, wasm_split_path = leptos::wasm_split, fallible)]
fn account_sheet() -> Loaded<DrawSheet> {
    Ok(|open| view! { <details::Details open /> }.into_any())
}

#[component]
pub fn AccountButton() -> impl IntoView {
    let (session, open) = (session(), RwSignal::new(false));
    let avatar = own_avatar();
    let button = move |account: Account| {
        view! {
            <button class="account" aria-label="Your account" on:click=move |_| open.set(true)>
                {move || avatar.get().map(Face::from).unwrap_or_default().draw()}
                <bdi>{account.name}</bdi>
            </button>
        }
    };
    view! {
        {move || session.account.get().map(button)}
        <Sheet open title="Your account">
            {lazy_contents(account_sheet(), move |draw| draw(open))}
        </Sheet>
    }
}
