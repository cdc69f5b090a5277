//! A finished hand, as the books keep it.

use serde_json::json;

use super::{
    Outcome, Uno,
    hand::{Ending, Hand, Player},
};
use crate::{
    chips::Chips,
    ids::Seat,
    table::{HandResult, Play},
};

pub(super) fn result(table: &Uno) -> Option<HandResult> {
    let hand = table.hand.as_ref()?;
    let ending = hand.ending.as_ref()?;
    let people = hand.players.iter().filter(|player| !player.bot);
    let seated = |player: &Player| json!({"seat": player.seat, "bot": player.bot});
    Some(HandResult {
        plays: people.map(|player| play(table, hand, ending, player)).collect(),
        record: json!({
            "seed": hand.chance.seed.to_hex(),
            "client_seed": hand.trail.as_ref().map(|trail| &trail.client_seed),
            "draws": hand.trail.as_ref().map(|trail| &trail.draws),
            "rules": hand.terms.rules(),
            "seven_zero": hand.terms.house.seven_zero,
            "house_rules": hand.terms.house,
            "ante": hand.terms.ante,
            "rake_bps": hand.terms.rake,
            "lead": hand.lead,
            "players": hand.players.iter().map(seated).collect::<Vec<_>>(),
            "moves": hand.moves,
        }),
    })
}

/// What a seat that was dealt in was paid, after rake.
pub(super) fn winnings(hand: &Hand, ending: &Ending, seat: Seat) -> Chips {
    match ending.outcome {
        _ if ending.winner == Some(seat) => hand.pot.above(ending.rake),
        Outcome::Tie => hand.terms.ante,
        _ => Chips::ZERO,
    }
}

fn play(table: &Uno, hand: &Hand, ending: &Ending, player: &Player) -> Play {
    let (outcome, rake) = match ending.outcome {
        _ if ending.winner == Some(player.seat) => ("won", ending.rake),
        Outcome::Tie => ("push", Chips::ZERO),
        _ => ("lost", Chips::ZERO),
    };
    let win = table.scores.last_win(hand).filter(|win| win.seat == player.seat);
    Play {
        seat: player.seat,
        bet: hand.terms.ante,
        winnings: winnings(hand, ending, player.seat),
        rake,
        outcome,
        details: json!({
            "hand_no": table.hand_no,
            "rules": hand.terms.rules(),
            "seat": player.seat,
            "players": hand.players.len(),
            "ending": ending.outcome,
            "knocked_out": player.out,
            "cards_left": hand.piles.hand(player.seat).len(),
            "scored": win.map(|win| win.points),
            "replay": true,
        }),
    }
}
