//! One rule, every door.

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Door {
    Rest,
    Form,
    Socket,
    Mcp,
}

/// `closed`, or the refusal's code.
async fn close(door: Door, user: &User, table: &str) -> String {
    let answer = match door {
        Door::Rest => user.delete(&format!("/api/tables/{table}")).await.body,
        Door::Form => {
            let reply = user.post(&format!("/tables/{table}/close"), json!({})).await;
            json!({"code": reply.header("location").strip_prefix("/?notice=").unwrap()})
        }
        Door::Socket => {
            let mut socket = user.socket(Wire::Bincode, "/ws").await;
            socket.command(json!({"action": "close", "table": table})).await.pop().unwrap()
        }
        Door::Mcp => {
            user.try_tool("close_table", json!({"id": table})).await.unwrap_or_else(|error| error)
        }
    };
    answer["code"].as_str().unwrap_or("closed").to_owned()
}

#[tokio::test]
async fn every_door_gives_the_same_answer_to_closing_a_table() {
    let app = TestApp::with("admins = 'pete'").await;
    let (visitor, admin) = (app.visitor(), app.program("pete").await);
    let playing = HeadsUp::dealt(&app.site).await;
    let mut open = HeadsUp::seated(&app.site, json!({})).await;
    #[rustfmt::skip]
    let expected = [
        // who      open               playing            missing            malformed
        ("visitor", ["signin_required", "signin_required", "signin_required", "signin_required"]),
        ("guest",   ["forbidden",       "forbidden",       "not_found",       "not_found"]),
        ("host",    ["closed",          "conflict",        "not_found",       "not_found"]),
        ("admin",   ["closed",          "conflict",        "not_found",       "not_found"]),
    ];
    for door in [Door::Rest, Door::Form, Door::Socket, Door::Mcp] {
        for (who, answers) in expected {
            let tables = [&*open.table, &*playing.table, "AAAAAAAAAAAA", "nonsense"];
            for ((pair, table), wanted) in
                [&open, &playing, &playing, &playing].iter().zip(tables).zip(answers)
            {
                let user = match who {
                    "visitor" => &visitor,
                    "guest" => &pair.bo,
                    "host" => &pair.ana,
                    _ => &admin,
                };
                let before = app.books.summary().await;
                assert_eq!(close(door, user, table).await, wanted, "{who}, {door:?}, {table}");
                assert_eq!(app.books.summary().await == before, wanted != "closed");
            }
            if answers[0] == "closed" {
                assert_eq!((open.ana.chips().await, open.bo.chips().await), (5000, 5000));
                open.table = open.ana.open_table(json!({})).await;
                open.bo.join(&open.table, 500).await;
            }
        }
    }
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM admin_acts WHERE act = 'close'").await, [4]);
}
