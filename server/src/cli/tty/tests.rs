use crossterm::event::KeyCode;
use pete_shared::{
    chips::{BasisPoints, Chips},
    games::{Engine, Game},
    ids::Seat,
    protocol::{Action, ClientMessage, Command, SitRequest},
    seed::Seed,
    table::Viewer,
};
use ratatui::{Terminal, backend::TestBackend};
use serde_json::{Value, json};

use super::{
    draw::draw,
    screen::{Reaction, Screen},
};

const TABLE: &str = "q3JdT0c9xWk2";

fn hear(screen: &mut Screen, message: Value) {
    screen.hear(serde_json::from_value(message).unwrap());
}

fn hosting() -> Screen {
    let mut screen = Screen::new(
        String::new(),
        Some(TABLE.parse::<pete_shared::ids::TableId>().unwrap().into()),
    );
    screen.connected = true;
    let table = json!({
        "id": TABLE, "status": "open", "version": 1, "decision": 0, "turn_seconds": 30,
        "tier": "low", "private": false, "auto_deal": true, "waiting": [], "leaving": [], "free": [],
        "time_bank_seconds": 0, "on_time_bank": false, "paused": false, "quiet": false, "muted": [],
        "can_join": false, "can_leave": false, "can_close": true,
    });
    hear(&mut screen, json!({"type": "frame", "game": "holdem", "table": table, "events": []}));
    screen
}

fn closes(typed: &str) -> bool {
    let mut screen = hosting();
    typed.chars().any(|key| {
        let key = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        matches!(
            screen.press(key.into()),
            Some(Reaction::Send(sent)) if matches!(*sent, ClientMessage::Command(Command { action: Action::Close { .. }, .. }))
        )
    })
}

#[test]
fn only_the_typed_word_closes_a_table() {
    assert!(closes("xclose\n"));
    for stray in ["x\n\n", "xx\n", "xy\n", "xclose", "xclosed\n", "close\n"] {
        assert!(!closes(stray), "{stray:?}");
    }
}

#[test]
fn no_text_reaches_the_terminal_as_an_escape_code_at_any_size() {
    let nasty = "\u{1b}[2J\u{9b}31m\u{1b}]0;title\u{7}\r\nboo";
    let mut screen = hosting();
    let line =
        json!({"id": 1, "hand_no": 0, "name": nasty, "body": nasty, "said_at": 0, "mine": false});
    hear(&mut screen, json!({"type": "chat", "table": TABLE, "chat": [line]}));
    hear(&mut screen, json!({"type": "error", "error": nasty, "code": "invalid"}));
    screen.name = nasty.to_owned();
    for (width, height) in [(80, 24), (20, 5), (1, 1), (0, 0)] {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let drawn = terminal.draw(|frame| draw(frame, &screen)).unwrap();
        let text: String = drawn.buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(!text.contains(char::is_control), "{text:?}");
        assert!(width < 80 || text.matches("boo").count() == 4, "{text:?}");
    }
}

/// Hold'em between two people whose names differ only at the end.
fn namesakes() -> Engine {
    let sit = SitRequest {
        tier: Some("low".into()),
        bots: Some(0),
        ..SitRequest::new(Game::Holdem, Chips::ZERO)
    };
    let (mut engine, _) = sit.open(BasisPoints::ZERO, Seed::numbered(1)).unwrap();
    for (seat, name) in Seat::all().zip(["Bartholomew Longname", "Bartholomew Longname (2)"]) {
        engine.chairs_mut().sit(seat, name.to_owned(), Chips::new(500)).unwrap();
    }
    engine.deal(Seed::numbered(2)).unwrap();
    engine
}

/// Shows seat 0 its table, with 70 chips queued.
fn show(screen: &mut Screen, engine: &Engine, events: Value) {
    let mut table = json!(screen.frame.as_ref().unwrap().table);
    table["you"] = json!({"seat": 0, "waiting": false, "leaving": false, "away": false, "removed": false, "time_bank_seconds": 0});
    table["hindrance"] = json!({"cause": "timed_out", "message": "You ran out of time."});
    (table["can_leave"], table["can_resume"]) = (json!(true), json!(true));
    let mut view = engine.view(Viewer::Seat(Seat(0)));
    view.show_queued_top_up(Chips::new(70), Chips::new(440));
    hear(
        screen,
        json!({"type": "frame", "game": "holdem", "table": table, "view": view, "events": events}),
    );
}

#[test]
fn a_hand_offers_a_top_up_and_a_way_out_and_shows_what_is_in_the_way() {
    let mut screen = hosting();
    show(&mut screen, &namesakes(), json!([]));
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let drawn = terminal.draw(|frame| draw(frame, &screen)).unwrap();
    let text: String = drawn.buffer.content.iter().map(|cell| cell.symbol()).collect();
    for shown in ["Bartholomew L… (2)", "top-up of 70", "You ran out of time."] {
        assert!(text.contains(shown), "{shown}: {text}");
    }
    for (keys, kind) in [("lf", "fold_and_leave"), ("+\n", "topup"), ("g", "resume")] {
        let press = |key| {
            screen.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into())
        };
        let Some(Reaction::Send(sent)) = keys.chars().find_map(press) else { panic!("{keys}") };
        assert_eq!(json!(sent)["kind"], kind);
    }
}

#[test]
fn a_leavers_last_move_is_told_under_their_own_name() {
    let (mut screen, mut engine) = (hosting(), namesakes());
    show(&mut screen, &engine, json!([]));
    let fold = engine.apply(Seat(1), &engine.give_up_move(Seat(1))).unwrap();
    engine.vacate(Seat(1));
    let _stack = engine.chairs_mut().get_up(Seat(1));
    show(&mut screen, &engine, json!([fold[0].redact(Viewer::Spectator)]));
    assert_eq!(screen.story, ["Bartholomew Longname (2) folds."]);
}

#[test]
fn a_nights_link_shows_its_page_and_a_key_asks_for_a_seat() {
    let link = format!("http://casino.example/night/{TABLE}");
    let mut screen = Screen::new(String::new(), None);
    screen.watched_night = super::connection::Endpoint::new(&link, "token").unwrap().night;
    screen.connected = true;
    assert_eq!(json!(screen.watch())["night"], TABLE);
    let mut night = json!({
        "type": "night", "id": TABLE, "name": "Thursday", "status": "planned", "owner": "Ana",
        "game": "holdem", "tier": "10/20", "stakes": "10/20 blinds", "house_net": 0, "can_sit": true,
        "you": {"buy_in": {"min": 400, "max": 2000}, "declined": false},
    });
    for list in "tables seating guests waiting requests people podium payments".split(' ') {
        night[list] = json!([]);
    }
    let flags = "paused ending weekly quiet can_rsvp can_withdraw can_talk can_host can_name_hosts \
                 can_start can_pause can_resume can_add_table can_even_out can_end can_cancel";
    flags.split(' ').for_each(|flag| night[flag] = json!(false));
    hear(&mut screen, night);
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    terminal.draw(|frame| draw(frame, &screen)).unwrap();
    let shown = terminal.backend().to_string();
    assert!(shown.contains("Thursday") && shown.contains("It has not started"), "{shown}");

    screen.press(KeyCode::Char('j').into());
    let Some(Reaction::Send(sent)) = screen.press(KeyCode::Enter.into()) else {
        panic!("nothing sent")
    };
    let sent = json!(sent);
    assert_eq!(
        json!([sent["action"], sent["night"], sent["buyin"]]),
        json!(["sit_at_night", TABLE, 2000])
    );
}

#[test]
fn an_entrant_sees_their_rank_and_is_taken_to_their_new_table() {
    let mut screen = hosting();
    let blinds = json!({"small": 50, "big": 100, "ante": 0});
    let mut table = json!(screen.frame.as_ref().unwrap().table);
    table["tournament"] = json!({"id": TABLE, "number": 1, "level": 2, "blinds": blinds, "hand_for_hand": false, "final_table": false});
    let mut entry = json!({
        "tournament": TABLE, "name": "Sunday", "status": "running", "table": TABLE, "stack": 900, "rank": 2,
        "left": 7, "entry_count": 9, "average_stack": 1285, "paid": 3, "to_money": 4, "next_prize": 0,
        "prize": 0, "bounties": 0, "notices": [],
        "can_reenter": false, "can_take_seat": false, "can_deal": true, "accepts_deal": false,
    });
    for at in [TABLE, "AnotherTable"] {
        (table["id"], entry["table"]) = (json!(at), json!(at));
        let sync = json!({"type": "sync", "chips": 0, "pending": 0, "refill": 0, "events": [], "table": table, "tournaments": [entry]});
        hear(&mut screen, sync);
        hear(&mut screen, json!({"type": "frame", "game": "holdem", "table": table, "events": []}));
        assert_eq!(screen.frame.as_ref().unwrap().table.id.as_str(), at);
    }
    (entry["type"], entry["notices"]) =
        (json!("entry"), json!([{"kind": "moved", "message": "You have moved."}]));
    hear(&mut screen, entry);
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    terminal.draw(|frame| draw(frame, &screen)).unwrap();
    let shown = terminal.backend().to_string();
    assert!(shown.contains("You are 2nd of 7, 4 from the money. You have moved."), "{shown}");
    assert_eq!(json!(screen.watch())["tournament"], TABLE);
}
