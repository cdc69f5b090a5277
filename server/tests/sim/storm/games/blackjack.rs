use pete_server::model::PlayerId;
use pete_shared::{
    fair::{ClientSeed, Commitment},
    games::{
        GameMove, GameView,
        blackjack::{self, Blackjack, MoveKind, Phase, View},
    },
    protocol::{Frame, Move, TableMove},
    seed::GameRng,
    table::TableGame,
};
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::cards_in;
use crate::rig::Disk;

pub fn choose(view: &View, rng: &mut GameRng) -> Option<Move> {
    use blackjack::Move::{Bet, Double, Hit, Insure, Split, Surrender};
    let play = if view.phase == Phase::Handover {
        if view.legal.contains(&MoveKind::Deal) && rng.random_bool(0.6) {
            return Some(Move::Table(TableMove::Deal));
        }
        if view.stack < view.min_bet {
            return Some(Move::Table(TableMove::Topup { amount: view.min_bet.times(10) }));
        }
        let client_seed = Some(ClientSeed(rng.random::<u32>().to_string()));
        Bet { amount: view.min_bet.times(rng.random_range(0..8)), client_seed }
    } else {
        view.to_act.filter(|seat| Some(*seat) == view.your_seat)?;
        let wild =
            [Hit, Double, Split, Surrender, Insure { take: true }].choose(rng).unwrap().clone();
        if rng.random_bool(0.3) { wild } else { Blackjack::bot_move(view, rng) }
    };
    Some(Move::Game(GameMove::Blackjack(play)))
}

/// While a hand runs, a viewer may see the players' cards and one of the dealer's, and no seed of
/// the shoe in use. The hand's private record says which cards those are.
pub fn check_secrecy(disk: &Disk, frames: &[&(Option<PlayerId>, Frame)]) -> u64 {
    let hands = "SELECT id, hand_no, record FROM hands JOIN tables ON id = table_id WHERE game = 'blackjack'";
    let records: Vec<_> = disk
        .sql::<(String, u32, String)>(hands)
        .into_iter()
        .map(|(table, hand_no, record)| ((table, hand_no), record.parse::<Value>().unwrap()))
        .collect();
    let mut checked = 0;
    for (_, frame) in frames {
        let Some(GameView::Blackjack(view)) = &frame.view else { continue };
        let key = (frame.table.id.to_string(), view.hand_no.0);
        let Some((_, record)) = records.iter().find(|(hand, _)| *hand == key) else { continue };
        let seed = super::seed(record);
        let in_use = Commitment::to(seed) == view.shoe.proof.commitment;
        assert!(
            !(in_use && json!(frame).to_string().contains(&seed.to_hex())),
            "a live shoe's seed was sent"
        );
        if view.phase == Phase::Handover {
            continue;
        }
        let mut allowed = cards_in(&record["spots"]);
        allowed.push(cards_in(&record["dealer"])[0]);
        let this_hand = frame
            .events
            .iter()
            .rev()
            .map(|event| json!(event))
            .take_while(|event| event["kind"] != "dealt");
        for told in [json!(view), this_hand.collect()] {
            let mut left = allowed.clone();
            for card in cards_in(&told) {
                let place = left.iter().position(|allowed| *allowed == card);
                left.swap_remove(
                    place.unwrap_or_else(|| panic!("the hidden {card} was sent in {told}")),
                );
                checked += 1;
            }
        }
    }
    checked
}
