//! Omaha: a second door to [hold'em's engine](super::holdem), with other defaults.

use std::time::Duration;

use bincode::{Decode, Encode};

use super::holdem::{
    Event, Holdem, Move, MoveKind, Options, PublicEvent, Refusal, Story, Variant, View,
};
use crate::{
    chips::Chips,
    fair::{ClientSeed, DealProof, Deck, Sighting},
    ids::{HandNo, Seat},
    seed::{GameRng, Seed},
    stored::{Format, Stored},
    table::{
        Aside, BadOptions, Blinds, Cast, Chairs, HandResult, HostedGame, Offer, Setup, TableGame,
        Viewer,
    },
};

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Omaha(pub Holdem);

impl Stored for Omaha {
    const FORMAT: Format = Holdem::FORMAT;

    fn decode_as<D: bincode::de::Decoder>(
        format: Format,
        input: &mut D,
    ) -> Result<Self, bincode::error::DecodeError> {
        Holdem::decode_as(format, input).map(Self)
    }
}

/// Writes methods that hold'em's of the same name answer.
macro_rules! as_holdem {
    (&self: $(fn $name:ident($($arg:ident: $type:ty),*) -> $answer:ty;)+) => {
        $(fn $name(&self, $($arg: $type),*) -> $answer { self.0.$name($($arg),*) })+
    };
    (&mut self: $(fn $name:ident($($arg:ident: $type:ty),*) $(-> $answer:ty)?;)+) => {
        $(fn $name(&mut self, $($arg: $type),*) $(-> $answer)? { self.0.$name($($arg),*) })+
    };
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $answer:ty)?;)+) => {
        $(fn $name($($arg: $type),*) $(-> $answer)? { Holdem::$name($($arg),*) })+
    };
}

impl TableGame for Omaha {
    type Move = Move;
    type Event = Event;
    type PublicEvent = PublicEvent;
    type View = View;
    type Refusal = Refusal;

    const OFFER: &'static Offer = &Offer { title: "Omaha", ..*Holdem::OFFER };

    fn open(setup: Setup) -> Self {
        Self(Holdem::open_as(setup, Variant::OMAHA))
    }

    as_holdem! { &self:
        fn chairs() -> &Chairs;
        fn hand_no() -> HandNo;
        fn phase() -> &'static str;
        fn awaited() -> Option<Seat>;
        fn dealt_in(seat: Seat) -> bool;
        fn in_play() -> Chips;
        fn can_deal() -> Result<(), Refusal>;
        fn sealed_deck() -> Option<Deck>;
        fn idle_move(seat: Seat) -> Move;
        fn result() -> Option<HandResult>;
        fn view(viewer: Viewer) -> View;
    }
    as_holdem! { &mut self:
        fn chairs_mut() -> &mut Chairs;
        fn vacate(seat: Seat);
        fn resize(seats: usize);
        fn set_blinds(blinds: Blinds);
        fn deal(seed: Seed) -> Result<Vec<Event>, Refusal>;
        fn deal_sealed(seed: Seed, client_seed: &ClientSeed) -> Result<Vec<Event>, Refusal>;
        fn apply(seat: Seat, play: &Move) -> Result<Vec<Event>, Refusal>;
    }
    as_holdem! {
        fn bot_move(view: &View, rng: &mut GameRng) -> Move;
        fn redact(event: &Event, viewer: Viewer) -> PublicEvent;
        fn advance(view: &mut View, event: &PublicEvent);
        fn playing_time(event: &PublicEvent) -> Duration;
    }
}

impl HostedGame for Omaha {
    type Options = Options;
    type MoveKind = MoveKind;
    type Record = Story;

    const UNAWAITED: &'static [MoveKind] = Holdem::UNAWAITED;
    const SEALED: bool = Holdem::SEALED;
    const GIVE_UP_LABEL: &'static str = Holdem::GIVE_UP_LABEL;

    fn open_with(setup: Setup, options: Options) -> Result<Self, BadOptions> {
        let mut table = Self::open(setup);
        table.set_options(options).map(|()| table)
    }

    fn set_options(&mut self, options: Options) -> Result<(), BadOptions> {
        self.0.set_rules(options.rules(Variant::OMAHA))
    }

    fn most_seats(options: Options) -> u8 {
        options.rules(Variant::OMAHA).most_seats()
    }

    fn costs_more_than(&self, before: &Self) -> bool {
        self.0.costs_more_than(&before.0)
    }

    as_holdem! { &self:
        fn check_options() -> Result<(), BadOptions>;
        fn options_in_words() -> String;
        fn record() -> Option<Story>;
        fn last_pot() -> Option<(Chips, Seat)>;
        fn give_up_move(seat: Seat) -> Move;
    }
    as_holdem! { &mut self:
        fn order_bomb() -> Option<Event>;
    }
    as_holdem! {
        fn only_shows(play: &Move) -> bool;
        fn aside(play: &Move) -> Option<Aside>;
        fn show_queued_top_up(view: &mut View, queued: Chips, most: Chips);
        fn legal(view: &View) -> &[MoveKind];
        fn cast(view: &View) -> Cast<'_>;
        fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String>;
        fn sightings(events: &[&PublicEvent], viewer: Viewer, proof: &DealProof) -> Option<Vec<Sighting>>;
    }
}
