//! The link that brings friends to a table, or to the night or tournament that it is part of.

use leptos::prelude::*;

use super::{
    actions::{Actions, actions},
    venue::Venue,
};
use crate::ui::{Icon, ShareLink};

#[component]
pub fn InviteButton() -> impl IntoView {
    let inviting = actions().inviting;
    view! {
        <button class="tool" aria-label="Invite friends" on:click=move |_| inviting.set(true)>
            <Icon name="invite" />
        </button>
    }
}

pub fn link() -> AnyView {
    let Actions { shown, table, .. } = actions();
    let lasting = "Friends join with this link, and find the results there afterwards.";
    let (kind, id, hint) = match untrack(|| shown.venue()) {
        Venue::Night(id) => ("night", id.to_string(), lasting),
        Venue::Tournament(id) => ("tournament", id.to_string(), lasting),
        Venue::Wallet => (
            "table",
            table.to_string(),
            "Anyone with this link can watch or sit down. A bot will give up its chair.",
        ),
    };
    view! { <ShareLink kind id hint /> }.into_any()
}
