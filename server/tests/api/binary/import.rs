use super::Pete;

#[tokio::test]
async fn a_malformed_row_stops_an_import_and_nothing_is_added_twice() {
    let pete = Pete::new();
    let import = ["import", "phrases", "in.csv"];
    let clean = "category,phrase\nFood,Café für Zoë\n";
    pete.write("in.csv", format!("{clean}\nFood,Salt, pepper\n"));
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

#[tokio::test]
async fn rows_that_the_game_cannot_use_are_skipped_and_reported() {
    let pete = Pete::new();
    pete.write("in.csv", include_str!("../../fixtures/trivia-true-false-row.csv"));
    let ran = pete.run(&["import", "trivia", "in.csv"]).await;
    assert!(ran.err.contains("skipped line 3: it is true or false"), "{ran:?}");
    assert_eq!(ran.succeeded(), "1 added, 0 already there, 1 true-or-false left out\n");

    pete.write("in.txt", format!("{}millstone\n", "ox\n".repeat(25)));
    let ran = pete.run(&["import", "phrases", "in.txt"]).await;
    assert!(
        ran.err.ends_with("line 20: the phrase needs at least 3 letters\nand 5 more\n"),
        "{ran:?}"
    );
    assert_eq!(ran.succeeded(), "1 added, 0 already there, 25 skipped\n");
}

#[tokio::test]
async fn a_missing_category_is_the_flag_or_else_the_files_name() {
    for (flags, category) in [(&[][..], "village"), (&["--category", "Our town"], "Our town")] {
        let pete = Pete::new();
        pete.write("village.txt", include_str!("../../fixtures/phrases-word-list.txt"));
        let ran = pete.run(&[&["import", "phrases", "village.txt"], flags].concat()).await;
        assert_eq!(ran.succeeded(), "2 added, 1 already there\n", "one of them is built in");
        let sql = format!("SELECT COUNT(*) FROM puzzles WHERE cells LIKE '[\"{category}\",%'");
        assert_eq!(pete.books().numbers(&sql).await, [2]);
    }
}

#[tokio::test]
async fn a_long_list_is_added_whole_and_each_phrase_once() {
    let pete = Pete::new();
    let letter = |n: u32| char::from(b'a' + (n % 26) as u8);
    let word = |n: u32| format!("zq{}{}{}\n", letter(n), letter(n / 26), letter(n / 676));
    pete.write("in.txt", (0..2500).chain(2490..2500).map(word).collect::<String>());
    let out = pete.run(&["import", "phrases", "in.txt"]).await.succeeded();
    assert_eq!(out, "2500 added, 10 already there\n");
}
