//! What the casino needs of a table game besides its rules.

use std::fmt::Debug;

use bincode::{Decode, Encode};
use serde::{Serialize, de::DeserializeOwned};

use super::{BadOptions, Cast, Setup, TableGame, Viewer};
use crate::{
    chips::Chips,
    fair::{DealProof, PastDeal, Sighting},
    ids::{HandNo, Seat},
    stored::Stored,
    stored_as,
};

/// Every game in the list of games has this, so the compiler names whatever a new one lacks.
pub trait HostedGame: TableGame + Stored {
    /// What `sit` takes as `rules`. A field that is left out has its default.
    type Options: Default + DeserializeOwned;
    type MoveKind: Debug + PartialEq + Serialize + 'static;
    type Record: HandRecord;

    /// The legal moves that nobody waits for, such as a top-up.
    const UNAWAITED: &'static [Self::MoveKind];
    /// Whether it deals from a sealed deck, so that a hand can be checked card by card.
    const SEALED: bool;
    /// How many turns in a row the clock plays for someone without marking them away.
    const TURNS_FORGIVEN: u8 = 0;
    /// What a button for `fold_and_leave` says.
    const GIVE_UP_LABEL: &'static str = "Give up and get up";

    fn open_with(setup: Setup, options: Self::Options) -> Result<Self, BadOptions>;

    /// The hand that has just ended. Ask before any chair changes hands.
    fn record(&self) -> Option<Self::Record>;

    /// The pot of the hand that has just ended, and who took the most of it. A game with no pot
    /// has its biggest payout instead.
    fn last_pot(&self) -> Option<(Chips, Seat)> {
        self.result()?.plays.iter().map(|play| (play.winnings, play.seat)).max()
    }

    /// The smallest stack that can play a hand.
    fn least_stack(&self) -> Chips {
        Chips::new(1)
    }

    /// Whether the awaited seat has begun its turn, and has more of it to play.
    fn is_mid_turn(&self) -> bool {
        false
    }

    /// What is played for the awaited seat once it has given the hand up.
    fn give_up_move(&self, seat: Seat) -> Self::Move {
        self.idle_move(seat)
    }

    /// Sets the view's `queued_topup` and `max_queued_topup`. The table holds those chips, and the
    /// game does not.
    fn show_queued_top_up(view: &mut Self::View, queued: Chips, most: Chips);

    /// Whether the move only turns up the seat's cards from the hand that is over.
    fn only_shows(_: &Self::Move) -> bool {
        false
    }

    fn legal(view: &Self::View) -> &[Self::MoveKind];

    fn cast(view: &Self::View) -> Cast<'_>;

    /// A sentence about the event, if it is worth one.
    fn narrate(cast: &Cast<'_>, event: &Self::PublicEvent) -> Option<String>;

    /// Where in a sealed deal each card in one hand's events came from. `None` if the proof is of
    /// another deck.
    fn sightings(_: &[&Self::PublicEvent], _: Viewer, _: &DealProof) -> Option<Vec<Sighting>> {
        Some(Vec::new())
    }
}

/// What happened in a finished hand. It is shown and proved from this alone, and never by playing
/// it again, so a change of rules cannot alter it.
pub trait HandRecord: Stored {
    /// Format 1 kept only [`HandResult::record`](super::HandResult), as JSON.
    fn from_format_1(_: HandNo, _json: &str) -> Option<Self>;

    fn deal(&self) -> Option<&PastDeal>;
}

/// The record of a game that has no replay or proof of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct NoRecord;
stored_as!(NoRecord = 2);

impl HandRecord for NoRecord {
    fn from_format_1(_: HandNo, _: &str) -> Option<Self> {
        Some(Self)
    }

    fn deal(&self) -> Option<&PastDeal> {
        None
    }
}
