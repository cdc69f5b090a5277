//! A poker table: its chairs, its rules, its blinds and the hand on show.

use std::time::Duration;

use bincode::{Decode, Encode};

use super::{
    Event, HandRules, Move, PublicEvent, Refusal, Rules, View,
    blinds::{self, Lineup, Rotation},
    bot,
    choices::Choice,
    dealing::Cards,
    hand::Hand,
    playback, record,
    schedule::{self, Schedule},
    stakes::{OFFER, Stakes, Terms},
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
    pub(super) rules: Rules,
    pub(super) schedule: Schedule,
    pub(super) straddlers: Choice,
    pub(super) twice_runners: Choice,
    pub(super) is_freezeout: bool,
}

impl Holdem {
    pub(super) fn new(stakes: Stakes, chairs: Chairs, rotation: Rotation) -> Self {
        Self {
            stakes,
            chairs,
            rotation,
            hand_no: HandNo::default(),
            hand: None,
            rules: Rules::default(),
            schedule: Schedule::default(),
            straddlers: Choice::default(),
            twice_runners: Choice::default(),
            is_freezeout: false,
        }
    }

    /// Deals from the top of `deck`: each seat dealt in its hole cards, in seat order, then the
    /// board, and then five more where there may be a second board or run.
    pub fn deal_from(&mut self, deck: &[Card]) -> Result<Vec<Event>, Refusal> {
        let ready = self.next_players()?;
        let terms = Terms::of(&self.rules, self.next_hand());
        let cards = Cards::cut(deck, &ready, &terms)?;
        if self.is_freezeout {
            self.rotation.paid_up.extend(&ready);
        } else {
            self.chairs.rebuy_bots(self.chairs.buy_in().min);
        }
        self.hand_no = self.hand_no.next();
        let lineup = self.line_up(&ready, terms.rules);
        self.schedule.advance(&self.rules, ready.len());
        let (hand, events) =
            Hand::deal(self.hand_no, (self.stakes, terms), lineup, &cards, &mut self.chairs);
        self.hand = Some(hand);
        Ok(self.with_announcement(events))
    }

    /// A bomb pot is played from the places of the hand that follows it.
    fn line_up(&mut self, ready: &[Seat], hand: HandRules) -> Lineup {
        let mut lineup = if schedule::moves_the_blinds(hand, &self.rules) {
            self.rotation.advance(&self.chairs, ready)
        } else {
            self.rotation.clone().advance(&self.chairs, ready)
        };
        self.apply_choices(&mut lineup);
        lineup.places.iter_mut().filter(|_| hand.is_bomb()).for_each(|place| place.blind = None);
        lineup
    }

    /// If these events ended the hand, adds what there is to say of the next one.
    fn with_announcement(&self, mut events: Vec<Event>) -> Vec<Event> {
        events.extend(self.announcement().filter(|_| self.awaited().is_none()));
        events
    }

    /// A table with nothing on it yet, at which a past hand is about to be shown.
    pub(super) fn recalled(stakes: Stakes, chairs: Chairs, hand_no: HandNo) -> Self {
        Self { hand_no, ..Self::new(stakes, chairs, Rotation::default()) }
    }

    fn next_players(&self) -> Result<Vec<Seat>, Refusal> {
        self.chairs.may_deal()?;
        match self.awaited() {
            Some(_) => Err(Refusal::HandRunning),
            None if self.is_freezeout => self.freezeout_players(),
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
        self.straddlers.set(seat, false);
        self.twice_runners.set(seat, false);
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
        let (hand, open) =
            (self.hand.as_mut().ok_or(Refusal::NoHand), |event| vec![Event::Open(event)]);
        match *play {
            Move::Straddle { on } => self.choose_straddle(seat, on).map(|()| Vec::new()),
            Move::RunTwice { on } => self.choose_run_twice(seat, on).map(|()| Vec::new()),
            Move::Rabbit if !self.chairs.is_person(seat) => Err(Refusal::NotSeated),
            Move::Rabbit => hand?.hunt_rabbit().map(open),
            Move::Show => hand?.show(seat).map(open),
            play => {
                let events = hand?.apply(seat, play, &mut self.chairs)?;
                Ok(self.with_announcement(events))
            }
        }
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
