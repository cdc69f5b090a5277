//! Which bot plays which game, and which of its moves take thought.

use pete_shared::{
    games::{Engine, Game, GameMove, holdem::SeatState},
    ids::Seat,
    seed::GameRng,
    table::Viewer,
};

use crate::{Policy, Regular, Sight, search::Thinker};

/// The poker bot whose turn it is, and what it sees.
fn regular_to_act(engine: &Engine) -> Option<(Regular, Sight)> {
    let sight = Sight::of_the_actor(engine.poker()?)?;
    Some((Regular::of(&sight)?, sight))
}

fn choose_as(
    manner: fn(Regular) -> Regular,
    engine: &Engine,
    seat: Seat,
    rng: &mut GameRng,
) -> GameMove {
    let trained = regular_to_act(engine).and_then(|(regular, sight)| {
        Some(manner(regular).decide(Policy::shipped().ok()?, &sight, rng).play)
    });
    let trained = trained.map(|play| engine.game().poker_move(play));
    trained.unwrap_or_else(|| engine.view(Viewer::Seat(seat)).bot_move(rng))
}

/// At once, with no search. At poker the regulars play, by their trained policy where it fits.
/// Every other bot is its engine's own.
pub fn choose(engine: &Engine, seat: Seat, rng: &mut GameRng) -> GameMove {
    choose_as(Regular::without_search, engine, seat, rng)
}

/// The same, for a table of beginners.
pub fn choose_gently(engine: &Engine, seat: Seat, rng: &mut GameRng) -> GameMove {
    choose_as(Regular::gently, engine, seat, rng)
}

/// The same, except that a short stack goes all-in or folds.
pub fn choose_in_tournament(engine: &Engine, seat: Seat, rng: &mut GameRng) -> GameMove {
    match engine.poker().and_then(crate::push_fold::move_at) {
        Some(play) => engine.game().poker_move(play),
        None => choose(engine, seat, rng),
    }
}

/// A bot's decision that is worth a search. It holds that seat's sight and nothing more, so it can
/// be taken away from the table.
pub struct Question {
    game: Game,
    regular: Regular,
    sight: Sight,
}

impl Question {
    /// Bots do not search against each other: whichever wins, the chips are not a person's.
    pub fn at(engine: &Engine) -> Option<Self> {
        engine.awaited().filter(|&seat| engine.chairs().is_bot(seat))?;
        let (regular, sight) = regular_to_act(engine)?;
        let mut people = sight.view.seats.iter().filter(|seat| !seat.bot);
        let faces_a_person =
            people.any(|seat| matches!(seat.state, SeatState::Active | SeatState::AllIn));
        let is_worth_it = faces_a_person && regular.would_search(&sight);
        is_worth_it.then(|| Self { game: engine.game(), regular, sight })
    }

    /// Takes tens of milliseconds.
    pub fn answer(&self, rng: &mut GameRng) -> Option<GameMove> {
        let (policy, me) = (Policy::shipped().ok()?, self.sight.betting().actor()?);
        let decision = Thinker::new(policy, self.regular, me, &self.sight).decide(&self.sight, rng);
        Some(self.game.poker_move(decision.play))
    }
}
