//! A hold'em table: its chairs, its blinds and the hand on show.

use std::time::Duration;

use bincode::{Decode, Encode};

use super::{
    Event, Move, PublicEvent, Refusal, View,
    blinds::{self, Rotation},
    bot,
    hand::{Cards, Hand},
    playback, record,
    stakes::{OFFER, Stakes},
    viewing,
};
use crate::{
    cards::Card,
    chips::Chips,
    fair::{ClientSeed, Deck},
    ids::{HandNo, Seat},
    seed::{GameRng, Seed},
    table::{Blinds, Chairs, HandResult, Offer, Setup, TableGame, Viewer},
};

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Holdem {
    pub(super) stakes: Stakes,
    pub(super) chairs: Chairs,
    pub(super) rotation: Rotation,
    pub(super) hand_no: HandNo,
    /// The hand being played, or else the last one.
    pub(super) hand: Option<Hand>,
}

impl Holdem {
    pub(super) fn new(stakes: Stakes, chairs: Chairs, rotation: Rotation) -> Self {
        Self { stakes, chairs, rotation, hand_no: HandNo::default(), hand: None }
    }

    /// Deals from the top of `deck`: two cards to each seat dealt in, in seat order, and then
    /// the board.
    pub fn deal_from(&mut self, deck: &[Card]) -> Result<Vec<Event>, Refusal> {
        let ready = self.next_players()?;
        let cards = Cards::cut(deck, &ready)?;
        self.chairs.rebuy_bots(self.chairs.buy_in().min);
        self.hand_no = self.hand_no.next();
        let lineup = self.rotation.advance(&self.chairs, &ready);
        let (hand, events) =
            Hand::deal(self.hand_no, self.stakes, lineup, &cards, &mut self.chairs);
        self.hand = Some(hand);
        Ok(events)
    }

    /// A table with nothing on it yet, at which a past hand is about to be shown.
    pub(super) fn recalled(stakes: Stakes, chairs: Chairs, hand_no: HandNo) -> Self {
        Self { hand_no, ..Self::new(stakes, chairs, Rotation::default()) }
    }

    fn next_players(&self) -> Result<Vec<Seat>, Refusal> {
        self.chairs.may_deal()?;
        match self.awaited() {
            Some(_) => Err(Refusal::HandRunning),
            None => blinds::ready_seats(&self.chairs),
        }
    }
}

impl TableGame for Holdem {
    type Move = Move;
    type Event = Event;
    type PublicEvent = PublicEvent;
    type View = View;
    type Refusal = Refusal;

    const OFFER: &'static Offer = &OFFER;

    fn open(setup: Setup) -> Self {
        Self::new(Stakes::of(&setup), setup.chairs, Rotation::default())
    }

    fn chairs(&self) -> &Chairs {
        &self.chairs
    }

    fn chairs_mut(&mut self) -> &mut Chairs {
        &mut self.chairs
    }

    fn vacate(&mut self, seat: Seat) {
        self.rotation.forget(seat);
        if let Some(hand) = self.hand.as_mut().filter(|hand| hand.to_act.is_none()) {
            hand.players.retain(|player| player.seat() != seat);
        }
    }

    fn resize(&mut self, seats: usize) {
        self.chairs.resize(seats);
        self.rotation.fit(&self.chairs);
    }

    fn set_blinds(&mut self, Blinds { small, big }: Blinds) {
        (self.stakes.small_blind, self.stakes.big_blind) = (small, big);
    }

    fn hand_no(&self) -> HandNo {
        self.hand_no
    }

    fn phase(&self) -> &'static str {
        if self.awaited().is_some() { "betting" } else { "handover" }
    }

    fn awaited(&self) -> Option<Seat> {
        self.hand.as_ref()?.to_act
    }

    fn dealt_in(&self, seat: Seat) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.to_act.is_some() && hand.player(seat).is_some())
    }

    fn in_play(&self) -> Chips {
        self.hand.as_ref().map_or(Chips::ZERO, Hand::pot)
    }

    fn can_deal(&self) -> Result<(), Refusal> {
        self.next_players().map(drop)
    }

    fn deal(&mut self, seed: Seed) -> Result<Vec<Event>, Refusal> {
        let events = self.deal_from(&Card::shuffled_deck(&mut seed.rng()))?;
        if let Some(hand) = &mut self.hand {
            hand.seed = Some(seed);
        }
        Ok(events)
    }

    fn sealed_deck(&self) -> Option<Deck> {
        Some(Deck::Standard)
    }

    fn deal_sealed(&mut self, seed: Seed, client_seed: &ClientSeed) -> Result<Vec<Event>, Refusal> {
        let events = self.deal_from(&record::sealed_cards(seed, client_seed))?;
        if let Some(hand) = &mut self.hand {
            (hand.seed, hand.client_seed) = (Some(seed), Some(client_seed.clone()));
        }
        Ok(events)
    }

    fn apply(&mut self, seat: Seat, play: &Move) -> Result<Vec<Event>, Refusal> {
        self.hand.as_mut().ok_or(Refusal::NoHand)?.apply(seat, *play, &mut self.chairs)
    }

    fn idle_move(&self, seat: Seat) -> Move {
        let turn = self.hand.as_ref().and_then(|hand| hand.turn(seat, &self.chairs).ok());
        if turn.is_some_and(|turn| turn.owed.is_zero()) { Move::Check } else { Move::Fold }
    }

    fn bot_move(view: &View, rng: &mut GameRng) -> Move {
        bot::decide(view, rng)
    }

    fn result(&self) -> Option<HandResult> {
        let hand = self.hand.as_ref().filter(|hand| hand.to_act.is_none())?;
        Some(record::result(self.hand_no, hand, &self.chairs))
    }

    fn view(&self, viewer: Viewer) -> View {
        viewing::view(self, viewer)
    }

    fn redact(event: &Event, viewer: Viewer) -> PublicEvent {
        event.told_to(viewer)
    }

    fn advance(view: &mut View, event: &PublicEvent) {
        playback::advance(view, event);
    }

    fn playing_time(event: &PublicEvent) -> Duration {
        playback::playing_time(event)
    }
}
