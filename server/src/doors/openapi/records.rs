//! The routes of a player's history, of a table's records, and of the host's recordings.

use pete_shared::{
    fair::DealProof,
    ids::{HandNo, TableId},
    protocol::{
        AnyGame, Balances, Leaderboard, NextDeal, PastHand, Period, PlayId, Plays, TableLedger,
    },
};

use super::{
    Api,
    Who::{Anyone, Player},
};

pub fn describe(api: &mut Api) {
    api.op(Player, "GET /api/history/plays", "The caller's plays, a page at a time")
        .asks::<AnyGame>("game")
        .asks::<PlayId>("before")
        .gives::<Plays>();
    api.op(Player, "GET /api/history/balances", "The caller's balance after each latest play")
        .gives::<Balances>();
    api.op(Player, "GET /api/history/plays.csv", "All the caller's plays")
        .gives_text("text/csv", "A row for each play.");
    api.op(Player, "GET /api/history/hands.phhs", "All the caller's hands of hold'em")
        .gives_text("application/toml", "Poker Hand Histories.");
    api.op(Player, "GET /api/leaderboard", "Who has won the most")
        .asks::<Period>("period")
        .gives::<Leaderboard>();
    api.op(Anyone, "GET /api/foley", "The names of the host's recorded sounds")
        .gives::<Vec<String>>();
    api.op(Anyone, "GET /api/foley/{take}", "A recorded sound")
        .at::<String>()
        .gives_text("audio/*", "The file, as the host supplied it.");
    api.op(Anyone, "GET /api/tables/{id}/ledger", "A table's buy-ins, stacks and nets")
        .at::<TableId>()
        .gives::<TableLedger>();
    api.op(Anyone, "GET /api/tables/{id}/qr.svg", "A table's link")
        .at::<TableId>()
        .gives_text("image/svg+xml", "A QR code.");
    api.op(Anyone, "GET /api/tables/{id}/commitment", "The commitment to the next deal")
        .at::<TableId>()
        .gives::<NextDeal>();
    api.op(Anyone, "GET /api/tables/{id}/hands/{hand_no}", "A past hand, as the caller saw it")
        .at::<TableId>()
        .at::<HandNo>()
        .gives::<PastHand>();
    api.op(
        Anyone,
        "GET /api/tables/{id}/hands/{hand_no}/proof",
        "Proof of the cards that they saw",
    )
    .at::<TableId>()
    .at::<HandNo>()
    .gives::<DealProof>();
    api.op(Anyone, "GET /api/tables/{id}/hands/{hand_no}/phh", "A past hand, for other programs")
        .at::<TableId>()
        .at::<HandNo>()
        .gives_text("application/toml", "A Poker Hand History.");
}
