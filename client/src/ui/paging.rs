//! A list that comes a page at a time.

use leptos::prelude::*;

/// The button that brings the `next` page, or that page if it is `wanted` already.
pub fn older(
    label: &'static str,
    wanted: bool,
    next: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let wanted = RwSignal::new(wanted);
    let button = move || view! { <button class="button" on:click=move |_| wanted.set(true)>{label}</button> };
    view! { <Show when=move || wanted.get() fallback=button>{untrack(&next)}</Show> }.into_any()
}
