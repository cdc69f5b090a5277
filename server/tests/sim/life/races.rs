//! Bots that race people at UNO.

use pete_shared::games::{
    GameEvent,
    uno::{self, MoveKind, PublicEvent},
};
use pete_shared::protocol::Event;

use super::*;

const TICK: Duration = Duration::from_millis(250);

fn uno_view(state: &PlayerState) -> uno::View {
    match state.view.clone().and_then(AnyView::table) {
        Some(GameView::Uno(view)) => view,
        _ => panic!("not at an UNO table"),
    }
}

impl Guest<'_> {
    async fn sit_with_bots(&self, rules: Value) {
        let sit = json!({"action": "sit", "game": "uno", "tier": "duel", "buyin": 1000, "bots": 3, "rules": rules});
        self.send(sit).await.unwrap();
    }

    /// Deals, or takes their turn at once and with no call, if they can.
    async fn hurry(&self) -> Option<PlayerState> {
        let view = uno_view(&self.state().await);
        let kinds = [(MoveKind::Deal, "deal"), (MoveKind::Play, "play"), (MoveKind::Draw, "draw")];
        let (_, kind) = kinds.into_iter().find(|(kind, _)| view.legal.contains(kind))?;
        let play = json!({"action": "move", "game": "uno", "kind": kind, "index": view.playable.first(), "color": "red"});
        Some(self.send(play).await.unwrap())
    }
}

/// Plays until bots have made five such moves, and answers how long after the step before each
/// came, counted from when that step had been shown.
async fn reaction_times(rules: Value, is_raced: fn(&PublicEvent) -> bool) -> Vec<Duration> {
    let house = House::with("idle_seconds = 3000").await;
    let [ana] = house.guests(["ana"]).await;
    ana.sit_with_bots(rules).await;
    let (mut feed, mut shown_by, mut times) = (ana.feed(house.casino()).await, house.now(), vec![]);
    while times.len() < 5 {
        if ana.hurry().await.is_none() {
            house.pass(TICK).await;
        }
        let now = house.now();
        for frame in frames(&mut feed).await {
            let is_it =
                |event: &Event| matches!(event, Event::Game(GameEvent::Uno(it)) if is_raced(it));
            if let Some(place) = frame.events.iter().position(is_it) {
                assert_eq!(place, 0, "it came in the step that it answers");
                times.push(now.since(shown_by));
            }
            shown_by = now + frame.events.iter().map(Event::playing_time).sum::<Duration>();
        }
    }
    house.rig.assert_sound().await;
    times
}

#[tokio::test(start_paused = true)]
async fn a_bot_jumps_in_a_second_and_a_half_after_the_card_was_shown() {
    let is_jump = |event: &PublicEvent| matches!(event, PublicEvent::Jumped { .. });
    for time in reaction_times(json!({"jump_in": true}), is_jump).await {
        assert!((1490..1800).contains(&time.as_millis()), "{time:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_bot_catches_two_seconds_after_the_card_was_shown() {
    let is_catch = |event: &PublicEvent| matches!(event, PublicEvent::Caught { .. });
    for time in reaction_times(json!({"catch_any_time": true}), is_catch).await {
        assert!((1990..2300).contains(&time.as_millis()), "{time:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiting_bot_moves_after_a_restart_and_at_once_if_nobody_is_left_to_race() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    ana.sit_with_bots(json!({"jump_in": true})).await;
    while ana.hurry().await.is_some() {}
    let before = ana.table().await.decision;
    house.restart(10 * TURN).await;
    house.pass(TURN + SECOND).await;
    let state = ana.state().await;
    assert!(state.table.as_ref().unwrap().decision > before);
    assert!(uno_view(&state).seats.iter().all(|seat| !seat.away));

    let away = ana.send(json!({"action": "move", "game": "uno", "kind": "away"})).await.unwrap();
    assert_eq!(uno_view(&away).turn, None);
}
