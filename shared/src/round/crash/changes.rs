//! What has changed in the room, which with a crowd is far less than the room.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Flight, FlightNo, Multiplier, Room};
use crate::fair::{ClientSeed, Proof};

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RoomChanges {
    /// Those that are new or have changed, oldest first. Each lists only its new riders, and has
    /// an empty `client_seed` if that is as it was.
    pub flights: Vec<Flight>,
    /// Of riders who were already listed.
    pub cash_outs: Vec<CashOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct CashOut {
    pub flight: FlightNo,
    /// The rider's place in the flight's list, from 0.
    pub place: u32,
    pub cashed_at: Option<Multiplier>,
}

impl Flight {
    /// `None` if nothing is new but cash-outs.
    fn news_since(&self, old: &Self) -> Option<Self> {
        let Self { number, phase, takes_off_ms, bust, ref proof, ref riders } = *self;
        let riders = riders.get(old.riders.len()..).unwrap_or_default().to_vec();
        let is_same = (phase, takes_off_ms, bust, proof)
            == (old.phase, old.takes_off_ms, old.bust, &old.proof);
        (!is_same || !riders.is_empty()).then(|| {
            let mut proof: Proof = proof.clone();
            if proof.client_seed == old.proof.client_seed {
                proof.client_seed = ClientSeed::default();
            }
            Self { number, phase, takes_off_ms, bust, proof, riders }
        })
    }

    fn add(&mut self, mut news: Self) {
        self.riders.append(&mut news.riders);
        std::mem::swap(&mut self.riders, &mut news.riders);
        if news.proof.client_seed.0.is_empty() {
            std::mem::swap(&mut self.proof.client_seed, &mut news.proof.client_seed);
        }
        *self = news;
    }
}

impl Room {
    /// `before` is the same room at any earlier time.
    pub fn changes_since(&self, before: &Self) -> RoomChanges {
        let mut changes = RoomChanges::default();
        for flight in self.flights.iter().rev() {
            let Some(old) = before.flights.iter().find(|old| old.number == flight.number) else {
                changes.flights.push(flight.clone());
                continue;
            };
            changes.flights.extend(flight.news_since(old));
            for (place, (was, rider)) in (0..).zip(old.riders.iter().zip(&flight.riders)) {
                let cash_out = CashOut { flight: flight.number, place, cashed_at: rider.cashed_at };
                changes.cash_outs.extend((was.cashed_at != rider.cashed_at).then_some(cash_out));
            }
        }
        changes
    }

    pub fn apply(&mut self, RoomChanges { flights, cash_outs }: RoomChanges) {
        for news in flights {
            match self.flight_mut(news.number) {
                Some(known) => known.add(news),
                None => self.flights.insert(0, news),
            }
        }
        for CashOut { flight, place, cashed_at } in cash_outs {
            let flight = self.flight_mut(flight);
            if let Some(rider) = flight.and_then(|flight| flight.riders.get_mut(place as usize)) {
                rider.cashed_at = cashed_at;
            }
        }
        self.flights.truncate(Self::FLIGHTS_SHOWN.into());
        let older = self.flights.iter_mut().skip(Self::FLIGHTS_WITH_RIDERS);
        older.for_each(|flight| flight.riders.clear());
    }

    fn flight_mut(&mut self, number: FlightNo) -> Option<&mut Flight> {
        self.flights.iter_mut().find(|flight| flight.number == number)
    }
}
