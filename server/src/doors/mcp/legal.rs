//! The kinds of move that a state allows, whatever the game.

use pete_shared::{
    ids::Decision,
    protocol::{AnyView, PlayerState},
};

pub fn moves(state: &PlayerState) -> Vec<String> {
    let running: bool = state.round.as_ref().is_some_and(|round| round.payout.is_none());
    let mut kinds: Vec<String> = match &state.view {
        Some(AnyView::Table(view)) => view.legal(),
        Some(AnyView::Round(view)) if running => {
            view.legal().into_iter().map(String::from).collect()
        }
        Some(AnyView::Round(_)) | None => Vec::new(),
    };
    kinds.extend(is_away(state).then(|| "back".to_owned()));
    kinds
}

pub fn is_your_turn(state: &PlayerState) -> bool {
    match &state.view {
        Some(AnyView::Table(view)) => view.awaits_viewer() || is_away(state),
        Some(AnyView::Round(_)) | None => !moves(state).is_empty(),
    }
}

/// The decision at which the caller could win a race, if there is one now.
pub fn race(state: &PlayerState) -> Option<Decision> {
    let is_offered = matches!(&state.view, Some(AnyView::Table(view)) if view.offers_a_race());
    state.table.as_ref().filter(|_| is_offered).map(|table| table.decision)
}

fn is_away(state: &PlayerState) -> bool {
    state.table.as_ref().and_then(|table| table.you).is_some_and(|you| you.away)
}
