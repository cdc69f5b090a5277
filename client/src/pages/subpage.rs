//! The frame of the pages off the front room.

use leptos::prelude::*;

use super::account::AccountButton;
use crate::ui::{ConnectionLight, Icon, provide_faces, set_title};

#[component]
pub fn Subpage(
    #[prop(into)] title: Signal<String>,
    /// The address and name of the page that it is reached from.
    #[prop(default = ("/", "Front room"))]
    back: (&'static str, &'static str),
    children: Children,
) -> impl IntoView {
    provide_faces();
    Effect::new(move || set_title(&title.get()));
    view! {
        <main class="front annex">
            <header class="front-bar">
                <a class="account" href=back.0><Icon name="back" />{back.1}</a>
                <ConnectionLight />
                <AccountButton />
            </header>
            <h1><bdi>{title}</bdi></h1>
            {children()}
        </main>
    }
}
