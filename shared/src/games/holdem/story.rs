//! What happened in a finished hand, and what one viewer is told of it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Event, Holdem, PublicEvent, View, stakes::Stakes};
use crate::{
    chips::{BasisPoints, Chips},
    fair::{ClientSeed, Deck, PastDeal},
    ids::Seat,
    seed::Seed,
    table::{Blinds, BuyIn, Chairs, TableGame, Viewer},
};

/// It has no `Debug`, so that no log line can print a folded hand.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Story {
    small_blind: Chips,
    big_blind: Chips,
    seats: u8,
    /// Each with their name, and whether they were a bot.
    players: Vec<(Seat, String, bool)>,
    /// From the deal to the hand's end.
    events: Vec<Event>,
    pub(super) deal: Option<PastDeal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Retelling {
    /// The table just before the deal, with only those who were dealt in.
    pub view: View,
    pub events: Vec<PublicEvent>,
}

impl Story {
    /// `players` are in seat order. `seeds` are those of a sealed deck.
    pub(super) fn new(
        Blinds { small, big }: Blinds,
        seats: u8,
        players: Vec<(Seat, String, bool)>,
        events: Vec<Event>,
        seeds: Option<(Seed, ClientSeed)>,
    ) -> Self {
        let deal = seeds.map(|(seed, client_seed)| PastDeal {
            deck: Deck::Standard,
            seed,
            client_seed,
            turned_up: None,
            places: owners(&events).into_iter().enumerate().collect(),
        });
        Self { small_blind: small, big_blind: big, seats, players, events, deal }
    }

    /// `shown` are the seats that chose to show their cards afterwards.
    pub fn retell(&self, viewer: Viewer, shown: &[Seat]) -> Option<Retelling> {
        let Self { small_blind, big_blind, .. } = *self;
        let Event::Dealt { hand_no, players: dealt, .. } = self.events.first()? else {
            return None;
        };
        let dealt_to = |seat: Seat| dealt.iter().find(|(entrant, _)| entrant.seat == seat);
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        for (seat, name, bot) in &self.players {
            chairs.recall(*seat, name.clone(), *bot, dealt_to(*seat)?.0.stack);
        }
        let stakes = Stakes { small_blind, big_blind, rake: BasisPoints::default() };
        let view = Holdem::recalled(stakes, chairs, *hand_no).view(viewer);
        let mut events: Vec<PublicEvent> =
            self.events.iter().map(|event| event.told_to(viewer)).collect();
        for &seat in shown {
            events.push(PublicEvent::Shown { seat, cards: dealt_to(seat)?.1.to_vec() });
        }
        Some(Retelling { view: View { legal: Vec::new(), ..view }, events })
    }
}

/// Whose secret each card of the deal stayed: the hole cards in seat order, and then the board.
fn owners(events: &[Event]) -> Vec<Option<Seat>> {
    let mut owners: Vec<Option<Seat>> = Vec::new();
    for event in events {
        match event {
            Event::Dealt { players, .. } => {
                owners.extend(players.iter().flat_map(|(who, hole)| hole.map(|_| Some(who.seat))));
                owners.sort_unstable();
            }
            Event::Open(PublicEvent::Board { cards, .. }) => {
                owners.extend(cards.iter().map(|_| None))
            }
            Event::Open(PublicEvent::Shown { seat, .. }) => {
                owners
                    .iter_mut()
                    .filter(|owner| **owner == Some(*seat))
                    .for_each(|owner| *owner = None);
            }
            Event::Open(_) => {}
        }
    }
    owners
}
