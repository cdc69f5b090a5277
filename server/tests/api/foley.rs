//! The host's recordings.

use std::fs;

use crate::support::*;

#[tokio::test]
async fn either_spelling_of_the_pack_is_served_and_nothing_else_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Audio")).unwrap();
    for name in
        ["cardPlace1.ogg", "Audio/chips-handle-2.OGG", "._cardFan1.ogg", "cards.txt", "memo.wav"]
    {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let app = TestApp::with(&format!("foley_dir = {:?}", folder.path())).await;
    let visitor = app.visitor();
    assert_eq!(visitor.get("/api/foley").await.ok(), json!(["cardplace1", "chipshandle2"]));
    let take = visitor.get("/api/foley/chipshandle2").await;
    assert_eq!(
        (take.header("content-type"), &*take.text),
        ("audio/ogg", "Audio/chips-handle-2.OGG")
    );
    for name in ["memo", "cards", "cardPlace1.ogg"] {
        visitor.get(&format!("/api/foley/{name}")).await.refused("not_found");
    }
}
