//! Replays of past hands of UNO.

use pete_shared::{
    games::{GameEvent, GameView},
    protocol::AnyPastHand,
};

use crate::games::table_ui::Replay;

pub fn replay(hand: &AnyPastHand) -> Option<Replay> {
    let AnyPastHand::Uno(hand) = hand else { return None };
    Some(Replay {
        table: hand.table,
        hand_no: hand.hand_no,
        played_at: hand.played_at,
        view: GameView::Uno(hand.view.clone()),
        events: hand.events.iter().cloned().map(GameEvent::Uno).collect(),
        viewer: hand.view.your_seat.into(),
        stakes: hand.view.house_rules.summary(),
        download: None,
    })
}
