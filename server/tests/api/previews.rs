//! What a chat is given for a link.

use std::io::Cursor;

use pete_server::actions::previews;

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
        let preview = previews::table(&app.casino(), table.parse().unwrap()).await.unwrap();
        let description = "Hold'em, 3/6 blinds · On now, with 1 of 2 seats taken";
        assert_eq!([&preview.title, &preview.description()], [title, description]);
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
