//! What everyone sees of a blackjack table. Only the hole card and the shoe are hidden, and no
//! field here could hold them. The table's own hands are changed by these same events.

use std::time::Duration;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Drawn, Hand, MoveKind, Outcome, Refusal, ShoeView, rules};
use crate::{
    chips::{BasisPoints, Chips},
    ids::{HandNo, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackPhase"))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Insurance,
    Playing,
    /// Between hands, when bets are placed. The last hand stays on show.
    Handover,
}

/// What lies in front of one chair.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Spot {
    /// On the next hand.
    pub bet: Chips,
    pub hands: Vec<Hand>,
    /// Absent until the seat has answered an offer of insurance.
    pub insurance: Option<Chips>,
    /// What the hand on show paid, with the stakes that came back and after rake.
    pub paid: Option<Chips>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackSeatView"))]
pub struct SeatView {
    pub empty: bool,
    pub name: String,
    pub away: bool,
    /// Without the bet on the next hand.
    pub stack: Chips,
    /// What the hand on show won or lost in all, after rake, once it is paid.
    #[serde(default)]
    pub net: Option<i64>,
    /// What its insurance paid, with the premium that came back.
    #[serde(default)]
    pub insurance_paid: Chips,
    #[serde(flatten)]
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackView"))]
pub struct View {
    pub your_seat: Option<Seat>,
    pub phase: Phase,
    pub hand_no: HandNo,
    pub to_act: Option<Seat>,
    /// Which of that seat's hands is being played.
    pub active_hand: Option<usize>,
    pub dealer: Hand,
    /// Whether the dealer has a card face down.
    pub hole_down: bool,
    pub min_bet: Chips,
    pub max_bet: Chips,
    pub rake_bps: BasisPoints,
    pub stack: Chips,
    pub bought_in: Chips,
    pub rake: Chips,
    pub max_topup: Chips,
    /// The most that a `topup` may add while they are dealt in. It arrives when the hand ends.
    #[serde(default)]
    pub max_queued_topup: Chips,
    /// What is waiting to arrive then.
    #[serde(default)]
    pub queued_topup: Chips,
    pub legal: Vec<MoveKind>,
    pub seats: Vec<SeatView>,
    pub shoe: ShoeView,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackEvent"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// An `amount` of 0 takes the bet back.
    Bet {
        seat: Seat,
        amount: Chips,
    },
    /// The shoe was shuffled, or retired.
    Shoe(ShoeView),
    /// These seats' bets are in play, and any other comes back.
    Dealt {
        hand_no: HandNo,
        seats: Vec<Seat>,
    },
    Card {
        seat: Seat,
        hand: usize,
        drawn: Drawn,
    },
    DealerCard {
        drawn: Drawn,
    },
    HoleDealt,
    HoleShown {
        drawn: Drawn,
    },
    /// An `amount` of 0 declines.
    Insured {
        seat: Seat,
        amount: Chips,
    },
    Acted {
        seat: Seat,
        hand: usize,
        act: MoveKind,
    },
    Paid {
        seat: Seat,
        outcomes: Vec<Outcome>,
        staked: Chips,
        paid: Chips,
        rake: Chips,
        /// What insurance brought to `paid`, before rake.
        #[serde(default)]
        insurance: Chips,
    },
    Ended,
}

impl Event {
    pub(super) fn playing_time(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Bet { .. } | Self::Shoe(_) | Self::Dealt { .. } | Self::Ended => 0,
            Self::Card { .. } | Self::HoleDealt | Self::Acted { .. } => 280,
            Self::Insured { .. } | Self::Paid { .. } => 400,
            Self::DealerCard { .. } | Self::HoleShown { .. } => 550,
        })
    }
}

impl Spot {
    /// Everything that the seat put on the hand on show.
    pub fn staked(&self) -> Chips {
        self.hands.iter().map(|hand| hand.bet).chain(self.insurance).sum()
    }

    pub(super) fn net(&self) -> Option<i64> {
        self.paid.map(|paid| paid.signed() - self.staked().signed())
    }

    pub(super) fn in_play(&self) -> Chips {
        if self.paid.is_none() { self.staked() } else { Chips::ZERO }
    }

    pub(super) fn advance(&mut self, own: Seat, event: &Event) {
        match *event {
            Event::Bet { seat, amount } if seat == own => self.bet = amount,
            Event::Dealt { ref seats, .. } => {
                let hand = seats.contains(&own).then(|| Hand { bet: self.bet, ..Hand::default() });
                *self = Self { hands: hand.into_iter().collect(), ..Self::default() };
            }
            Event::Card { seat, hand, drawn } if seat == own => {
                self.hands.get_mut(hand).into_iter().for_each(|hand| hand.add(drawn));
            }
            Event::Insured { seat, amount } if seat == own => self.insurance = Some(amount),
            Event::Acted { seat, hand, act } if seat == own => self.act(hand, act),
            Event::Paid { seat, ref outcomes, paid, .. } if seat == own => {
                self.hands
                    .iter_mut()
                    .zip(outcomes)
                    .for_each(|(hand, outcome)| hand.outcome = Some(*outcome));
                self.paid = Some(paid);
            }
            _ => {}
        }
    }

    fn act(&mut self, which: usize, act: MoveKind) {
        let Some(hand) = self.hands.get_mut(which) else { return };
        hand.closed = !matches!(act, MoveKind::Hit | MoveKind::Split);
        match act {
            MoveKind::Double => hand.bet = hand.bet.times(2),
            MoveKind::Surrender => hand.outcome = Some(Outcome::Surrendered),
            MoveKind::Split => {
                hand.split = true;
                let (cards, places) = (
                    hand.cards.pop().into_iter().collect(),
                    hand.places.pop().into_iter().collect(),
                );
                let other = Hand { cards, places, ..*hand };
                self.hands.insert(which + 1, other);
            }
            _ => {}
        }
    }
}

impl Hand {
    /// Moves the dealer's hand on.
    pub(super) fn advance(&mut self, event: &Event) {
        match event {
            Event::Dealt { .. } => *self = Self::default(),
            Event::DealerCard { drawn } | Event::HoleShown { drawn } => self.add(*drawn),
            _ => {}
        }
    }
}

impl View {
    pub fn own(&self) -> Option<&SeatView> {
        self.seats.get(self.your_seat?.index())
    }

    /// Whether the viewer's stack and the table's limits allow a bet of this size.
    pub fn check_bet(&self, amount: Chips) -> Result<(), Refusal> {
        let placed = self.own().map_or(Chips::ZERO, |own| own.spot.bet);
        rules::check_bet(amount, (self.min_bet, self.max_bet), placed, self.stack + placed)
    }

    pub(super) fn advance(&mut self, event: &Event) {
        self.dealer.advance(event);
        for (seat, view) in Seat::all().zip(&mut self.seats) {
            let out = |spot: &Spot| spot.bet + spot.in_play();
            let before = out(&view.spot);
            view.spot.advance(seat, event);
            view.stack = match *event {
                Event::Paid { seat: to, paid, .. } if to == seat => view.stack + paid,
                _ => (view.stack + before).above(out(&view.spot)),
            };
            view.net = view.spot.net();
            view.insurance_paid = match *event {
                Event::Paid { seat: to, insurance, .. } if to == seat => insurance,
                Event::Dealt { .. } => Chips::ZERO,
                _ => view.insurance_paid,
            };
        }
        match *event {
            Event::Shoe(ref shoe) => self.shoe = shoe.clone(),
            Event::Dealt { hand_no, .. } => (self.hand_no, self.phase) = (hand_no, Phase::Playing),
            Event::Card { .. } | Event::DealerCard { .. } | Event::HoleDealt => {
                self.shoe.drawn = self.shoe.drawn.saturating_add(1);
                self.hole_down |= *event == Event::HoleDealt;
            }
            Event::HoleShown { .. } => self.hole_down = false,
            Event::Insured { .. } => self.phase = Phase::Playing,
            Event::Paid { seat, rake, .. } if Some(seat) == self.your_seat => self.rake += rake,
            Event::Ended => self.phase = Phase::Handover,
            _ => {}
        }
        self.stack = self.own().map_or(Chips::ZERO, |own| own.stack);
        (self.to_act, self.active_hand, self.max_topup) = (None, None, Chips::ZERO);
        self.legal.clear();
    }
}
