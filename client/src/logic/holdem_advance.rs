//! A hold'em move that is chosen before the turn comes.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Phase, SeatState, Street, View},
    ids::HandNo,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    CheckOrFold,
    /// Pay this much to stay in, which is a check if it is nothing.
    Call(Chips),
}

/// A choice holds only for the street on which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advance {
    pub choice: Choice,
    street: (HandNo, Street),
}

/// Whether the viewer may yet have a decision in this hand.
pub fn may_choose(view: &View) -> bool {
    let in_play = view.own_seat().is_some_and(|seat| seat.state == SeatState::Active);
    let rivals = view.seats.iter().filter(|seat| seat.state == SeatState::Active).count() > 1;
    view.phase == Phase::Betting
        && in_play
        && view.awards.is_empty()
        && (rivals || !view.behind().is_zero())
}

impl Advance {
    pub fn new(choice: Choice, view: &View) -> Self {
        Self { choice, street: (view.hand_no, view.street) }
    }

    pub fn stands(self, view: &View) -> bool {
        let same_price = !matches!(self.choice, Choice::Call(price) if price != view.behind());
        same_price && self.street == (view.hand_no, view.street) && may_choose(view)
    }

    /// The move to make, on the viewer's turn.
    pub fn play(self, view: &View) -> Option<Move> {
        self.stands(view).then_some(match self.choice {
            _ if view.can_check => Move::Check,
            Choice::CheckOrFold => Move::Fold,
            Choice::Call(_) => Move::Call,
        })
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::{
        chips::BasisPoints,
        games::holdem::Holdem,
        ids::Seat,
        seed::Seed,
        table::{TableGame, Viewer},
    };

    use super::*;

    /// What a choice that seat 0 makes after the moves `before` comes to after those `after`.
    fn outcome(before: &[Move], choice: Choice, after: &[Move]) -> Option<Move> {
        let setup =
            Holdem::OFFER.setup("low", Some(3), Some(2), BasisPoints::ZERO, Seed::numbered(0));
        let mut game = Holdem::open(setup.unwrap());
        game.chairs_mut().sit(Seat(0), "Ana".into(), Chips::new(500)).unwrap();
        game.deal(Seed::numbered(0)).unwrap();
        let [then, now] = [before, after].map(|moves| {
            for play in moves {
                game.apply(game.awaited().unwrap(), play).unwrap();
            }
            game.view(Viewer::Seat(Seat(0)))
        });
        assert_eq!(now.to_act, Some(Seat(0)));
        Advance::new(choice, &then).play(&now)
    }

    fn raise(to: u64) -> Move {
        Move::Raise { to: Chips::new(to) }
    }

    #[test]
    fn a_call_is_dropped_if_the_price_changes() {
        let call = Choice::Call(Chips::new(20));
        assert_eq!(outcome(&[raise(30)], call, &[Move::Call]), Some(Move::Call));
        assert_eq!(outcome(&[raise(30)], call, &[raise(50)]), None);
        assert_eq!(outcome(&[], Choice::Call(Chips::ZERO), &[raise(30), Move::Call]), None);
    }

    #[test]
    fn check_or_fold_checks_if_it_can_and_lasts_one_street() {
        use Move::{Call, Check, Fold};
        assert_eq!(outcome(&[], Choice::CheckOrFold, &[Call, Call]), Some(Check));
        assert_eq!(outcome(&[], Choice::CheckOrFold, &[raise(30), Call]), Some(Fold));
        assert_eq!(outcome(&[], Choice::CheckOrFold, &[Call, Call, Check, raise(30)]), None);
    }
}
