//! Past hands of poker: replays, and files of them.

use pete_shared::{
    games::{GameEvent, GameView},
    protocol::{AnyPastHand, PastHand},
};

use crate::games::table_ui::{Export, Replay};

pub const EXPORTS: &[Export] = &[
    Export {
        label: "Poker hands, for trackers",
        address: "/api/history/hands.txt",
        hint: "In PokerStars’ text format, with your nights’ hands and only the cards that you saw.",
    },
    Export {
        label: "Poker hands, as PHH",
        address: "/api/history/hands.phhs",
        hint: "PHH is the hand history format that PokerKit reads. It holds only the cards that you saw.",
    },
];

pub fn replay(hand: &AnyPastHand) -> Option<Replay> {
    let AnyPastHand::Poker(hand) = hand else { return None };
    let PastHand { table, hand_no, played_at, told, .. } = &**hand;
    Some(Replay {
        table: *table,
        hand_no: *hand_no,
        played_at: *played_at,
        view: GameView::Holdem(told.view.clone()),
        events: told.events.iter().cloned().map(GameEvent::Holdem).collect(),
        viewer: told.view.your_seat.into(),
        stakes: format!("{}/{} blinds", told.view.small_blind, told.view.big_blind),
        download: Some(("Download as PHH", format!("/api/tables/{table}/hands/{hand_no}/phh"))),
    })
}
