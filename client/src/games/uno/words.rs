//! UNO in plain words.

use pete_shared::games::uno::SeatView;
pub use pete_shared::narration::uno::cards;

pub fn tag(seat: &SeatView, in_hand: bool) -> Option<&'static str> {
    if seat.out { Some("Out") } else { (in_hand && !seat.dealt).then_some("Not in") }
}
