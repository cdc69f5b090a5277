use super::Pete;

#[tokio::test]
async fn import_is_all_or_nothing_and_adds_nothing_twice() {
    let pete = Pete::new();
    let import = ["import", "phrases", "in.csv"];
    let clean = "category,phrase\nFood,Café für Zoë\n";
    pete.write("in.csv", format!("{clean}\nFood,a\n"));
    pete.run(&import).await.stopped_naming("line 4");
    pete.write("in.csv", clean);
    assert_eq!(pete.run(&import).await.succeeded(), "1 added, 0 already there\n");
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [&utf16[..], b"Ours\r\n\r\nPHRASE;Category\r\nCaf\xe9 f\xfcr Zo\xeb;Food\r\n;\r\n"]
    {
        pete.write("in.csv", saved);
        assert_eq!(pete.run(&import).await.succeeded(), "0 added, 1 already there\n");
    }
}

#[tokio::test]
async fn open_trivia_json_is_read_in_either_encoding() {
    let pete = Pete::new();
    let entry = |question: &str| {
        serde_json::json!({"difficulty": "easy", "category": "Us", "question": question,
            "correct_answer": "a", "incorrect_answers": ["b", "c", "d"]})
    };
    let results = [entry("Who&#039;s Zo&euml;?"), entry("Who%27s%20Zo%C3%AB%3F")];
    pete.write("in.json", serde_json::json!({ "results": results }).to_string());
    let out = pete.run(&["import", "trivia", "in.json"]).await.succeeded();
    assert_eq!(out, "1 added, 1 already there\n");
}
