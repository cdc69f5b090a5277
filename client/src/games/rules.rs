//! A table game's rules, as a player is told them.

use leptos::prelude::*;

use crate::{
    felt::{Venue, shown_table},
    session::session,
};

/// The heading of a rule that is left out wherever there is no rake.
pub const RAKE: &str = "The rake.";

/// A heading and its paragraph.
pub type Rule = (&'static str, &'static str);

pub fn paragraphs(rules: &'static [Rule]) -> AnyView {
    let (session, shown) = (session(), shown_table());
    let is_raked = Memo::new(move |_| session.is_raked() && shown.venue() == Venue::Wallet);
    let paragraphs = move || {
        let rules = rules.iter().filter(|(heading, _)| *heading != RAKE || is_raked.get());
        rules.map(|&(heading, words)| view! { <p><b>{heading}</b>" "{words}</p> }).collect_view()
    };
    paragraphs.into_any()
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
