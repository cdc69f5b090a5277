//! Blackjack as a table game.

use std::{cmp::Ordering, time::Duration};

use bincode::{Decode, Encode};
use serde_json::json;

use super::{
    Drawn, Event, Hand, Move, MoveKind, Phase, Refusal, SeatView, Spot, View,
    play::Dealer,
    rules::{self, OFFER},
    shoe::Shoe,
    strategy,
};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    ids::{HandNo, Seat},
    seed::{GameRng, Seed},
    table::{Chairs, HandResult, Offer, Play, Setup, TableGame, Viewer},
};

#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub(super) struct Turn {
    pub seat: Seat,
    /// `None` while the question is insurance.
    pub hand: Option<usize>,
}

/// It has no `Debug`, so that its shoe cannot reach a log.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Blackjack {
    pub(super) chairs: Chairs,
    pub(super) limits: (Chips, Chips),
    pub(super) rake: BasisPoints,
    pub(super) shoe: Shoe,
    /// Each seat's, from its latest bet.
    pub(super) client_seeds: Vec<ClientSeed>,
    pub(super) hand_no: HandNo,
    pub(super) spots: Vec<Spot>,
    pub(super) dealer: Hand,
    pub(super) hole: Option<Drawn>,
    pub(super) turn: Option<Turn>,
    /// The seeds of the shoe that the hand on show came from, and its moves.
    pub(super) dealt_from: Option<(Seed, ClientSeed)>,
    pub(super) moves: Vec<(Seat, Move)>,
}

impl Blackjack {
    /// Makes these the next cards out of the shoe: one to each bettor, the dealer's up card, one
    /// more to each, the hole card, and then the draws.
    pub fn stack_shoe(&mut self, cards: &[Card]) {
        self.shoe.stack(cards);
    }

    fn stage(&self) -> Phase {
        match self.turn {
            None => Phase::Handover,
            Some(Turn { hand: None, .. }) => Phase::Insurance,
            Some(_) => Phase::Playing,
        }
    }

    fn play_of(&self, seat: Seat, spot: &Spot) -> Option<Play> {
        let (bet, winnings) = (spot.staked(), spot.paid?);
        Some(Play {
            seat,
            bet,
            winnings,
            rake: spot.returns(&self.dealer).0.above(winnings),
            outcome: match winnings.cmp(&bet) {
                Ordering::Less => "lost",
                Ordering::Equal => "push",
                Ordering::Greater => "won",
            },
            details: json!({"hands": spot.hands, "insurance": spot.insurance, "dealer": self.dealer.cards}),
        })
    }
}

impl TableGame for Blackjack {
    type Move = Move;
    type Event = Event;
    type PublicEvent = Event;
    type View = View;
    type Refusal = Refusal;

    const OFFER: &'static Offer = &OFFER;
    /// It runs from the first bet, and the others have theirs to choose.
    const DEAL_PAUSE: Duration = Duration::from_secs(12);

    fn open(Setup { tier, chairs, rake, seed, .. }: Setup) -> Self {
        Self {
            limits: rules::limits(tier),
            rake,
            shoe: Shoe::new(seed),
            client_seeds: vec![ClientSeed::default(); chairs.count()],
            hand_no: HandNo::default(),
            spots: vec![Spot::default(); chairs.count()],
            dealer: Hand::default(),
            hole: None,
            turn: None,
            dealt_from: None,
            moves: Vec::new(),
            chairs,
        }
    }

    fn chairs(&self) -> &Chairs {
        &self.chairs
    }

    fn chairs_mut(&mut self) -> &mut Chairs {
        &mut self.chairs
    }

    fn vacate(&mut self, seat: Seat) {
        self.spots.get_mut(seat.index()).map(std::mem::take);
        // The last person to leave is owed the seed of the shoe that they played.
        if self.chairs.occupied().map(|(occupied, _)| occupied).eq([seat]) {
            self.shoe.retire();
        }
    }

    fn resize(&mut self, seats: usize) {
        self.chairs.resize(seats);
        self.spots.resize(self.chairs.count(), Spot::default());
        self.client_seeds.resize(self.chairs.count(), ClientSeed::default());
    }

    fn hand_no(&self) -> HandNo {
        self.hand_no
    }

    fn phase(&self) -> &'static str {
        match self.stage() {
            Phase::Insurance => "insurance",
            Phase::Playing => "playing",
            Phase::Handover => "handover",
        }
    }

    fn awaited(&self) -> Option<Seat> {
        self.turn.map(|turn| turn.seat)
    }

    fn dealt_in(&self, seat: Seat) -> bool {
        self.turn.is_some()
            && self.spots.get(seat.index()).is_some_and(|spot| !spot.hands.is_empty())
    }

    fn in_play(&self) -> Chips {
        self.spots.iter().map(Spot::in_play).sum()
    }

    fn can_deal(&self) -> Result<(), Refusal> {
        self.chairs.may_deal()?;
        match self.turn {
            Some(_) => Err(Refusal::HandRunning),
            None => self.bettors().next().map(drop).ok_or(Refusal::NoBets),
        }
    }

    fn deal(&mut self, seed: Seed) -> Result<Vec<Event>, Refusal> {
        self.can_deal()?;
        let mut dealer = Dealer { table: self, events: Vec::with_capacity(12) };
        dealer.deal(seed);
        Ok(dealer.events)
    }

    fn apply(&mut self, seat: Seat, play: &Move) -> Result<Vec<Event>, Refusal> {
        let mut dealer = Dealer { table: self, events: Vec::new() };
        dealer.play(seat, play)?;
        Ok(dealer.events)
    }

    fn idle_move(&self, _: Seat) -> Move {
        if self.stage() == Phase::Insurance { Move::Insure { take: false } } else { Move::Stand }
    }

    /// No bot sits at blackjack. This is basic strategy.
    fn bot_move(view: &View, _: &mut GameRng) -> Move {
        let hand =
            view.own().zip(view.active_hand).and_then(|(own, hand)| own.spot.hands.get(hand));
        strategy::basic(hand, &view.dealer, |kind| view.legal.contains(&kind))
    }

    fn result(&self) -> Option<HandResult> {
        let (seed, client_seed) = self.dealt_from.as_ref().filter(|_| self.turn.is_none())?;
        Some(HandResult {
            plays: self.spots().filter_map(|(seat, spot)| self.play_of(seat, spot)).collect(),
            record: json!({
                "seed": seed.to_hex(),
                "client_seed": client_seed,
                "spots": self.spots,
                "dealer": self.dealer,
                "moves": self.moves,
            }),
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        use MoveKind::{Bet, Deal, Double, Hit, Insure, Split, Stand, Surrender};
        let your_seat = viewer.seat();
        let own = your_seat.and_then(|seat| self.chairs.get(seat));
        let seat_view = |(seat, spot): (Seat, &Spot)| SeatView {
            empty: self.chairs.get(seat).is_none(),
            name: self.chairs.get(seat).map(|who| who.name.clone()).unwrap_or_default(),
            away: self.chairs.is_away(seat),
            stack: self.chairs.stack(seat).above(spot.bet),
            net: spot.net(),
            insurance_paid: spot.paid.map_or(Chips::ZERO, |_| spot.insurance_returns(&self.dealer)),
            spot: spot.clone(),
        };
        let seats: Vec<SeatView> = self.spots().map(seat_view).collect();
        let between_hands = your_seat.filter(|seat| !self.dealt_in(*seat));
        let max_topup = between_hands.map_or(Chips::ZERO, |seat| self.chairs.max_top_up(seat));
        let mut legal = vec![Deal, Bet, Insure, Hit, Stand, Double, Split, Surrender];
        legal.retain(|kind| your_seat.is_some_and(|seat| self.allows(seat, *kind).is_ok()));
        legal.extend((!max_topup.is_zero()).then_some(MoveKind::Topup));
        View {
            your_seat,
            phase: self.stage(),
            hand_no: self.hand_no,
            to_act: self.awaited(),
            active_hand: self.turn.and_then(|turn| turn.hand),
            dealer: self.dealer.clone(),
            hole_down: self.hole.is_some(),
            min_bet: self.limits.0,
            max_bet: self.limits.1,
            rake_bps: self.rake,
            stack: your_seat
                .and_then(|seat| seats.get(seat.index()))
                .map_or(Chips::ZERO, |own| own.stack),
            bought_in: own.map_or(Chips::ZERO, |own| own.bought_in),
            rake: own.map_or(Chips::ZERO, |own| own.rake),
            max_topup,
            max_queued_topup: Chips::ZERO,
            queued_topup: Chips::ZERO,
            legal,
            seats,
            shoe: self.shoe.view(),
        }
    }

    fn redact(event: &Event, _: Viewer) -> Event {
        event.clone()
    }

    fn advance(view: &mut View, event: &Event) {
        view.advance(event);
    }

    fn playing_time(event: &Event) -> Duration {
        event.playing_time()
    }
}
