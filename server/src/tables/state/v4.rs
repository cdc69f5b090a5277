//! A table as stored format 4 lays it out.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    games::Engine,
    ids::{ChatId, Decision, NightId},
    protocol::{self, v1::Status},
    seed::Seed,
    stored_types, table,
    time::Timestamp,
};

use super::{
    v1::Answered,
    v3::{Hosting, Person},
};
use crate::model::{self, PlayerId};

stored_types! {
    pub struct TableState = super::TableState {
        funding: Funding, tier: String, name: Option<String>, private: bool, auto_deal: bool,
        turn: Duration, time_bank: Duration, on_time_bank: Option<PlayerId>, hosting: Hosting,
        next_seed: Seed, status: Status, decision: Decision, deadline: Option<Timestamp>,
        people: Vec<Person>, last_chat: ChatId, answered: Answered, engine: Engine,
        night: Option<AtNight>,
    } + { tournament: None, head_start_ends: None, bots: Default::default() };
    enum Funding = model::Funding { Wallet, Night(NightId) };
    pub struct AtNight = super::AtNight {
        number: u8, brief: Brief, broke: Vec<Broke>, chair_wanted_by: Option<Timestamp>,
    };
    struct Brief = super::Brief {
        felt: Option<Felt>, hosts: Vec<PlayerId>, started: bool, paused: bool, ending: bool,
        approve: bool, buy_in: BuyIn, others_wait: bool, moving: Vec<PlayerId>,
        rebuying: Vec<PlayerId>, quiet: bool, muted: Vec<PlayerId>, barred: Vec<PlayerId>,
    };
    struct Broke = super::Broke { player: PlayerId, hands: u8 };
    struct BuyIn = table::BuyIn { min: Chips, max: Chips };
    pub enum Felt = protocol::Felt { Green, Blue, Red, Purple, Teal, Charcoal };
}
