//! Following gogobee's pushes, which every page of the adventure does.

use leptos::prelude::*;
use pete_shared::{
    euros::Euros,
    protocol::{ApiError, Funds},
};
use serde::de::DeserializeOwned;

use crate::{
    session::session,
    ui::{Missing, fetched},
};

/// Follows the adventure, if this casino has one.
#[component]
pub fn Followed(children: ChildrenFn) -> impl IntoView {
    let session = session();
    session.watch_adventure();
    let off = move || {
        session.bank.get().map(|_| view! { <Missing heading="We couldn’t find that page" /> })
    };
    view! { <Show when=move || session.features.get().adventure fallback=off>{children()}</Show> }
}

/// A value that is fetched again after each of gogobee's pushes.
pub fn live<T: DeserializeOwned + PartialEq + Send + Sync + 'static>(
    url: impl Fn() -> Option<String> + 'static,
) -> RwSignal<Option<Result<T, ApiError>>> {
    let edition = session().edition;
    fetched(move || edition.get().and_then(|_| url()))
}

#[component]
pub fn StaleBanner() -> impl IntoView {
    let edition = session().edition;
    view! {
        <Show when=move || edition.get().is_some_and(|edition| edition.stale)>
            <p class="banner" role="status">
                "This may be out of date. We haven’t heard from gogobee for ten minutes or more."
            </p>
        </Show>
    }
}

/// The player's euros, as the cage counts them.
pub fn funds() -> Memo<Option<Euros>> {
    let funds = live::<Funds>(|| Some("/api/cage/funds".into()));
    Memo::new(move |_| funds.get()?.ok()?.euro)
}
