//! A table as stored format 1 lays it out. Its game's state had no number of its own.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::v1::Engine,
    ids::{ChatId, Decision, Seat},
    protocol::v1::{Changes, LeftBecause, Status},
    seed::Seed,
    stored_types,
    time::Timestamp,
};

use super::Absence;
use crate::model::{Funding, PlayerId};

stored_types! {
    pub struct TableState = super::TableState {
        tier: String, name: Option<String>, private: bool, auto_deal: bool, turn: Duration,
        time_bank: Duration, on_time_bank: Option<PlayerId>, hosting: Hosting, next_seed: Seed,
        status: Status, decision: Decision, deadline: Option<Timestamp>, people: Vec<Person>,
        last_chat: ChatId, answered: Answered, engine: Engine,
    } + { funding: Funding::Wallet, night: None, tournament: None, head_start_ends: None, bots: Default::default() };
    pub struct Hosting = super::Hosting {
        appointed: Option<PlayerId>, changes: Option<Changes>, quiet: bool, muted: Vec<PlayerId>,
        barred: Vec<PlayerId>,
    } + { pause_held_until: None };
    pub struct Person = super::Person {
        player: PlayerId, name: String, seat: Seat, waiting: bool, checkpoint: Chips,
        leaving: Option<LeftBecause>, idle_at: Timestamp, removed: bool, time_bank: Duration,
        client_seed: Option<ClientSeed>,
    } + { queued: Chips::ZERO, absence: Absence::SatOut, missed_turns: 0, banned: false };
    pub struct Answered = super::Answered { answers: Vec<Answer> };
    struct Answer = super::answered::Answer { player: PlayerId, id: [u8; 6], body: [u8; 3] };
}
