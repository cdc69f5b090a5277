use crossterm::event::KeyCode;
use pete_shared::protocol::{Action, ClientMessage, Command};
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
            Some(Reaction::Send(ClientMessage::Command(Command {
                action: Action::Close { .. },
                ..
            })))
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
