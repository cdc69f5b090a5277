//! What passes between the director, its tables and the books.

use bincode::{Decode, Encode};

use crate::{
    chips::Chips,
    ids::TableId,
    protocol::{BlindLevel, Hold, PlayerRef},
    stored_as,
};

/// Counts a tournament's entries from 0. It is fixed from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
pub struct EntryNo(pub u32);

/// An entry on its way to a chair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub entry: EntryNo,
    /// `None` for a bot.
    pub player: Option<PlayerRef>,
    pub name: String,
    pub stack: Chips,
}

/// How a table is to deal. It holds until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Cue {
    pub level: u32,
    pub blinds: BlindLevel,
    /// The table deals no other hand, and says so once it is between hands.
    pub hold: Option<Hold>,
    pub hand_for_hand: bool,
    pub final_table: bool,
}

impl Cue {
    /// A table stops by itself after any hand that the director must hear of before the next.
    pub fn after_hand(&mut self, anyone_out: bool) {
        let own = match self.hand_for_hand {
            true => Some(Hold::HandForHand),
            false => anyone_out.then_some(Hold::Seating),
        };
        self.hold = self.hold.or(own);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub enum Report {
    /// A hand has ended, and those with no chips have left the table.
    Hand { stacks: Vec<(EntryNo, Chips)>, busts: Vec<Bust> },
    /// It is holding, between hands. These are its entries, from the next to post the big blind.
    Stopped(Vec<EntryNo>),
    /// It has been impounded, and takes no orders.
    Frozen,
    /// It has been settled since, which voids its last hand. Its entries need other chairs.
    Lost,
}

stored_as!(Report = 1);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Bust {
    pub entry: EntryNo,
    /// Whoever won the pot that held its last chip.
    pub by: Vec<EntryNo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum MoveReason {
    Balance,
    TableBroke,
    TableLost,
}

/// They are carried out in order, and all or none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Makes a table, with these entrants in chairs drawn at random.
    Open {
        table: TableId,
        number: u32,
        cue: Cue,
        entrants: Vec<Entrant>,
    },
    /// Gives an entrant an empty chair, drawn at random.
    Seat {
        table: TableId,
        entrant: Entrant,
    },
    /// From a table that has stopped, to the empty chair that the big blind reaches soonest.
    Move {
        entry: EntryNo,
        from: TableId,
        to: TableId,
    },
    Cue {
        table: TableId,
        cue: Cue,
    },
    /// Ends a table. A hand that is running there is void.
    Close {
        table: TableId,
    },
    /// A buy-in goes to the pool. With no player it is the house's, for its bots.
    Collect {
        player: Option<PlayerRef>,
        amount: Chips,
    },
    Pay {
        player: Option<PlayerRef>,
        amount: Chips,
        payout: Payout,
    },
    /// A person's entry is no longer in play.
    Retire(PlayerRef),
    /// A person's entry has been paid all that it will be.
    Record(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payout {
    Refund,
    Prize,
    Bounty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub player: PlayerRef,
    pub place: u32,
    pub prize: Chips,
    pub bounties: Chips,
    /// The part of its net that the bots account for: their share of its rivals.
    pub from_house: i64,
}
