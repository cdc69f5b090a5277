//! The link that brings friends to a table, or to the night that it is part of.

use leptos::prelude::*;

use super::actions::{Actions, actions};
use crate::ui::{Icon, ShareLink, Sheet};

#[component]
pub fn InviteButton() -> impl IntoView {
    let inviting = actions().inviting;
    view! {
        <button class="tool" aria-label="Invite friends" on:click=move |_| inviting.set(true)>
            <Icon name="invite" />
        </button>
    }
}

#[component]
pub fn InviteSheet() -> impl IntoView {
    let Actions { shown, table, inviting, .. } = actions();
    let link = move || {
        let (kind, id, hint) = match untrack(|| shown.night()) {
            Some(night) => (
                "night",
                night.id.to_string(),
                "This link is the way in, and afterwards the results.",
            ),
            None => (
                "table",
                table.to_string(),
                "Anyone with this link can watch, or take a free seat or a bot’s.",
            ),
        };
        view! { <ShareLink kind id hint /> }
    };
    view! { <Sheet open=inviting title="Invite friends">{link()}</Sheet> }
}
