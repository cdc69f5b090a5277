//! Hold'em in plain words.

use pete_shared::games::holdem::{Act, SeatState, SeatView};

pub fn tag(seat: &SeatView) -> Option<&'static str> {
    Some(match (seat.state, seat.last) {
        (SeatState::AllIn, _) => "All in",
        (SeatState::Out, _) => "Not in",
        (SeatState::Folded, _) | (_, Some(Act::Fold)) => "Fold",
        (_, Some(Act::Check)) => "Check",
        (_, Some(Act::Call)) => "Call",
        (_, Some(Act::Bet)) => "Bet",
        (_, Some(Act::Raise)) => "Raise",
        (_, None) => return None,
    })
}
