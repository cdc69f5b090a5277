//! A finished hand, as the books keep it.

use serde_json::json;

use super::{
    Outcome,
    hand::{Ending, Hand, Player},
};
use crate::{
    chips::Chips,
    ids::HandNo,
    table::{HandResult, Play},
};

pub(super) fn result(hand_no: HandNo, hand: &Hand) -> Option<HandResult> {
    let ending = hand.ending.as_ref()?;
    let people = hand.players.iter().filter(|player| !player.bot);
    let seated = |player: &Player| json!({"seat": player.seat, "bot": player.bot});
    Some(HandResult {
        plays: people.map(|player| play(hand_no, hand, ending, player)).collect(),
        record: json!({
            "seed": hand.chance.seed.to_hex(),
            "client_seed": hand.trail.as_ref().map(|trail| &trail.client_seed),
            "draws": hand.trail.as_ref().map(|trail| &trail.draws),
            "rules": hand.terms.rules,
            "seven_zero": hand.terms.options.seven_zero,
            "ante": hand.terms.ante,
            "rake_bps": hand.terms.rake,
            "lead": hand.lead,
            "players": hand.players.iter().map(seated).collect::<Vec<_>>(),
            "moves": hand.moves,
        }),
    })
}

fn play(hand_no: HandNo, hand: &Hand, ending: &Ending, player: &Player) -> Play {
    let (outcome, winnings, rake) = if ending.winner == Some(player.seat) {
        ("won", hand.pot.above(ending.rake), ending.rake)
    } else if ending.outcome == Outcome::Tie {
        ("push", hand.terms.ante, Chips::ZERO)
    } else {
        ("lost", Chips::ZERO, Chips::ZERO)
    };
    Play {
        seat: player.seat,
        bet: hand.terms.ante,
        winnings,
        rake,
        outcome,
        details: json!({
            "hand_no": hand_no,
            "rules": hand.terms.rules,
            "seat": player.seat,
            "players": hand.players.len(),
            "ending": ending.outcome,
            "knocked_out": player.out,
            "cards_left": hand.piles.hand(player.seat).len(),
        }),
    }
}
