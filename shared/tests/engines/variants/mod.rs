//! Omaha and the rules of home games: the laws of every table game under random rules, and then
//! each rule's own cases.

mod betting;
mod evaluator;
mod freezeout;
mod random;
mod schedule;
mod secrecy;
mod setting;
mod shares;
mod side_games;

use pete_shared::{
    games::{
        holdem::{Holdem, Move, MoveKind, View},
        omaha::Omaha,
    },
    seed::GameRng,
    table::{TableGame, Viewer},
};
use rand::Rng;

use crate::{evening::Subject, laws::obeys_the_laws};

obeys_the_laws!(Omaha);

impl Subject for Omaha {
    const ROUNDS: u64 = 12;

    fn probes(view: &View, rng: &mut GameRng) -> Vec<(Move, bool)> {
        let mut probes = Holdem::probes(view, rng);
        probes.push((Move::Rabbit, view.legal.contains(&MoveKind::Rabbit)));
        // Those that are listed are made before each deal, since they are nobody's turn.
        probes.extend(choices(view, true).filter(|(_, listed)| !listed));
        probes
    }

    fn without_choices(view: View) -> View {
        Holdem::without_choices(view)
    }

    fn before_deal(&mut self, rng: &mut GameRng) {
        let is_first = self.hand_no().0 == 0;
        if is_first && rng.random_bool(0.8) {
            // They think for longer than all the rest of a hand takes.
            self.chairs_mut().set_bots(0);
        }
        if is_first || rng.random_bool(0.2) {
            let big_blind = self.view(Viewer::Spectator).big_blind;
            self.0.set_rules(random::rules(rng, big_blind, self.chairs().count())).unwrap();
        }
        if rng.random_bool(0.1) {
            assert_eq!(self.0.order_bomb().is_some(), !self.0.rules().bomb.is_zero());
        }
        for seat in self.chairs().seats() {
            for (play, listed) in choices(&self.view(Viewer::Seat(seat)), rng.random_bool(0.8)) {
                assert_eq!(self.apply(seat, &play).is_ok(), listed);
            }
        }
    }
}

fn choices(view: &View, on: bool) -> impl Iterator<Item = (Move, bool)> + use<> {
    [(Move::Straddle { on }, MoveKind::Straddle), (Move::RunTwice { on }, MoveKind::RunTwice)]
        .map(|(play, kind)| (play, view.legal.contains(&kind)))
        .into_iter()
}
