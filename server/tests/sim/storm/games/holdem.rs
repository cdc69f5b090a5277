use std::collections::BTreeMap;

use pete_server::model::PlayerId;
use pete_shared::{
    cards::Card,
    fair::{Deck, Sealed},
    games::{
        Game, GameView,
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

pub fn choose(game: Game, view: &View, rng: &mut GameRng) -> Option<Move> {
    use holdem::Move::{Call, Check, Fold, Rabbit, Raise, RunTwice, Shove, Straddle};
    let (on, lists) = (rng.random_bool(0.8), |kind| view.legal.contains(&kind));
    let aside = match rng.random_range(0..12) {
        0..6 if lists(MoveKind::Rabbit) => Some(Rabbit),
        6 if lists(MoveKind::Straddle) => Some(Straddle { on }),
        7 if lists(MoveKind::RunTwice) => Some(RunTwice { on }),
        _ => None,
    };
    if let Some(aside) = aside {
        return Some(Move::Game(game.poker_move(aside)));
    }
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
    Some(Move::Game(game.poker_move(play)))
}

/// A hand's cards, worked out again from its seed and its moves.
struct Truth {
    /// Those that are turned up street by street.
    boards: Vec<Vec<Card>>,
    /// What its end may show: hands at a showdown or with seven-deuce, a second run, a rabbit.
    shown: Vec<Card>,
    own: BTreeMap<PlayerId, Vec<Card>>,
}

impl Truth {
    fn new(record: &Value, rabbit: bool) -> Self {
        let deck = Sealed::new(Deck::Standard, super::seed(record))
            .deal(&Card::all().collect::<Vec<_>>(), &super::client_seed(record));
        let (players, moves) =
            (record["players"].as_array().unwrap(), record["moves"].as_array().unwrap());
        let terms = &record["terms"];
        let each = match terms["rules"]["game"].as_str() {
            Some("omaha") => 4,
            Some("omaha5") => 5,
            _ => 2,
        };
        let stayed = |(player, _): &(&Value, &[Card])| {
            !moves.contains(&json!([player["seat"], {"kind": "fold"}]))
        };
        let stayers: Vec<_> = players.iter().zip(deck.chunks(each)).filter(stayed).collect();
        let mut shown: Vec<Card> = stayers.iter().flat_map(|(_, hole)| *hole).copied().collect();
        let holds = |rank: char| shown.iter().any(|card| card.rank().letter() == rank);
        let has_bounty = terms["seven_deuce"].as_u64() > Some(0) && holds('7') && holds('2');
        if stayers.len() == 1 && !has_bounty {
            shown.clear();
        }
        let mut rest = deck[players.len() * each..].chunks(5).map(<[Card]>::to_vec);
        let boards: Vec<_> =
            rest.by_ref().take(if terms["rules"]["boards"] == 2 { 2 } else { 1 }).collect();
        let agreed = stayers.len() > 1 && stayers.iter().all(|(who, _)| who["runs_twice"] == true);
        shown.extend(rest.next().filter(|_| agreed && boards.len() == 1).unwrap_or_default());
        shown.extend(boards.iter().flatten().filter(|_| rabbit));
        Self { boards, shown, own: BTreeMap::new() }
    }

    fn allowed(&self, viewer: Option<PlayerId>, street: Street, over: bool) -> Vec<Card> {
        let mut allowed =
            viewer.and_then(|viewer| self.own.get(&viewer)).cloned().unwrap_or_default();
        allowed
            .extend(self.boards.iter().flat_map(|board| &board[..[0, 3, 4, 5][street as usize]]));
        allowed.extend(self.shown.iter().filter(|_| over));
        allowed
    }
}

fn truths(game: Game, disk: &Disk) -> BTreeMap<(String, u32), Truth> {
    let game = game.key();
    let hands = &format!(
        "SELECT id, hand_no, record, rabbit FROM hands JOIN tables ON id = table_id WHERE game = '{game}'"
    );
    let mut truths = BTreeMap::new();
    for (table, hand_no, record, rabbit) in disk.sql::<(String, u32, String, bool)>(hands) {
        truths.insert((table, hand_no), Truth::new(&record.parse().unwrap(), rabbit));
    }
    let plays = &format!(
        "SELECT table_id, hand_no, player_id, details -> 'cards' FROM plays WHERE game_type = '{game}'"
    );
    for (table, hand_no, player, cards) in disk.sql::<(String, u32, i64, String)>(plays) {
        let truth: &mut Truth = truths.get_mut(&(table, hand_no)).unwrap();
        truth.own.insert(PlayerId(player), serde_json::from_str(&cards).unwrap());
    }
    truths
}

pub fn check_secrecy(game: Game, disk: &Disk, frames: &[&(Option<PlayerId>, Frame)]) -> u64 {
    let (truths, mut checked) = (truths(game, disk), 0);
    let voided: Vec<(String,)> = disk.sql("SELECT id FROM tables WHERE impound_reason IS NOT NULL");
    for (viewer, frame) in frames {
        let Some(view) = frame.view.as_ref().and_then(GameView::poker) else { continue };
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
                Event::Game(event) if matches!(event.poker(), Some(PublicEvent::Dealt { .. }))
            ));
        }
    }
    checked
}
