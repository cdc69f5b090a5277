//! The kinds of move that a state allows, in one place whatever the game.

use pete_shared::{
    games::GameView,
    protocol::{AnyView, PlayerState},
    round::RoundView,
};
use serde::Serialize;
use serde_json::{Value, json};

pub fn moves(state: &PlayerState) -> Vec<Value> {
    fn listed(kinds: &[impl Serialize]) -> Vec<Value> {
        kinds.iter().map(|kind| json!(kind)).collect()
    }
    let running = state.round.as_ref().is_some_and(|round| round.payout.is_none());
    let away = state.table.as_ref().and_then(|table| table.you).is_some_and(|you| you.away);
    let mut kinds = match &state.view {
        Some(AnyView::Table(GameView::Holdem(view))) => listed(&view.legal),
        Some(AnyView::Table(GameView::Uno(view))) => listed(&view.legal),
        Some(AnyView::Table(GameView::Blackjack(view))) => listed(&view.legal),
        Some(AnyView::Round(view)) if running => listed(&in_round(view)),
        _ => Vec::new(),
    };
    kinds.extend(away.then(|| json!("back")));
    kinds
}

fn in_round(view: &RoundView) -> Vec<&'static str> {
    match view {
        RoundView::Crash(_) => vec!["cashout"],
        RoundView::Hangman(_) => vec!["guess", "solve"],
        RoundView::Trivia(view) if view.answer.is_none() => vec!["answer"],
        RoundView::Trivia(_) => vec!["next", "cashout"],
        RoundView::Solitaire(view) => [
            ("draw", view.can_draw),
            ("move", !view.moves.is_empty()),
            ("undo", view.can_undo),
            ("finish", view.can_finish),
            ("cashout", true),
        ]
        .into_iter()
        .filter_map(|(kind, allowed)| allowed.then_some(kind))
        .collect(),
        RoundView::Slots(_) | RoundView::Roulette(_) => Vec::new(),
    }
}

/// Nobody waits on a top-up, or on cards being shown.
pub fn is_your_turn(state: &PlayerState) -> bool {
    moves(state).iter().any(|kind| kind != "topup" && kind != "show")
}
