//! Crash. The room shares one flight at a time, and each player's bet on it is their own round.

mod changes;
mod multiplier;
mod room;
pub(crate) mod v1;

use bincode::{Decode, Encode};
pub use changes::{CashOut, RoomChanges};
pub use multiplier::{BadMultiplier, Multiplier};
pub use room::{BETTING_WINDOW, Flight, FlightNo, FlightPhase, Rider, Room};
use serde::{Deserialize, Serialize};

use super::{HostedRound, Payout, Phase, RoundGame};
use crate::{chips::Chips, stored_as, time::Timestamp};

pub const MAX_BET: Chips = Chips::new(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "CrashStart"))]
pub struct Start {
    pub bet: Chips,
    /// Cash out by itself at this multiplier.
    pub auto: Option<Multiplier>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "CrashMove"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    Cashout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Bet from 1 to {MAX_BET} chips.")]
    Bet,
    #[error("{BadMultiplier}")]
    Target,
    #[error("You can cash out once the multiplier has begun to climb.")]
    TooEarly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    CashedOut,
    Busted,
    /// The flight was interrupted, and the bet came back.
    Returned,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "CrashView"))]
pub struct View {
    pub phase: Phase,
    pub flight: FlightNo,
    pub bet: Chips,
    pub auto: Option<Multiplier>,
    pub takes_off_ms: Timestamp,
    pub ending: Option<Ending>,
    pub cashed_at: Option<Multiplier>,
    pub payout: Chips,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Bet {
    shown: View,
    /// Known from take-off, and never shown from here.
    bust: Option<Multiplier>,
    interrupted: bool,
}

impl Bet {
    pub fn place(
        Start { bet, auto }: Start,
        flight: FlightNo,
        takes_off_ms: Timestamp,
    ) -> Result<Self, Refusal> {
        if bet.is_zero() || bet > MAX_BET {
            return Err(Refusal::Bet);
        }
        if auto.is_some_and(|auto| !(Multiplier::LEAST_TARGET..=Multiplier::MAX).contains(&auto)) {
            return Err(Refusal::Target);
        }
        let (phase, ending, cashed_at, payout) = (Phase::Playing, None, None, Chips::ZERO);
        let shown = View { phase, flight, bet, auto, takes_off_ms, ending, cashed_at, payout };
        Ok(Self { shown, bust: None, interrupted: false })
    }

    pub fn flight(&self) -> FlightNo {
        self.shown.flight
    }

    pub fn take_off(&mut self, bust: Multiplier) {
        self.bust = Some(bust);
    }

    /// Makes the bet due at once.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    /// The multiplier stops at its maximum, which pays whoever is still in.
    fn target(&self) -> Multiplier {
        self.shown.auto.unwrap_or(Multiplier::MAX)
    }

    fn end(&mut self, ending: Ending, cashed_at: Option<Multiplier>) {
        let paid_at = cashed_at.or((ending == Ending::Returned).then_some(Multiplier::ONE));
        let payout = paid_at.map_or(Chips::ZERO, |at| at.of(self.shown.bet));
        self.shown =
            View { phase: Phase::Done, ending: Some(ending), cashed_at, payout, ..self.shown };
    }
}

stored_as!(Bet = 1, 1 => v1::Bet);

impl HostedRound for Bet {
    fn legal(_: &View) -> Vec<&'static str> {
        vec!["cashout"]
    }
}

impl RoundGame for Bet {
    type Start = Start;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    const TITLE: &'static str = "Crash";

    fn stake(&self) -> Chips {
        self.shown.bet
    }

    fn apply(&mut self, Move::Cashout: &Move, now: Timestamp) -> Result<(), Refusal> {
        let reached = Multiplier::after(now.since(self.shown.takes_off_ms));
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.expire();
        } else if self.bust.is_none() || reached < Multiplier::LEAST_TARGET {
            return Err(Refusal::TooEarly);
        } else {
            self.end(Ending::CashedOut, Some(reached));
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Timestamp> {
        if self.interrupted {
            return Some(Timestamp::default());
        }
        Some(self.shown.takes_off_ms + self.target().reached_after().min(self.bust?.busts_after()))
    }

    fn expire(&mut self) {
        match self.bust.filter(|_| !self.interrupted || self.shown.auto.is_some()) {
            Some(bust) if self.target() <= bust => self.end(Ending::CashedOut, Some(self.target())),
            Some(_) => self.end(Ending::Busted, None),
            None => self.end(Ending::Returned, None),
        }
    }

    fn payout(&self) -> Option<Payout> {
        self.shown.ending.map(|_| Payout::unraked(self.shown.payout))
    }

    fn view(&self) -> View {
        self.shown.clone()
    }
}
