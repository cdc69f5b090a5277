//! Hold'em as the casino hosts it.

use super::{
    Holdem, Move, MoveKind, Phase, PublicEvent, Record, Story, View, narration, sightings, v1,
    v1_hands,
};
use crate::{
    chips::Chips,
    fair::{DealProof, Deck, PastDeal, Sighting},
    ids::{HandNo, Seat},
    stored_as,
    table::{BadOptions, Cast, HandRecord, HostedGame, NoOptions, Setup, TableGame, Viewer},
};

stored_as!(Holdem = 2, 1 => v1::Holdem);
stored_as!(Story = 2);

impl HostedGame for Holdem {
    type Options = NoOptions;
    type MoveKind = MoveKind;
    type Record = Story;

    const UNAWAITED: &'static [MoveKind] = &[MoveKind::Topup, MoveKind::Show];
    const SEALED: bool = true;
    const GIVE_UP_LABEL: &'static str = "Fold and get up";

    fn open_with(setup: Setup, _: NoOptions) -> Result<Self, BadOptions> {
        Ok(Self::open(setup))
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
}
