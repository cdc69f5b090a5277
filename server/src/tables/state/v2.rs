//! A table as stored format 2 lays it out.

use std::time::Duration;

use pete_shared::{
    games::Engine,
    ids::{ChatId, Decision},
    protocol::v1::Status,
    seed::Seed,
    stored_types,
    time::Timestamp,
};

use super::v1::{Answered, Hosting, Person};
use crate::model::{self, PlayerId};

stored_types! {
    pub struct TableState = super::TableState {
        funding: Funding, tier: String, name: Option<String>, private: bool, auto_deal: bool,
        turn: Duration, time_bank: Duration, on_time_bank: Option<PlayerId>, hosting: Hosting,
        next_seed: Seed, status: Status, decision: Decision, deadline: Option<Timestamp>,
        people: Vec<Person>, last_chat: ChatId, answered: Answered, engine: Engine,
    } + { night: None, tournament: None, head_start_ends: None, bots: Default::default() };
    pub enum Funding = model::Funding { Wallet };
}
