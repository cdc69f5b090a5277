//! How the simulator plays the round games, and what they must keep hidden.

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    protocol::{Action, PlayRequest, RoundInfo, StartRequest},
    round::{
        RoundKind, RoundMove, RoundStart, RoundView,
        crash::{self, FlightPhase, Multiplier},
        hangman,
        roulette::{self, Kind},
        skill::{self, Difficulty},
        slots, solitaire, trivia,
    },
    seed::GameRng,
    time::Timestamp,
};
use rand::{Rng, seq::IndexedRandom};

pub fn start(game: RoundKind, rng: &mut GameRng) -> Action {
    let bet = Chips::new(*[0, 5, 10, 50, 200, 505].choose(rng).unwrap());
    let stakes = skill::Start { bet, tier: *Difficulty::ALL.choose(rng).unwrap() };
    let start = match game {
        RoundKind::Solitaire => RoundStart::Solitaire(stakes),
        RoundKind::Hangman => RoundStart::Hangman(stakes),
        RoundKind::Trivia => RoundStart::Trivia(stakes),
        RoundKind::Slots => RoundStart::Slots(slots::Start { bet }),
        RoundKind::Roulette => {
            let kind = *Kind::ALL.choose(rng).unwrap();
            let bet =
                roulette::Bet { kind, numbers: kind.spots().choose(rng).cloned(), amount: bet };
            RoundStart::Roulette(roulette::Start { bets: vec![bet; rng.random_range(1..4)] })
        }
        RoundKind::Crash => {
            let auto = rng.random_bool(0.5).then(|| Multiplier(rng.random_range(100..300)));
            RoundStart::Crash(crash::Start { bet, auto })
        }
    };
    let client_seed = Some(ClientSeed(rng.random::<u32>().to_string()));
    Action::Start(StartRequest { client_seed, start })
}

/// A move in a running round.
pub fn play(round: &RoundInfo, rng: &mut GameRng) -> Option<Action> {
    if rng.random_bool(0.03) {
        return Some(Action::Abandon { game: round.view.game() });
    }
    let play = match &round.view {
        RoundView::Crash(_) => {
            rng.random_bool(0.5).then_some(RoundMove::Crash(crash::Move::Cashout))?
        }
        RoundView::Solitaire(view) => RoundMove::Solitaire(solitaire::odds::reference_move(view)),
        RoundView::Hangman(_) => {
            let letter = rng.random_range('a'..='z').to_string();
            RoundMove::Hangman(if rng.random_bool(0.9) {
                hangman::Move::Guess { letter }
            } else {
                hangman::Move::Solve { phrase: letter }
            })
        }
        RoundView::Trivia(view) => RoundMove::Trivia(match view.answer {
            None => trivia::Move::Answer { choice: rng.random_range(0..5) },
            Some(_) => *[trivia::Move::Next, trivia::Move::Cashout].choose(rng)?,
        }),
        RoundView::Slots(_) | RoundView::Roulette(_) => panic!("a spin was left running"),
    };
    Some(Action::Play(PlayRequest {
        decision: rng.random_bool(0.8).then_some(round.decision),
        play,
    }))
}

/// A seed is shown when its round is over and not before, and must give what was shown.
pub fn check_round(round: &RoundInfo) {
    match &round.view {
        RoundView::Hangman(view) => assert_eq!(view.phrase.is_some(), round.payout.is_some()),
        RoundView::Trivia(view) => assert_eq!(view.answer.is_some(), view.deadline_ms.is_none()),
        _ => {}
    }
    let Some(proof) = &round.proof else { return };
    assert_eq!(proof.server_seed.is_some(), round.payout.is_some());
    match &round.view {
        RoundView::Solitaire(game) => {
            assert!(round.payout.is_none() || proof.check(|dice| game.follows_from(dice)).is_ok())
        }
        RoundView::Slots(spin) => proof.check(|dice| spin.follows_from(dice)).unwrap(),
        RoundView::Roulette(spin) => proof.check(|dice| spin.follows_from(dice)).unwrap(),
        RoundView::Crash(_) | RoundView::Hangman(_) | RoundView::Trivia(_) => {
            panic!("a proof that shows nothing")
        }
    }
}

/// No bust point or seed is shown before its time, and no cash-out is above the bust point.
pub fn check_room(room: &crash::Room, now: Timestamp) {
    for flight in &room.flights {
        let over = matches!(flight.phase, FlightPhase::Busted | FlightPhase::Interrupted);
        assert!(over || (flight.bust, &flight.proof.server_seed) == (None, &None), "{flight:?}");
        if let Some(bust) = flight.bust {
            flight.proof.check(|dice| Multiplier::bust_point(dice) == bust).unwrap();
            assert!(flight.riders.iter().all(|rider| rider.cashed_at <= Some(bust)), "{flight:?}");
            let busts_at = flight.takes_off_ms.unwrap() + bust.busts_after();
            assert!(flight.phase == FlightPhase::Interrupted || busts_at <= now, "{flight:?}");
        }
    }
}
