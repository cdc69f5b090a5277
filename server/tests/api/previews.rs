//! What a chat is given for a link.

use std::io::Cursor;

use pete_server::{actions::previews, auth::Place};

use crate::support::*;

/// Each pixel's place in the palette.
async fn pixels(app: &TestApp, subject: &str) -> Vec<u8> {
    let reply = app.visitor().get(&format!("/api/{subject}/preview.png")).await;
    assert_eq!((reply.status, reply.header("content-type")), (200, "image/png"));
    let mut reader = png::Decoder::new(Cursor::new(&reply.bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));
    pixels
}

#[tokio::test]
async fn a_tables_link_has_its_name_and_stakes_in_words_and_in_a_picture() {
    let app = TestApp::start().await;
    let mut pictures = Vec::new();
    for (name, title) in
        [("", "Ana’s table"), ("<b>Late", "<b>Late"), ("金曜", "金曜"), ("土曜", "土曜")]
    {
        let terms = json!({"name": name, "tier": "3/6", "private": true});
        let table = app.guest("Ana").await.open_table(terms).await;
        let preview =
            previews::of(&app.casino(), Place::Table(table.parse().unwrap())).await.unwrap();
        let description = "Hold'em, 3/6 blinds · On now, with 1 of 2 seats taken";
        assert_eq!([&preview.title, &preview.description("Pete’s Casino")], [title, description]);
        pictures.push(pixels(&app, &format!("tables/{table}")).await);
    }
    // The font has neither of the last two names, so both pictures say only what they are of.
    let same = [0, 1, 2].map(|at| pictures[at] == pictures[at + 1]);
    assert_eq!(same, [false, false, true]);
    for id in ["AAAAAAAAAAAA", "x"] {
        app.visitor().get(&format!("/api/tables/{id}/preview.png")).await.refused("not_found");
        let [page, any] = [format!("/table/{id}"), "/history".to_owned()];
        assert_eq!(app.visitor().get(&page).await.text, app.visitor().get(&any).await.text);
    }
}

#[tokio::test]
async fn a_night_and_its_club_give_stakes_and_local_time_until_the_club_is_closed() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let made = async |path: &str, body: Value| {
        ana.post(path, body).await.ok()["id"].as_str().unwrap().to_owned()
    };
    let club =
        made("/api/clubs", json!({"name": "Kitchen", "tagline": "No limping", "felt": "red"}))
            .await;
    // 18:00 in UTC, on the day that the test's clock shows.
    let plan = json!({"game": "holdem", "tier": "10/20", "name": "Friday", "club": club,
        "starts_at_ms": 1_728_064_800_000_i64, "time_zone": "Europe/Paris"});
    let night = made("/api/nights", plan).await;
    let seated = ana.post(&format!("/api/nights/{night}/sit"), json!({"buyin": 1000})).await.ok();
    let table = seated["table"]["id"].as_str().unwrap();
    let places = [
        Place::Club(club.parse().unwrap()),
        Place::Night(night.parse().unwrap()),
        Place::Table(table.parse().unwrap()),
    ];
    let subjects = [format!("clubs/{club}"), format!("nights/{night}"), format!("tables/{table}")];
    let words = async |place: Place| {
        let preview = previews::of(&app.casino(), place).await.unwrap();
        format!("{}: {}", preview.title, preview.description("Pete’s Casino"))
    };
    let terms = "Hold'em, 10/20 blinds · Fri 4 Oct 2024, 20:00 CEST";
    assert_eq!(words(places[0]).await, format!("Kitchen: No limping · {terms}"));
    for place in &places[1..] {
        assert_eq!(words(*place).await, format!("Friday: {terms} · At Kitchen"));
    }
    assert!(pixels(&app, &subjects[0]).await != pixels(&app, &subjects[1]).await);

    ana.post(&format!("/api/clubs/{club}/host"), json!({"kind": "change", "approve": true}))
        .await
        .ok();
    let bare = made("/api/clubs", json!({"name": "Kitchen"})).await;
    let only_the_name = app.visitor().get(&format!("/api/clubs/{bare}/preview.png")).await.bytes;
    for (place, subject) in places.into_iter().zip(subjects) {
        assert_eq!(words(place).await, "Kitchen: A club at Pete’s Casino");
        assert!(ana.get(&format!("/api/{subject}/preview.png")).await.bytes == only_the_name);
    }
}
