//! A finished hand, as the books keep it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Blind, Made, Move, Position,
    hand::{Hand, Player},
    rules::is_default,
    stakes::Terms,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) terms: Terms,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seated {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub stack: Chips,
    pub pos: Position,
    pub blind: Option<Blind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub runs_twice: bool,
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
            runs_twice: player.runs_twice,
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
            terms: hand.terms,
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
    let (rules, second) = (hand.terms.rules, hand.second_board());
    let made = |board: &[Card]| {
        player.shown.then(|| Some(Made::of(&player.hole, board, rules.hi_lo)?.name())).flatten()
    };
    let collected = hand.bounty.iter().filter(|bounty| bounty.seat == player.seat());
    let paid = hand.bounty.iter().flat_map(|bounty| &bounty.paid);
    let paid: Chips =
        paid.filter(|(seat, _)| *seat == player.seat()).map(|(_, chips)| *chips).sum();
    let outcome = if player.folded {
        "folded"
    } else if awards().next().is_none() {
        "lost"
    } else if awards().all(|award| award.split) {
        "split"
    } else {
        "won"
    };
    let mut details = json!({
        "hand_no": hand_no,
        "seat": player.seat(),
        "pos": player.entrant.pos,
        "cards": *player.hole,
        "board": hand.board(),
        "hand": made(hand.board()),
    });
    if !rules.is_plain() {
        (details["rules"], details["variant"]) = (json!(rules), json!(rules.name()));
    }
    if !second.is_empty() {
        (details["second_board"], details["second_hand"]) = (json!(second), json!(made(&second)));
    }
    Play {
        seat: player.seat(),
        bet: player.total + player.dead + paid,
        winnings: winnings + collected.map(|bounty| bounty.amount).sum(),
        rake: awards().map(|award| award.rake).sum(),
        outcome,
        details,
    }
}
