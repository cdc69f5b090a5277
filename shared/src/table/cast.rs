//! Who is at a table, for putting its events into words.

use super::Offer;
use crate::ids::Seat;

/// Who sits where, and which of them is reading.
pub struct Cast<'a> {
    pub(crate) offer: &'static Offer,
    pub(crate) in_hand: bool,
    pub(crate) your_seat: Option<Seat>,
    pub(crate) names: Vec<&'a str>,
}

impl<'a> Cast<'a> {
    pub fn is_in_hand(&self) -> bool {
        self.in_hand
    }

    pub(crate) fn name(&self, seat: Seat) -> &'a str {
        self.names.get(seat.index()).filter(|name| !name.is_empty()).unwrap_or(&"Someone")
    }

    /// Starts a sentence about a seat: "You fold", or "Ana folds".
    pub(crate) fn says(&self, seat: Seat, you_do: &str, they_do: &str) -> String {
        if self.your_seat == Some(seat) {
            format!("You {you_do}")
        } else {
            format!("{} {they_do}", self.name(seat))
        }
    }
}
