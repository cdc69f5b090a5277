//! Crash as `pete.v1.bincode` and stored format 1 lay it out.

use super::{FlightNo, Multiplier};
use crate::{
    chips::Chips,
    fair::v1::Proof,
    released::{Known, wire_types},
    round::v1_common::Phase,
    stored_types,
    time::Timestamp,
    unchanging,
};

unchanging!(FlightNo, Multiplier);

wire_types! {
    pub struct Start = super::Start { bet: Chips, auto: Option<Multiplier> };
    pub enum Move = super::Move { Cashout };
    pub enum Ending = super::Ending { CashedOut, Busted, Returned };
    pub struct View = super::View {
        phase: Phase, flight: FlightNo, bet: Chips, auto: Option<Multiplier>,
        takes_off_ms: Timestamp, ending: Option<Ending>, cashed_at: Option<Multiplier>,
        payout: Chips,
    };
    pub enum FlightPhase = super::FlightPhase { Waiting, Betting, Climbing, Busted, Interrupted };
    pub struct Rider = super::Rider { name: String, bet: Chips, cashed_at: Option<Multiplier> };
    pub struct Flight = super::Flight {
        number: FlightNo, phase: FlightPhase, takes_off_ms: Option<Timestamp>,
        bust: Option<Multiplier>, proof: Proof, riders: Vec<Rider>,
    };
    pub struct Room = super::Room { flights: Known<Flight> };
}

stored_types! {
    pub struct Bet = super::Bet { shown: View, bust: Option<Multiplier>, interrupted: bool };
}
