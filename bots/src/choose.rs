//! Which bot plays which game.

use pete_shared::{
    games::{Engine, GameMove},
    ids::Seat,
    seed::GameRng,
    table::Viewer,
};

use crate::Regular;

/// At poker the regulars play, by their trained policy where it fits. Every other bot is its engine's own.
pub fn choose(engine: &Engine, seat: Seat, rng: &mut GameRng) -> GameMove {
    let trained = engine.poker().and_then(|table| Regular::move_at(table, rng));
    let trained = trained.map(|play| engine.game().poker_move(play));
    trained.unwrap_or_else(|| engine.view(Viewer::Seat(seat)).bot_move(rng))
}

/// The same, except that a short stack goes all-in or folds.
pub fn choose_in_tournament(engine: &Engine, seat: Seat, rng: &mut GameRng) -> GameMove {
    match engine.poker().and_then(crate::push_fold::move_at) {
        Some(play) => engine.game().poker_move(play),
        None => choose(engine, seat, rng),
    }
}
