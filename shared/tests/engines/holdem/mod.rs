//! Hold'em: the laws of every table game, and then its own rules.

mod all_in;
mod betting;
mod blinds;
mod bots;
pub mod felt;
mod handover;
mod hands;
mod pots;
mod replay;
mod secrecy;

use pete_shared::{
    chips::Chips,
    games::holdem::{Holdem, Move, MoveKind, View},
    seed::GameRng,
};
use rand::Rng;

use crate::{evening::Subject, laws::obeys_the_laws};

obeys_the_laws!(Holdem);

impl Subject for Holdem {
    fn probes(view: &View, rng: &mut GameRng) -> Vec<(Move, bool)> {
        let lists = |kind| view.legal.contains(&kind);
        assert_eq!(view.can_check, lists(MoveKind::Check));
        assert_eq!(view.can_raise, lists(MoveKind::Raise));
        let (min, max) = (view.min_raise.count(), view.max_raise.count());
        let between = rng.random_range(min..=max.min(2 * min));
        let raises =
            [0, min.saturating_sub(1), min, between, max + 1, Chips::MAX.count()].map(|to| {
                (Move::Raise { to: Chips::new(to) }, view.can_raise && (min..=max).contains(&to))
            });
        // The passive moves come several times, so that random play often reaches the river.
        let passive =
            [(Move::Check, view.can_check), (Move::Call, lists(MoveKind::Call))].repeat(4);
        let drastic = [(Move::Fold, lists(MoveKind::Fold)), (Move::Shove, lists(MoveKind::Shove))];
        let most = (Move::Raise { to: view.max_raise }, view.can_raise);
        [&raises[..], &passive, &drastic, &[most, (Move::Show, lists(MoveKind::Show))]].concat()
    }

    fn without_choices(view: View) -> View {
        View {
            to_act: None,
            legal: Vec::new(),
            can_check: false,
            can_raise: false,
            owed: Chips::ZERO,
            min_raise: Chips::ZERO,
            max_raise: Chips::ZERO,
            max_topup: Chips::ZERO,
            ..view
        }
    }
}
