//! What happened in a finished hand, and what one viewer is told of it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{
    Event, Holdem, PublicEvent, Rabbit, View,
    places::owners,
    stakes::{Stakes, Terms},
};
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
    pub(super) small_blind: Chips,
    pub(super) big_blind: Chips,
    pub(super) seats: u8,
    /// Each with their name, and whether they were a bot.
    pub(super) players: Vec<(Seat, String, bool)>,
    /// From the deal to the hand's end.
    pub(super) events: Vec<Event>,
    pub(super) deal: Option<PastDeal>,
    pub(super) terms: Terms,
    /// What a rabbit would show. Nobody is told it until one is asked for.
    pub(super) rest: Option<Rabbit>,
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
            places: owners(&events),
        });
        let (terms, rest) = Default::default();
        Self { small_blind: small, big_blind: big, seats, players, events, deal, terms, rest }
    }

    /// Adds the rabbit to what everyone saw.
    pub(super) fn show_rest(&mut self) {
        self.events.extend(self.rest.take().map(|rest| Event::Open(PublicEvent::Rabbit(rest))));
        if let Some(deal) = &mut self.deal {
            deal.places = owners(&self.events);
        }
    }

    /// `shown` are the seats that chose to show their cards afterwards.
    pub fn retell(&self, viewer: Viewer, shown: &[Seat]) -> Option<Retelling> {
        let Self { small_blind, big_blind, .. } = *self;
        let dealt = self.events.first()?;
        let (Event::Dealt { hand_no, .. } | Event::DealtOmaha { hand_no, .. }) = dealt else {
            return None;
        };
        let dealt_to = |seat: Seat| dealt.holes().find(|(entrant, _)| entrant.seat == seat);
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        for (seat, name, bot) in &self.players {
            chairs.recall(*seat, name.clone(), *bot, dealt_to(*seat)?.0.stack);
        }
        let stakes = Stakes { small_blind, big_blind, rake: BasisPoints::default() };
        let table = Holdem::recalled(stakes, chairs, *hand_no);
        let view = Holdem { rules: self.terms.table_rules(), ..table }.view(viewer);
        let mut events: Vec<PublicEvent> =
            self.events.iter().map(|event| event.told_to(viewer)).collect();
        for &seat in shown {
            events.push(PublicEvent::Shown { seat, cards: dealt_to(seat)?.1.to_vec() });
        }
        Some(Retelling {
            view: View { legal: Vec::new(), hand_rules: self.terms.rules, ..view },
            events,
        })
    }
}
