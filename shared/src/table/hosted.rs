//! What the casino needs of a table game besides its rules.

use std::{fmt::Debug, time::Duration};

use bincode::{Decode, Encode};
use serde::{Serialize, de::DeserializeOwned};

use super::{BadOptions, Cast, Score, Scored, Setup, TableGame, Viewer};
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
    /// Those of them that go to whoever is first.
    const RACED_FOR: &'static [Self::MoveKind] = &[];
    /// Whether it deals from a sealed deck, so that a hand can be checked card by card.
    const SEALED: bool;
    /// How many turns in a row the clock plays for someone without marking them away.
    const TURNS_FORGIVEN: u8 = 0;
    /// What a button for `fold_and_leave` says.
    const GIVE_UP_LABEL: &'static str = "Give up and get up";

    fn open_with(setup: Setup, options: Self::Options) -> Result<Self, BadOptions>;

    /// Replaces all of them, between hands. To try a change out during a hand, it is also called
    /// on a copy that is then dropped.
    fn set_options(&mut self, _: Self::Options) -> Result<(), BadOptions> {
        Err(BadOptions("this game keeps the rules that it opened with".to_owned()))
    }

    /// Whether its options suit its chairs and stakes. It is asked once all of those are set.
    fn check_options(&self) -> Result<(), BadOptions> {
        Ok(())
    }

    /// The most that these options leave room for.
    fn most_seats(_: Self::Options) -> u8 {
        u8::MAX
    }

    /// The options in force, to follow "The rules are now".
    fn options_in_words(&self) -> String {
        String::new()
    }

    /// Whether its options make a hand cost more than it did at `before`. If so, guests sit out
    /// until they accept.
    fn costs_more_than(&self, _before: &Self) -> bool {
        false
    }

    /// Makes the next hand a bomb pot, and announces it. `None` if the table has none.
    fn order_bomb(&mut self) -> Option<Self::Event> {
        None
    }

    /// The hand that has just ended. Ask before any chair changes hands.
    fn record(&self) -> Option<Self::Record>;

    /// The pot of the hand that has just ended, and who took the most of it. A game with no pot
    /// has its biggest payout instead.
    fn last_pot(&self) -> Option<(Chips, Seat)> {
        self.result()?.plays.iter().map(|play| (play.winnings, play.seat)).max()
    }

    /// The total that these options play to, if they play for points and not for chips.
    fn play_to(_: Self::Options) -> Option<Score> {
        None
    }

    /// What the hand that has just ended gave its winner, in a game for points.
    fn scored(&self) -> Option<Scored> {
        None
    }

    /// How long a table that deals itself waits now. `None` if it waits for a person to deal.
    fn pause_before_deal(&self) -> Option<Duration> {
        Some(Self::DEAL_PAUSE)
    }

    /// How long people have to answer the last move out of turn, from when they have seen it,
    /// before any move is made for a bot or an absent player. It depends on no hidden card.
    fn head_start(&self) -> Option<Duration> {
        None
    }

    /// The move that a bot makes out of turn, once any head start is over.
    fn bot_out_of_turn(&self) -> Option<(Seat, Self::Move)> {
        None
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

    fn aside(_: &Self::Move) -> Option<Aside> {
        None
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

/// A move that stakes nothing, and leaves the question that the table is asking as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// It holds until the seat changes it.
    Choice,
    /// It shows everyone the cards that the finished hand did not reach.
    Rabbit,
}

/// What happened in a finished hand. It is shown and proved from this alone, and never by playing
/// it again, so a change of rules cannot alter it.
pub trait HandRecord: Stored {
    /// Format 1 kept only [`HandResult::record`](super::HandResult), as JSON.
    fn from_format_1(_: HandNo, _json: &str) -> Option<Self>;

    fn deal(&self) -> Option<&PastDeal>;

    /// Adds what an [`Aside::Rabbit`] showed after the record was written.
    fn show_rabbit(&mut self) {}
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
