//! Who sits where with how many chips, and what the house has put in and taken out.

mod rearrange;
pub(crate) mod v1;

use bincode::{Decode, Encode};

pub use self::rearrange::Paused;
use super::BuyIn;
use crate::{chips::Chips, ids::Seat};

pub const BOT_NAMES: [&str; 6] = ["Marjorie", "Dutch", "Odette", "Silas", "Bea", "Rocco"];

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Occupant {
    pub name: String,
    pub bot: bool,
    pub stack: Chips,
    /// The buy-in and every top-up since.
    pub bought_in: Chips,
    /// The rake on this occupant's own wins.
    pub rake: Chips,
    /// An away person is acted for at once and is not dealt in.
    pub away: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
struct Chair {
    occupant: Option<Occupant>,
    /// The bot that has this chair whenever no person does.
    regular: Option<String>,
}

/// Running totals of the house's dealings with one table. The ledger posts their growth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct HouseTally {
    pub put_in: Chips,
    pub took_out: Chips,
    pub raked: Chips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChairRefusal {
    #[error("The buy-in here is {} to {} chips.", .0.min, .0.max)]
    BuyIn(BuyIn),
    #[error("That seat is taken.")]
    Taken,
    #[error("This table has no such seat.")]
    NoSuchSeat,
    #[error("Your stack is already at this table's maximum.")]
    StackFull,
    #[error("You can top up by 1 to {0} chips.")]
    TopUp(Chips),
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Chairs {
    chairs: Vec<Chair>,
    buy_in: BuyIn,
    house: HouseTally,
    paused: bool,
}

impl Chairs {
    /// Seat 0 is left for the host, and the bots take the seats after it.
    pub fn new(seats: u8, bots: u8, buy_in: BuyIn) -> Self {
        Self::with_regulars_from(0, seats, bots, buy_in)
    }

    /// The first bot is this far down the list of regulars, so that each gets their nights out.
    pub(super) fn with_regulars_from(first: u8, seats: u8, bots: u8, buy_in: BuyIn) -> Self {
        let names = BOT_NAMES.into_iter().cycle().skip(first.into());
        let mut names = names.take(bots.into()).map(str::to_owned);
        let chairs = (0..seats)
            .map(|seat| Chair {
                occupant: None,
                regular: if seat == 0 { None } else { names.next() },
            })
            .collect();
        let mut table = Self { chairs, buy_in, house: HouseTally::default(), paused: false };
        table.seats().for_each(|seat| table.seat_regular(seat));
        table
    }

    pub fn count(&self) -> usize {
        self.chairs.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all().take(self.count())
    }

    /// Every seat once, clockwise, starting on the left of `seat` and ending with it.
    pub fn clockwise_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seats().cycle().skip(seat.index() + 1).take(self.count())
    }

    pub fn get(&self, seat: Seat) -> Option<&Occupant> {
        self.chairs.get(seat.index())?.occupant.as_ref()
    }

    fn get_mut(&mut self, seat: Seat) -> Option<&mut Occupant> {
        self.chairs.get_mut(seat.index())?.occupant.as_mut()
    }

    pub fn occupied(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.seats().filter_map(|seat| Some((seat, self.get(seat)?)))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.bot)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|occupant| !occupant.bot)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.away)
    }

    /// Whether the seat would be dealt in to a hand that needs `price` chips. A bot always
    /// would, because the house rebuys it.
    pub fn is_ready(&self, seat: Seat, price: Chips) -> bool {
        self.get(seat).is_some_and(|who| who.bot || (!who.away && who.stack >= price))
    }

    pub fn stack(&self, seat: Seat) -> Chips {
        self.get(seat).map_or(Chips::ZERO, |occupant| occupant.stack)
    }

    pub fn total(&self) -> Chips {
        self.occupied().map(|(_, occupant)| occupant.stack).sum()
    }

    pub fn buy_in(&self) -> BuyIn {
        self.buy_in
    }

    pub fn house(&self) -> HouseTally {
        self.house
    }

    pub fn can_sit(&self, seat: Seat, buy_in: Chips) -> Result<(), ChairRefusal> {
        if seat.index() >= self.count() {
            Err(ChairRefusal::NoSuchSeat)
        } else if self.is_person(seat) {
            Err(ChairRefusal::Taken)
        } else if !(self.buy_in.min..=self.buy_in.max).contains(&buy_in) {
            Err(ChairRefusal::BuyIn(self.buy_in))
        } else {
            Ok(())
        }
    }

    /// Gives a person an empty chair or a bot's, whose chips go back to the house.
    pub fn sit(&mut self, seat: Seat, name: String, buy_in: Chips) -> Result<(), ChairRefusal> {
        self.can_sit(seat, buy_in)?;
        self.sit_with(seat, name, buy_in)
    }

    /// The same for a stack that has been accepted already, and may be outside the buy-in.
    pub fn sit_with(&mut self, seat: Seat, name: String, stack: Chips) -> Result<(), ChairRefusal> {
        self.can_sit(seat, self.buy_in.min)?;
        self.house.took_out += self.stack(seat);
        self.place(seat, Some(Occupant::new(name, false, stack)));
        Ok(())
    }

    /// Takes a person out of their chair, and returns their stack.
    #[must_use]
    pub fn get_up(&mut self, seat: Seat) -> Chips {
        if !self.is_person(seat) {
            return Chips::ZERO;
        }
        let stack = self.stack(seat);
        self.seat_regular(seat);
        stack
    }

    pub fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(occupant) = self.get_mut(seat) {
            occupant.away = away;
        }
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        if let Some(occupant) = self.get_mut(seat) {
            occupant.name = name;
        }
    }

    pub fn max_top_up(&self, seat: Seat) -> Chips {
        self.get(seat).map_or(Chips::ZERO, |occupant| self.buy_in.max.above(occupant.stack))
    }

    pub fn top_up(&mut self, seat: Seat, amount: Chips) -> Result<(), ChairRefusal> {
        let most = self.max_top_up(seat);
        let occupant = self.get_mut(seat).ok_or(ChairRefusal::NoSuchSeat)?;
        if most.is_zero() {
            return Err(ChairRefusal::StackFull);
        }
        if amount.is_zero() || amount > most {
            return Err(ChairRefusal::TopUp(most));
        }
        occupant.stack += amount;
        occupant.bought_in += amount;
        Ok(())
    }

    /// The house brings every bot that has less than `floor` back to the maximum.
    pub fn rebuy_bots(&mut self, floor: Chips) {
        for seat in self.seats() {
            let amount = self.max_top_up(seat);
            if self.is_bot(seat) && self.stack(seat) < floor && self.top_up(seat, amount).is_ok() {
                self.house.put_in += amount;
            }
        }
    }

    /// Takes `wanted` from a stack, or all that it has.
    #[must_use]
    pub fn stake(&mut self, seat: Seat, wanted: Chips) -> Chips {
        self.get_mut(seat).map_or(Chips::ZERO, |occupant| occupant.stack.take(wanted))
    }

    /// Pays `gross` to a seat, less `rake` for the house.
    pub fn pay(&mut self, seat: Seat, mut gross: Chips, rake: Chips) {
        let rake = gross.take(rake);
        if let Some(occupant) = self.get_mut(seat) {
            occupant.stack += gross;
            occupant.rake += rake;
            self.house.raked += rake;
        }
    }

    /// Ends a hand against the dealer. The house keeps what was lost, or puts in what was won.
    pub fn settle_with_dealer(&mut self, seat: Seat, staked: Chips, gross: Chips, rake: Chips) {
        self.house.took_out += staked.above(gross);
        self.house.put_in += gross.above(staked);
        self.pay(seat, gross, rake);
    }

    fn seat_regular(&mut self, seat: Seat) {
        let name = self.chairs.get(seat.index()).and_then(|chair| chair.regular.clone());
        self.place(seat, name.map(|name| Occupant::new(name, true, self.buy_in.max)));
        self.house.put_in += self.stack(seat);
    }

    fn place(&mut self, seat: Seat, occupant: Option<Occupant>) {
        if let Some(chair) = self.chairs.get_mut(seat.index()) {
            chair.occupant = occupant;
        }
    }
}

impl Occupant {
    fn new(name: String, bot: bool, stack: Chips) -> Self {
        Self { name, bot, stack, bought_in: stack, rake: Chips::ZERO, away: false }
    }
}
