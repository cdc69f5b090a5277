//! A table as stored format 5 lays it out.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::Engine,
    ids::{ChatId, Decision, NightId, Seat, TournamentId},
    protocol::{
        self,
        v1::{LeftBecause, Status},
    },
    seed::Seed,
    stored_types,
    table::AskedOptions,
    time::Timestamp,
    tournament::{self, EntryNo},
};

use super::{
    v1::Answered,
    v4::{AtNight, Felt},
};
use crate::model::{self, PlayerId};

stored_types! {
    pub struct TableState = super::TableState {
        funding: Funding, tier: String, name: Option<String>, private: bool, auto_deal: bool,
        turn: Duration, time_bank: Duration, on_time_bank: Option<PlayerId>, hosting: Hosting,
        next_seed: Seed, status: Status, decision: Decision, deadline: Option<Timestamp>,
        people: Vec<Person>, last_chat: ChatId, answered: Answered, engine: Engine,
        night: Option<AtNight>, tournament: Option<AtTournament>,
        head_start_ends: Option<Timestamp>,
    } + { bots: Default::default() };
    enum Funding = model::Funding { Wallet, Night(NightId), Tournament(TournamentId) };
    struct Hosting = super::Hosting {
        appointed: Option<PlayerId>, changes: Option<Changes>, quiet: bool, muted: Vec<PlayerId>,
        barred: Vec<PlayerId>, pause_held_until: Option<Timestamp>,
    };
    struct Changes = protocol::Changes {
        tier: Option<String>, seats: Option<u8>, bots: Option<u8>, turn_seconds: Option<u32>,
        time_bank_seconds: Option<u32>, auto_deal: Option<bool>, rules: Option<AskedOptions>,
    };
    struct Person = super::Person {
        player: PlayerId, name: String, seat: Seat, waiting: bool, checkpoint: Chips,
        leaving: Option<LeftBecause>, idle_at: Timestamp, removed: bool, time_bank: Duration,
        client_seed: Option<ClientSeed>, queued: Chips, absence: Absence, missed_turns: u8,
        banned: bool,
    };
    enum Absence = super::Absence { SatOut, TimedOut, RaisedBlinds, GaveUp, RaisedCost };
    struct AtTournament = super::AtTournament {
        number: u32, felt: Option<Felt>, cue: Cue, big_blind_antes: bool,
        competitors: Vec<Competitor>, has_reported_stop: bool, is_contested: bool,
        shown_until: Timestamp,
    };
    struct Competitor = super::Competitor {
        entry: EntryNo, player: Option<PlayerId>, seat: Seat, stack: Chips,
    };
    struct Cue = tournament::Cue {
        level: u32, blinds: BlindLevel, hold: Option<Hold>, hand_for_hand: bool, final_table: bool,
    };
    struct BlindLevel = protocol::BlindLevel { small: Chips, big: Chips, ante: Chips };
    enum Hold = protocol::Hold { Seating, HandForHand, Break, Paused, Deal, Reentry };
}
