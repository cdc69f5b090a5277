//! Narrowing a page of records to one game.

use leptos::prelude::*;

/// `choices` are keys and their titles. The empty key is every game.
#[component]
pub fn Filter(
    label: &'static str,
    chosen: RwSignal<String>,
    choices: Vec<(&'static str, &'static str)>,
) -> impl IntoView {
    let option = |(key, title): (&'static str, &'static str)| {
        view! { <option value=key selected=chosen.get_untracked() == key>{title}</option> }
    };
    view! {
        <select class="filter" aria-label=label on:change=move |event| chosen.set(event_target_value(&event))>
            {[("", "Every game")].into_iter().chain(choices).map(option).collect_view()}
        </select>
    }
}
