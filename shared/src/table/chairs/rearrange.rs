//! What a host can change about the chairs. Only pausing may be done during a hand.

use super::{BOT_NAMES, Chair, Chairs, Occupant};
use crate::{chips::Chips, ids::Seat, table::BuyIn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The host has paused the table.")]
pub struct Paused;

impl Chairs {
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn may_deal(&self) -> Result<(), Paused> {
        if self.paused { Err(Paused) } else { Ok(()) }
    }

    pub fn bots(&self) -> usize {
        self.occupied().filter(|(_, who)| who.bot).count()
    }

    /// People keep their stacks, and each bot starts again from the new maximum.
    pub fn set_buy_in(&mut self, buy_in: BuyIn) {
        self.buy_in = buy_in;
        for seat in self.seats() {
            if self.is_bot(seat) {
                self.house.took_out += self.stack(seat);
                self.seat_regular(seat);
            }
        }
    }

    /// Adds chairs or takes away the last ones, but never one that a person is in.
    pub fn resize(&mut self, seats: usize) {
        let people = self.seats().filter(|&seat| self.is_person(seat));
        let seats = people.last().map_or(seats, |last| seats.max(last.index() + 1));
        self.seats().skip(seats).for_each(|seat| self.send_bot_home(seat));
        self.chairs.resize(seats, Chair { occupant: None, regular: None });
    }

    /// Seats or sends home bots until there are this many, or no chair is empty. A bot that gave
    /// its chair to a person no longer comes back to it.
    pub fn set_bots(&mut self, wanted: usize) {
        let mut kept = 0;
        for seat in self.seats() {
            if self.is_bot(seat) && kept < wanted {
                kept += 1;
            } else {
                self.send_bot_home(seat);
            }
        }
        let empty: Vec<Seat> = self.seats().filter(|&seat| self.get(seat).is_none()).collect();
        for seat in empty.into_iter().take(wanted - kept) {
            let is_free =
                |name: &&str| self.occupied().all(|(_, who)| !who.bot || who.name != *name);
            let name = BOT_NAMES.into_iter().find(is_free).map(str::to_owned);
            if let Some(chair) = self.chairs.get_mut(seat.index()) {
                chair.regular = name;
            }
            self.seat_regular(seat);
        }
    }

    /// Seats a person or a bot whose stack is not the house's, as in a tournament.
    pub fn seat_entrant(&mut self, seat: Seat, name: String, bot: bool, stack: Chips) {
        self.place(seat, Some(Occupant::new(name, bot, stack)));
    }

    /// Empties their chair. Their stack goes with them, and the house counts none of it.
    pub fn lift_entrant(&mut self, seat: Seat) {
        self.place(seat, None);
    }

    fn send_bot_home(&mut self, seat: Seat) {
        let Some(chair) = self.chairs.get_mut(seat.index()) else { return };
        chair.regular = None;
        if let Some(bot) = chair.occupant.take_if(|occupant| occupant.bot) {
            self.house.took_out += bot.stack;
        }
    }

    /// Puts someone back as a hand's record has them, to play that hand again.
    pub(crate) fn recall(&mut self, seat: Seat, name: String, bot: bool, stack: Chips) {
        self.place(seat, Some(Occupant::new(name, bot, stack)));
    }
}
