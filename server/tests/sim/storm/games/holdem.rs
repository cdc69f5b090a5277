use std::collections::BTreeMap;

use pete_server::model::PlayerId;
use pete_shared::{
    cards::Card,
    fair::{Deck, Sealed},
    games::{
        GameEvent, GameMove, GameView,
        holdem::{self, Holdem, MoveKind, Phase, PublicEvent, Street, View},
    },
    protocol::{Event, Frame, Move, TableMove},
    seed::GameRng,
    table::TableGame,
};
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::cards_in;
use crate::rig::Disk;

pub fn choose(view: &View, rng: &mut GameRng) -> Option<Move> {
    use holdem::Move::{Call, Check, Fold, Raise, Shove};
    if view.stack.is_zero() && view.legal.contains(&MoveKind::Topup) {
        return Some(Move::Table(TableMove::Topup { amount: view.big_blind.times(20) }));
    }
    if view.legal.contains(&MoveKind::Deal) {
        return rng.random_bool(0.6).then_some(Move::Table(TableMove::Deal));
    }
    view.to_act.filter(|seat| Some(*seat) == view.your_seat)?;
    let play = match rng.random_range(0..10) {
        0..4 => Holdem::bot_move(view, rng),
        4..8 if view.can_check => Check,
        4..8 => Call,
        _ => *[Fold, Check, Call, Shove, Raise { to: view.min_raise }].choose(rng).unwrap(),
    };
    Some(Move::Game(GameMove::Holdem(play)))
}

/// A hand's cards, worked out again from its seed and its moves.
struct Truth {
    board: Vec<Card>,
    /// The hands that reached a showdown.
    shown: Vec<Card>,
    own: BTreeMap<PlayerId, Vec<Card>>,
}

impl Truth {
    fn new(record: &Value) -> Self {
        let deck = Sealed::new(Deck::Standard, super::seed(record))
            .deal(&Card::all().collect::<Vec<_>>(), &super::client_seed(record));
        let (players, moves) =
            (record["players"].as_array().unwrap(), record["moves"].as_array().unwrap());
        let stayed = |(player, _): &(&Value, &[Card])| {
            !moves.contains(&json!([player["seat"], {"kind": "fold"}]))
        };
        let mut shown: Vec<Card> = players
            .iter()
            .zip(deck.chunks(2))
            .filter(stayed)
            .flat_map(|(_, hole)| hole)
            .copied()
            .collect();
        if shown.len() == 2 {
            shown.clear();
        }
        Self { board: deck[players.len() * 2..][..5].to_vec(), shown, own: BTreeMap::new() }
    }

    fn allowed(&self, viewer: Option<PlayerId>, street: Street, over: bool) -> Vec<Card> {
        let own = viewer.and_then(|viewer| self.own.get(&viewer)).cloned().unwrap_or_default();
        let shown: &[Card] = if over { &self.shown } else { &[] };
        [&own, &self.board[..[0, 3, 4, 5][street as usize]], shown].concat()
    }
}

fn truths(disk: &Disk) -> BTreeMap<(String, u32), Truth> {
    let hands =
        "SELECT id, hand_no, record FROM hands JOIN tables ON id = table_id WHERE game = 'holdem'";
    let mut truths = BTreeMap::new();
    for (table, hand_no, record) in disk.sql::<(String, u32, String)>(hands) {
        truths.insert((table, hand_no), Truth::new(&record.parse().unwrap()));
    }
    let plays = "SELECT table_id, hand_no, player_id, details -> 'cards' FROM plays WHERE game_type = 'holdem'";
    for (table, hand_no, player, cards) in disk.sql::<(String, u32, i64, String)>(plays) {
        let truth: &mut Truth = truths.get_mut(&(table, hand_no)).unwrap();
        truth.own.insert(PlayerId(player), serde_json::from_str(&cards).unwrap());
    }
    truths
}

pub fn check_secrecy(disk: &Disk, frames: &[&(Option<PlayerId>, Frame)]) -> u64 {
    let (truths, mut checked) = (truths(disk), 0);
    let voided: Vec<(String,)> = disk.sql("SELECT id FROM tables WHERE impound_reason IS NOT NULL");
    for (viewer, frame) in frames {
        let Some(GameView::Holdem(view)) = &frame.view else { continue };
        let table = frame.table.id.to_string();
        let mut check = |hand_no: u32, told: Value| {
            let cards = cards_in(&told);
            let Some(truth) = truths.get(&(table.clone(), hand_no)) else {
                return assert!(
                    cards.is_empty() || voided.contains(&(table.clone(),)),
                    "a hand has no record"
                );
            };
            let allowed = if hand_no == view.hand_no.0 {
                truth.allowed(*viewer, view.street, view.phase == Phase::Handover)
            } else {
                truth.allowed(*viewer, Street::River, true)
            };
            for card in cards {
                assert!(allowed.contains(&card), "{viewer:?} was sent the hidden {card} in {told}");
                checked += 1;
            }
        };
        // A frame that catches up with another process can span several hands.
        let mut hand_no = view.hand_no.0;
        check(hand_no, json!(view));
        for event in frame.events.iter().rev() {
            check(hand_no, json!(event));
            hand_no -= u32::from(matches!(
                event,
                Event::Game(GameEvent::Holdem(PublicEvent::Dealt { .. }))
            ));
        }
    }
    checked
}
