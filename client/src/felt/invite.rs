//! The link that brings friends to a table, or to the night or tournament that it is part of.

use leptos::prelude::*;

use super::{
    actions::{Actions, actions},
    venue::Venue,
};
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
        let lasting = "This link is the way in, and afterwards the results.";
        let (kind, id, hint) = match untrack(|| shown.venue()) {
            Venue::Night(id) => ("night", id.to_string(), lasting),
            Venue::Tournament(id) => ("tournament", id.to_string(), lasting),
            Venue::Wallet => (
                "table",
                table.to_string(),
                "Anyone with this link can watch, or take a free seat or a bot’s.",
            ),
        };
        view! { <ShareLink kind id hint /> }
    };
    view! { <Sheet open=inviting title="Invite friends">{link()}</Sheet> }
}
