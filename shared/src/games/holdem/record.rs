//! A finished hand, as the books keep it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    BestFive, Blind, Move, Position,
    hand::{Hand, Player},
};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::{ClientSeed, Deck, Sealed},
    ids::{HandNo, Seat},
    seed::Seed,
    table::{Chairs, HandResult, Play},
};

/// All that is needed to play a hand again. Its seed gives away every card.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub(super) seed: Option<String>,
    pub(super) client_seed: Option<ClientSeed>,
    pub(super) small_blind: Chips,
    pub(super) big_blind: Chips,
    pub(super) rake_bps: BasisPoints,
    pub(super) seats: u8,
    pub(super) button: Seat,
    /// In seat order.
    pub(super) players: Vec<Seated>,
    pub(super) moves: Vec<(Seat, Move)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seated {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub stack: Chips,
    pub pos: Position,
    pub blind: Option<Blind>,
}

pub(super) fn sealed_cards(seed: Seed, client_seed: &ClientSeed) -> Vec<Card> {
    Sealed::new(Deck::Standard, seed).deal(&Card::all().collect::<Vec<_>>(), client_seed)
}

impl Record {
    pub(super) fn of(hand: &Hand, chairs: &Chairs) -> Self {
        let seated = |player: &Player| Seated {
            seat: player.seat(),
            name: chairs.get(player.seat()).map(|who| who.name.clone()).unwrap_or_default(),
            bot: chairs.is_bot(player.seat()),
            stack: player.entrant.stack,
            pos: player.entrant.pos,
            blind: player.blind,
        };
        let mut players: Vec<Seated> = hand.players.iter().map(seated).collect();
        players.sort_by_key(|player| player.seat);
        Self {
            seed: hand.seed.map(Seed::to_hex),
            client_seed: hand.client_seed.clone(),
            small_blind: hand.stakes.small_blind,
            big_blind: hand.stakes.big_blind,
            rake_bps: hand.stakes.rake,
            seats: chairs.count().try_into().unwrap_or(u8::MAX),
            button: hand.button,
            players,
            moves: hand.moves.clone(),
        }
    }
}

pub(super) fn result(hand_no: HandNo, hand: &Hand, chairs: &Chairs) -> HandResult {
    let record = Record::of(hand, chairs);
    let people = record.players.iter().filter(|who| chairs.is_person(who.seat));
    let people = people.filter_map(|who| hand.player(who.seat));
    HandResult {
        plays: people.map(|player| play(hand_no, hand, player)).collect(),
        record: json!(record),
    }
}

fn play(hand_no: HandNo, hand: &Hand, player: &Player) -> Play {
    let awards = || hand.awards_to(player.seat());
    let winnings: Chips = awards().map(|award| award.amount).sum();
    let best = BestFive::of(&[&player.hole, hand.board()].concat()).filter(|_| player.shown);
    let outcome = if player.folded {
        "folded"
    } else if awards().next().is_none() {
        "lost"
    } else if awards().all(|award| award.split) {
        "split"
    } else {
        "won"
    };
    Play {
        seat: player.seat(),
        bet: player.total,
        winnings,
        rake: awards().map(|award| award.rake).sum(),
        outcome,
        details: json!({
            "hand_no": hand_no,
            "seat": player.seat(),
            "pos": player.entrant.pos,
            "cards": player.hole,
            "board": hand.board(),
            "hand": best.map(|best| best.name()),
        }),
    }
}
