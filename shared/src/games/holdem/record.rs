//! A finished hand, as the books keep it.

use serde_json::json;

use super::{
    BestFive,
    hand::{Hand, Player},
};
use crate::{
    chips::Chips,
    ids::HandNo,
    seed::Seed,
    table::{Chairs, HandResult, Play},
};

pub(super) fn result(hand_no: HandNo, hand: &Hand, chairs: &Chairs) -> HandResult {
    let mut players: Vec<&Player> = hand.players.iter().collect();
    players.sort_by_key(|player| player.seat());
    let people = players.iter().filter(|player| chairs.is_person(player.seat()));
    let seated = |player: &&Player| {
        json!({
            "seat": player.seat(),
            "stack": player.entrant.stack,
            "bot": chairs.is_bot(player.seat()),
            "blind": player.blind,
        })
    };
    HandResult {
        plays: people.map(|player| play(hand_no, hand, player)).collect(),
        record: json!({
            "seed": hand.seed.map(Seed::to_hex),
            "small_blind": hand.stakes.small_blind,
            "big_blind": hand.stakes.big_blind,
            "rake_bps": hand.stakes.rake,
            "button": hand.button,
            "players": players.iter().map(seated).collect::<Vec<_>>(),
            "moves": hand.moves,
        }),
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
            "pos": player.entrant.pos,
            "cards": player.hole,
            "board": hand.board(),
            "hand": best.map(|best| best.name()),
        }),
    }
}
