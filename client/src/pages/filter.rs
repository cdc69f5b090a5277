//! Narrowing a page of records to one game.

use leptos::prelude::*;

use crate::ui::Select;

/// `choices` are keys and their titles. The empty key is every game.
#[component]
pub fn Filter(
    label: &'static str,
    chosen: RwSignal<String>,
    choices: Vec<(&'static str, &'static str)>,
) -> impl IntoView {
    let all = [("", "Every game")].into_iter().chain(choices);
    view! { <Select label chosen choices=all.map(|(key, title)| (key.into(), title.into())).collect() /> }
}
