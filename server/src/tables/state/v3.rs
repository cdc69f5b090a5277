//! A table as stored format 3 lays it out.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::Engine,
    ids::{ChatId, Decision, Seat},
    protocol::v1::{Changes, LeftBecause, Status},
    seed::Seed,
    stored_types,
    time::Timestamp,
};

use super::{v1::Answered, v2::Funding};
use crate::model::PlayerId;

stored_types! {
    pub struct TableState = super::TableState {
        funding: Funding, tier: String, name: Option<String>, private: bool, auto_deal: bool,
        turn: Duration, time_bank: Duration, on_time_bank: Option<PlayerId>, hosting: Hosting,
        next_seed: Seed, status: Status, decision: Decision, deadline: Option<Timestamp>,
        people: Vec<Person>, last_chat: ChatId, answered: Answered, engine: Engine,
    } + { night: None, tournament: None, head_start_ends: None, bots: Default::default() };
    pub struct Hosting = super::Hosting {
        appointed: Option<PlayerId>, changes: Option<Changes>, quiet: bool, muted: Vec<PlayerId>,
        barred: Vec<PlayerId>, pause_held_until: Option<Timestamp>,
    };
    pub struct Person = super::Person {
        player: PlayerId, name: String, seat: Seat, waiting: bool, checkpoint: Chips,
        leaving: Option<LeftBecause>, idle_at: Timestamp, removed: bool, time_bank: Duration,
        client_seed: Option<ClientSeed>, queued: Chips, absence: Absence, missed_turns: u8,
        banned: bool,
    };
    pub enum Absence = super::Absence { SatOut, TimedOut, RaisedBlinds, GaveUp };
}
