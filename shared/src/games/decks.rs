//! The cards of each deck that can be sealed.

use super::uno::Rules;
use crate::{cards::Card, fair::Deck};

impl Deck {
    /// Each card's text, in the deck's own order.
    pub fn labels(self) -> Vec<String> {
        let uno = |rules: Rules| rules.deck().into_iter().map(|card| card.label()).collect();
        match self {
            Self::Standard => Card::all().map(|card| card.to_string()).collect(),
            Self::Uno => uno(Rules::Classic),
            Self::NoMercy => uno(Rules::NoMercy),
        }
    }
}
