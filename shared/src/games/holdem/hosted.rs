//! Hold'em as the casino hosts it.

use super::{
    Event, Holdem, Move, MoveKind, Options, Phase, PublicEvent, Record, Story, Variant, View,
    narration, sightings,
    v1::{self, v2},
    v1_hands,
};
use crate::{
    chips::Chips,
    fair::{DealProof, Deck, PastDeal, Sighting},
    ids::{HandNo, Seat},
    stored_as,
    table::{Aside, BadOptions, Cast, HandRecord, HostedGame, Setup, TableGame, Viewer},
};

stored_as!(Holdem = 3, 1 => v1::Holdem, 2 => v2::Holdem);
stored_as!(Story = 3, 2 => v2::Story);

impl HostedGame for Holdem {
    type Options = Options;
    type MoveKind = MoveKind;
    type Record = Story;

    const UNAWAITED: &'static [MoveKind] = &[
        MoveKind::Topup,
        MoveKind::Show,
        MoveKind::Straddle,
        MoveKind::RunTwice,
        MoveKind::Rabbit,
    ];
    const SEALED: bool = true;
    const GIVE_UP_LABEL: &'static str = "Fold and get up";

    fn open_with(setup: Setup, options: Options) -> Result<Self, BadOptions> {
        let mut table = Self::open(setup);
        table.set_options(options).map(|()| table)
    }

    fn set_options(&mut self, options: Options) -> Result<(), BadOptions> {
        self.set_rules(options.rules(Variant::HOLDEM))
    }

    fn check_options(&self) -> Result<(), BadOptions> {
        self.check_rules()
    }

    fn most_seats(options: Options) -> u8 {
        options.rules(Variant::HOLDEM).most_seats()
    }

    fn options_in_words(&self) -> String {
        self.rules.summary()
    }

    fn costs_more_than(&self, before: &Self) -> bool {
        self.rules.costs_more_than(&before.rules)
    }

    fn order_bomb(&mut self) -> Option<Event> {
        Self::order_bomb(self)
    }

    /// A hand does not carry its events from step to step, so they are made again now.
    fn record(&self) -> Option<Story> {
        let hand = self.hand.as_ref().filter(|hand| hand.to_act.is_none())?;
        let (again, story) = Record::of(hand, &self.chairs).play(self.hand_no, &hand.cards())?;
        (again.awards == hand.awards).then_some(story)
    }

    fn last_pot(&self) -> Option<(Chips, Seat)> {
        let hand = self.hand.as_ref()?;
        let won = |seat: &Seat| hand.awards_to(*seat).map(|award| award.amount).sum::<Chips>();
        let winner = hand.awards.iter().map(|award| award.seat).max_by_key(won)?;
        Some((hand.awards.iter().map(|award| award.amount).sum(), winner))
    }

    fn give_up_move(&self, _: Seat) -> Move {
        Move::Fold
    }

    fn only_shows(play: &Move) -> bool {
        *play == Move::Show
    }

    fn aside(play: &Move) -> Option<Aside> {
        match play {
            Move::Straddle { .. } | Move::RunTwice { .. } => Some(Aside::Choice),
            Move::Rabbit => Some(Aside::Rabbit),
            _ => None,
        }
    }

    fn show_queued_top_up(view: &mut View, queued: Chips, most: Chips) {
        (view.queued_topup, view.max_queued_topup) = (queued, most);
    }

    fn legal(view: &View) -> &[MoveKind] {
        &view.legal
    }

    fn cast(view: &View) -> Cast<'_> {
        let names = view.seats.iter().map(|seat| seat.name.as_str()).collect();
        let in_hand = view.phase != Phase::Handover;
        Cast { offer: Self::OFFER, in_hand, your_seat: view.your_seat, names }
    }

    fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
        narration::narrate(cast, event)
    }

    fn sightings(
        events: &[&PublicEvent],
        viewer: Viewer,
        proof: &DealProof,
    ) -> Option<Vec<Sighting>> {
        (proof.deck == Deck::Standard).then(|| sightings(events.iter().copied(), viewer))
    }
}

impl HandRecord for Story {
    fn from_format_1(hand_no: HandNo, json: &str) -> Option<Self> {
        v1_hands::read(hand_no, json)
    }

    fn deal(&self) -> Option<&PastDeal> {
        self.deal.as_ref()
    }

    fn show_rabbit(&mut self) {
        self.show_rest();
    }
}
