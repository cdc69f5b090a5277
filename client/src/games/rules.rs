//! A table game's rules, as a player is told them.

use leptos::prelude::*;

/// A heading and its paragraph.
pub type Rule = (&'static str, &'static str);

pub fn paragraphs(rules: &'static [Rule]) -> AnyView {
    let paragraphs =
        rules.iter().map(|&(heading, words)| view! { <p><b>{heading}</b>" "{words}</p> });
    paragraphs.collect_view().into_any()
}
