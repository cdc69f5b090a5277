//! All that a player in one seat knows.

use pete_shared::{
    chips::Chips,
    games::holdem::{self, Blind, Holdem, Line, SeatView, View},
    table::{TableGame, Viewer},
};

use crate::abstraction::{Betting, Hole};

/// The seat's own view and the public betting, so nothing here can give a hidden card away.
pub struct Sight {
    pub view: View,
    pub line: Line,
    /// In Omaha, the first two.
    pub hole: Hole,
}

impl Sight {
    /// For the seat whose turn it is.
    pub fn of_the_actor(table: &Holdem) -> Option<Self> {
        let seat = table.awaited()?;
        let view = table.view(Viewer::Seat(seat));
        let hole = *view.seats.get(seat.index())?.cards.first_chunk()?;
        Some(Self { view, line: table.line()?, hole })
    }

    pub fn me(&self) -> Option<&SeatView> {
        self.view.seats.get(self.view.your_seat?.index())
    }

    /// The policy knows plain no-limit hold'em. It plays as if there were no antes, so long as
    /// they leave everyone some chips. This much does not depend on the cards.
    pub fn is_plain(&self) -> bool {
        let mut players = self.line.players.iter();
        self.view.hand_rules.is_plain()
            && players.all(|(who, blind)| !who.stack.is_zero() && *blind != Some(Blind::Straddle))
    }

    /// It would also fold a seven-deuce that has a bounty on it.
    pub fn fits_policy(&self) -> bool {
        let has_bounty = !self.view.rules.seven_deuce.is_zero();
        self.is_plain() && !(has_bounty && holdem::Hole::of(&self.hole).is_seven_deuce())
    }

    /// What is in the pot that no bet or blind put there.
    pub fn antes(&self) -> Chips {
        self.view.pot.above(self.betting().pot())
    }

    pub fn opening(&self) -> Betting {
        Betting::opening(&self.line, self.view.small_blind, self.view.big_blind)
    }

    pub fn betting(&self) -> Betting {
        let mut betting = self.opening();
        self.line.moves.iter().for_each(|&play| betting.apply(play));
        betting
    }
}
