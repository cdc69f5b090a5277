//! All that a player in one seat knows.

use pete_shared::{
    games::holdem::{Holdem, Line, SeatView, View},
    table::{TableGame, Viewer},
};

use crate::abstraction::{Betting, Hole};

/// The seat's own view and the public betting, so nothing here can give a hidden card away.
pub struct Sight {
    pub view: View,
    pub line: Line,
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

    pub fn opening(&self) -> Betting {
        Betting::opening(&self.line, self.view.small_blind, self.view.big_blind)
    }

    pub fn betting(&self) -> Betting {
        let mut betting = self.opening();
        self.line.moves.iter().for_each(|&play| betting.apply(play));
        betting
    }
}
