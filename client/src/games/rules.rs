//! A table game's rules, as a player is told them.

use leptos::prelude::*;

/// A heading and its paragraph.
pub type Rule = (&'static str, &'static str);

pub fn paragraphs(rules: &'static [Rule]) -> AnyView {
    let paragraphs =
        rules.iter().map(|&(heading, words)| view! { <p><b>{heading}</b>" "{words}</p> });
    paragraphs.collect_view().into_any()
}

/// A table's own rules, over those of its game.
pub fn book(in_force: Memo<Vec<(String, String)>>, general: AnyView) -> AnyView {
    let line = |(name, meaning): (String, String)| view! { <li><b>{name}</b>" "{meaning}</li> };
    view! {
        <ul class="in-force" aria-label="At this table">{move || in_force.get().into_iter().map(line).collect_view()}</ul>
        <div class="rules">{general}</div>
    }
    .into_any()
}
