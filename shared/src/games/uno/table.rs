//! An UNO table: its chairs, its terms and the hand on show.

use std::time::Duration;

use bincode::{Decode, Encode};
use rand::seq::{IndexedRandom, SliceRandom};

use super::{
    Clash, Event, HouseRules, Move, Phase, Piles, PublicEvent, Refusal, Rules, View, bot,
    hand::Hand,
    playback,
    proof::Trail,
    record,
    rules::{OFFER, Terms},
    score::Scoreboard,
    viewing,
};
use crate::{
    chips::Chips,
    fair::{ClientSeed, Deck, Sealed},
    ids::{HandNo, Seat},
    seed::{GameRng, Seed},
    table::{Chairs, HandResult, Offer, Setup, TableGame, Tier, Viewer},
};

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Uno {
    pub(super) terms: Terms,
    pub(super) chairs: Chairs,
    pub(super) hand_no: HandNo,
    /// The hand being played, or else the last one.
    pub(super) hand: Option<Hand>,
    /// Whether a tier chose between Classic and No Mercy, so that the house rules cannot.
    pub(super) has_tier: bool,
    pub(super) scores: Scoreboard,
}

impl Uno {
    /// A game for points has no ante, whatever its tier.
    pub fn open_under(setup: Setup, house: HouseRules) -> Result<Self, Clash> {
        let mut table = Self::open(setup);
        let seven_zero = house.seven_zero || table.terms.house.seven_zero;
        table.terms.house = HouseRules { seven_zero, ..house }.at(table.tier_game())?;
        if table.terms.is_for_points() {
            table.terms.ante = Chips::ZERO;
        }
        Ok(table)
    }

    /// They hold from the next deal. The scores stand.
    pub fn set_house_rules(&mut self, house: HouseRules) -> Result<(), Clash> {
        if house.play_to.is_some() != self.terms.is_for_points() {
            return Err(Clash::ChipsAndPoints);
        }
        self.terms.house = house.at(self.tier_game())?;
        Ok(())
    }

    fn tier_game(&self) -> Option<Rules> {
        self.has_tier.then(|| self.terms.rules())
    }

    /// Deals with the lead at the first player clockwise from `lead`, or with none at a random
    /// one. A hand's record names its lead, so this deals that hand again.
    pub fn deal_led_by(&mut self, lead: Option<Seat>, seed: Seed) -> Result<Vec<Event>, Refusal> {
        self.deal_as(lead, seed, None)
    }

    /// The same, from a sealed deck if there is a `client_seed`.
    pub fn deal_as(
        &mut self,
        lead: Option<Seat>,
        seed: Seed,
        client_seed: Option<&ClientSeed>,
    ) -> Result<Vec<Event>, Refusal> {
        let (seats, mut rng) = (self.next_players()?, seed.rng());
        let mut deck = self.terms.rules().deck();
        match client_seed {
            Some(client_seed) => {
                deck = Sealed::new(self.terms.rules().sealed_deck(), seed).deal(&deck, client_seed);
                deck.reverse();
            }
            None => deck.shuffle(&mut rng),
        }
        let too_few = Refusal::TooFewPlayers(self.terms.ante);
        let piles = Piles::deal(deck, self.chairs.count(), &seats).ok_or(too_few)?;
        let lead = match lead {
            Some(lead) => seats.iter().find(|&&seat| seat >= lead).or(seats.first()),
            None => seats.choose(&mut rng),
        };
        let lead = *lead.ok_or(too_few)?;
        self.chairs.rebuy_bots(self.terms.ante);
        self.scores.clear_for_deal(&self.chairs);
        self.hand_no = self.hand_no.next();
        let (hand, dealt) =
            Hand::deal((self.hand_no, self.terms, seed), (&seats, lead), piles, &mut self.chairs);
        self.hand = Some(Hand { trail: client_seed.cloned().map(Trail::new), ..hand });
        Ok(vec![dealt])
    }

    /// Every card of the hand on show, hidden or not.
    pub fn piles(&self) -> Option<&Piles> {
        self.hand.as_ref().map(|hand| &hand.piles)
    }

    /// Lays the cards of the hand on show out differently, so that a test can set up a position.
    pub fn restack(&mut self, mut piles: Piles) {
        if let Some(hand) = &mut self.hand {
            piles.hands.iter_mut().for_each(|cards| cards.sort_unstable());
            if !piles.top.is_wild() {
                hand.color = piles.top.color;
            }
            hand.piles = piles;
        }
    }

    fn next_lead(&self) -> Option<Seat> {
        self.hand.as_ref().map(|last| Seat(last.lead.0.saturating_add(1)))
    }

    pub(super) fn running(&self) -> Option<&Hand> {
        self.hand.as_ref().filter(|hand| hand.ending.is_none())
    }

    fn next_players(&self) -> Result<Vec<Seat>, Refusal> {
        let Self { chairs, terms, .. } = self;
        chairs.may_deal()?;
        let ready: Vec<Seat> =
            chairs.seats().filter(|&seat| chairs.is_ready(seat, terms.ante)).collect();
        if self.running().is_some() {
            Err(Refusal::HandRunning)
        } else if ready.len() < 2 && terms.is_for_points() {
            Err(Refusal::TooFewPresent)
        } else if ready.len() < 2 {
            Err(Refusal::TooFewPlayers(terms.ante))
        } else if ready.iter().all(|&seat| chairs.is_bot(seat)) {
            Err(Refusal::OnlyBots)
        } else {
            Ok(ready)
        }
    }
}

impl TableGame for Uno {
    type Move = Move;
    type Event = Event;
    type PublicEvent = PublicEvent;
    type View = View;
    type Refusal = Refusal;

    const OFFER: &'static Offer = &OFFER;

    fn open(setup: Setup) -> Self {
        Self {
            terms: Terms::of(&setup),
            has_tier: *setup.tier != Tier::POINTS,
            chairs: setup.chairs,
            hand_no: HandNo::default(),
            hand: None,
            scores: Scoreboard::default(),
        }
    }

    fn chairs(&self) -> &Chairs {
        &self.chairs
    }

    fn chairs_mut(&mut self) -> &mut Chairs {
        &mut self.chairs
    }

    fn vacate(&mut self, seat: Seat) {
        self.scores.vacate(&self.chairs, seat);
        let Some(hand) = &mut self.hand else { return };
        let Some(ending) = &mut hand.ending else { return };
        ending.winner.take_if(|winner| *winner == seat);
        hand.showing.take_if(|showing| showing.to == seat);
        hand.players.retain(|player| player.seat != seat);
        let cards = hand.piles.take_hand(seat);
        hand.piles.under.extend(cards);
    }

    fn hand_no(&self) -> HandNo {
        self.hand_no
    }

    fn phase(&self) -> &'static str {
        match self.hand.as_ref().map_or(Phase::Handover, Hand::phase) {
            Phase::Play => "play",
            Phase::Drawn => "drawn",
            Phase::Stack => "stack",
            Phase::Handover => "handover",
        }
    }

    fn awaited(&self) -> Option<Seat> {
        self.running().map(|hand| hand.jumper().unwrap_or(hand.turn))
    }

    fn dealt_in(&self, seat: Seat) -> bool {
        self.running().is_some_and(|hand| hand.player(seat).is_some())
    }

    fn in_play(&self) -> Chips {
        self.running().map_or(Chips::ZERO, |hand| hand.pot)
    }

    fn can_deal(&self) -> Result<(), Refusal> {
        self.next_players().map(drop)
    }

    fn deal(&mut self, seed: Seed) -> Result<Vec<Event>, Refusal> {
        self.deal_led_by(self.next_lead(), seed)
    }

    fn sealed_deck(&self) -> Option<Deck> {
        Some(self.terms.rules().sealed_deck())
    }

    fn deal_sealed(&mut self, seed: Seed, client_seed: &ClientSeed) -> Result<Vec<Event>, Refusal> {
        self.deal_as(self.next_lead(), seed, Some(client_seed))
    }

    fn apply(&mut self, seat: Seat, play: &Move) -> Result<Vec<Event>, Refusal> {
        let hand = self.hand.as_mut().ok_or(Refusal::NoHand)?;
        let mut events = hand.apply(seat, *play, &mut self.chairs)?;
        events.extend(self.scores.count(hand, &self.chairs).map(Event::Open));
        Ok(events)
    }

    fn idle_move(&self, seat: Seat) -> Move {
        bot::idle(&self.view(Viewer::Seat(seat)))
    }

    fn bot_move(view: &View, rng: &mut GameRng) -> Move {
        bot::decide(view, rng)
    }

    fn result(&self) -> Option<HandResult> {
        record::result(self)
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
