//! The betting of the hand in play, as everyone at the table has watched it.

use super::{Blind, Entrant, Holdem, Move, hand::Player};

/// No field here could hold a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Clockwise from the button's left to the button, each with the blind that they owed, and
    /// the stack that their ante left.
    pub players: Vec<(Entrant, Option<Blind>)>,
    /// In the order that they were made.
    pub moves: Vec<Move>,
}

impl Holdem {
    /// Absent before the first deal.
    pub fn line(&self) -> Option<Line> {
        let hand = self.hand.as_ref()?;
        let ante = hand.ante();
        let after_ante = |player: &Player| {
            let stack = player.entrant.stack.above(ante + player.dead);
            (Entrant { stack, ..player.entrant }, player.blind)
        };
        Some(Line {
            players: hand.players.iter().map(after_ante).collect(),
            moves: hand.moves.iter().map(|&(_, play)| play).collect(),
        })
    }
}
