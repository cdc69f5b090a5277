//! Quiz and word files as people have them. All of these are model-written.

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pete_server::quiz::{
    Puzzle,
    file::{Contents, Defaults, Faults, phrases, questions},
};
use pete_shared::round::skill::Difficulty;
use proptest::prelude::*;
use serde_json::json;

type Reader<P> = fn(&str, &Defaults) -> Result<Contents<P>, Faults>;

fn defaults() -> Defaults {
    Defaults { category: "Ours".to_owned(), difficulty: None }
}

/// Each puzzle's cells, and then each skipped row's reason.
#[track_caller]
fn read<P: Puzzle>(reader: Reader<P>, text: &str) -> Vec<String> {
    let Contents { puzzles, skipped, true_or_false } =
        reader(text, &defaults()).unwrap_or_else(|faults| panic!("{text}\n{faults}"));
    let cells = puzzles.iter().map(|puzzle| puzzle.cells().join("/"));
    cells.chain(skipped.listed).chain(true_or_false.listed).collect()
}

#[track_caller]
fn refusal<P: Puzzle>(reader: Reader<P>, text: &str) -> String {
    reader(text, &defaults()).err().expect("the file was taken").to_string()
}

const MILL: &str = "medium/Ours/What does the old mill grind?/Barley/Chalk/Coffee/Pepper";

#[test]
fn the_fixtures_give_their_right_results() {
    assert_eq!(
        read(questions, include_str!("../fixtures/trivia-true-false-row.csv")),
        [&MILL.replace("medium/Ours", "easy/Village lore"), "line 3: it is true or false"]
    );
    assert_eq!(
        read(questions, include_str!("../fixtures/trivia-two-line-cell.csv")),
        [
            "easy/Village lore/Finish the rhyme: Round and round, the wheel goes.../Slow/Fast/Home/Away"
        ]
    );
    assert_eq!(
        read(questions, include_str!("../fixtures/trivia-entities.csv")),
        ["easy/Food & drink/Who runs the \"corner\" bakery?/O'Neil/Brown/Green/White"]
    );
    assert_eq!(read(questions, include_str!("../fixtures/trivia-options-and-answer.csv")), [MILL]);
    assert_eq!(
        read(phrases, include_str!("../fixtures/phrases-word-list.txt")),
        ["Ours/millstone", "Ours/weathervane", "Ours/quince jelly"]
    );
}

#[test]
fn the_sheets_of_common_tools_are_read() {
    for sheet in [
        // Kahoot
        ",Quiz template\n\n,Question - max 120 characters,Answer 1 - max 75 characters,\
         Answer 2 - max 75 characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,\
         \"Time limit (sec) – 5, 10\",Correct answer(s) - choose at least one\n\
         1,ASK,Chalk,Barley,Coffee,Pepper,20,2\n2,,,,,,20,\n",
        // Blooket
        "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\
         \"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",Time Limit (sec),\
         \"Correct Answer(s)\n(Only include Answer #)\"\n1,ASK,Chalk,Coffee,Barley,Pepper,20,3",
        // Gimkit
        "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,\
         Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\nASK,Barley,Chalk,Coffee,Pepper",
        // Quizizz
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer\n\
         ASK,Multiple Choice,Chalk,Coffee,Pepper,Barley,,4.0",
        "Question,Answer (1),Answer (2),Answer (3),Answer (4),Correct answer (1-4)\nASK,Chalk,Barley,Coffee,Pepper,2",
        "Answer,Option 4,Option 3,Option 2,Option 1,Question\n2,Pepper,Coffee,Barley,Chalk,ASK",
        "Question;A;B;C;D;Answer\r\nASK;Chalk;Barley;Coffee;Pepper;b\r\n",
        "question\toption_a\toption_b\toption_c\toption_d\tcorrect_option\rASK\tChalk\tBarley\tCoffee\tPepper\toption_b\r",
        "question,choice1,choice2,choice3,choice4,answer\nASK,A) Chalk,B) Barley,C) Coffee,D) Pepper,B) Barley",
        "question,opt1,opt2,opt3,opt4,answer_index\nASK,Barley,Chalk,Coffee,Pepper,0",
        "question,options,answer\nASK,Chalk|Barley|Coffee|Pepper,BARLEY",
        "question,answer,option1,option2,option3\nASK,Barley,Chalk,Coffee,Pepper",
        "question, answer, wrong, wrong, wrong, wrong\n\"ASK\", \"Barley\", Chalk, Coffee, Pepper, Salt",
        // pandas, and a converter, from Open Trivia's JSON
        ",question,correct_answer,incorrect_answers\n0,ASK,Barley,\"['Chalk', \"\"Coffee\"\", 'Pepper']\"",
        "results/question,results/correct_answer,results/incorrect_answers/0,\
         results/incorrect_answers/1,results/incorrect_answers/2\nASK,Barley,Chalk,Coffee,Pepper",
    ] {
        let sheet = sheet.replace("ASK", "What does the old mill grind?");
        assert_eq!(read(questions, &sheet), [MILL], "{sheet}");
    }
}

#[test]
fn a_number_is_read_as_the_rest_of_its_sheet_reads_it() {
    let sum = |key: &str, more: &str| {
        let sheet = format!("question,a,b,c,d,{key}\nOne and one?,2,4,6,8,2\n{more}");
        read(questions, &sheet).remove(0)
    };
    assert!(sum("answer", "Grain?,Rye,Tin,Ash,Elm,Rye").ends_with("?/2/4/6/8"));
    assert!(sum("answer", "Grain?,Rye,Tin,Ash,Elm,1").ends_with("?/4/2/6/8"));
    assert!(sum("answer", "Grain?,Rye,Tin,Ash,Elm,0").ends_with("?/6/2/4/8"));
    assert!(sum("Correct answer(s)", "").ends_with("?/4/2/6/8"));
    assert!(
        sum("answer", "").starts_with("line 2: the answer \"2\" could be a choice or its place")
    );
    assert!(sum("answer_index", "").contains("count from 0 or 1"));
}

#[test]
fn each_row_that_the_game_cannot_use_has_its_reason() {
    let sheet = format!(
        "level,question,a,b,c,d,answer\n\
         Expert,Grain?,Rye,Tin,Ash,Elm,Rye\n,Trees?,Rye,Tin,Ash,Elm,\"3,4\"\n,Metal?,Rye,Tin,,,Tin\n\
         ,Fish?,Rye,Tin,Ash,Elm,Cod\n9,Tree?,Rye,Tin,Ash,Hay,Ash\n,Same?,Rye,Tin,tin,Elm,Rye\n\
         ,{},Rye,Tin,Ash,Elm,Rye\n,Poll?,Rye,Tin,Ash,Elm,\n,Is it?,,,,,TRUE\n,Or not?,True,False,,,B",
        "Long ".repeat(50)
    );
    let expected = [
        "hard/Ours/Grain?/Rye/Tin/Ash/Elm",
        "line 3: it has more than one right answer",
        "line 4: it needs four choices, and has 2",
        "line 5: none of the choices is the answer \"Cod\"",
        "line 6: \"9\" is not easy, medium or hard; give --difficulty",
        "line 7: two of the answers are the same",
        "line 8: `question` needs 1 to 240 characters",
        "line 9: it has no right answer",
        "line 10: it is true or false",
        "line 11: it is true or false",
    ];
    assert_eq!(read(questions, &sheet), expected);
    let easy = questions(&sheet, &Defaults { difficulty: Some(Difficulty::Easy), ..defaults() });
    let tiers: Vec<_> = easy.unwrap().puzzles.iter().map(|question| question.tier).collect();
    assert_eq!(tiers, [Difficulty::Hard, Difficulty::Easy]);
}

#[test]
fn every_encoding_of_open_trivia_reads_the_same() {
    let encodings: [fn(&str) -> String; 4] = [
        |text| html_escape::encode_quoted_attribute(text).replace('ë', "&euml;"),
        |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
        |text| url::form_urlencoded::byte_serialize(text.as_bytes()).collect(),
        |text| BASE64_STANDARD.encode(text),
    ];
    for (encode, asked) in encodings
        .iter()
        .flat_map(|each| [(each, "Is Zoë's 1+1 \"2\"?"), (each, "Pick the odd one.")])
    {
        let entry = |kind: &str, answers: &[&str]| {
            json!({"type": encode(kind), "difficulty": encode("hard"), "category": encode("Art & us"),
                "question": encode(asked), "correct_answer": encode(answers[0]),
                "incorrect_answers": answers[1..].iter().map(|text| encode(text)).collect::<Vec<_>>()})
        };
        let results = [
            entry("multiple", &["C++", "New York", "50%", "d"]),
            entry("boolean", &["True", "False"]),
        ];
        let question = format!("hard/Art & us/{asked}/C++/New York/50%/d/Open Trivia Database");
        let file = json!({"response_code": 0, "results": results}).to_string();
        assert_eq!(read(questions, &file), [&question, "question 2: it is true or false"]);
    }
}

#[test]
fn json_may_be_several_replies_and_leave_things_out() {
    let entry = json!({"question": "2+2", "correct_answer": 4, "incorrect_answers": [1, 2, "+3"]});
    let file = format!("{}{}\n{entry}", json!({"results": [entry]}), json!([entry]));
    assert_eq!(read(questions, &file), ["medium/Ours/2+2/4/1/2/+3/Open Trivia Database"; 3]);
}

#[test]
fn word_lists_are_read_however_they_are_set_out() {
    for list in [
        "# Ours\r\n\r\nWord\r\n1. word\r\n2) Ready, steady\r\n- text\r\n",
        "Words\rword\r\"Ready, steady\"\rtext",
        "phrase,\nword,\n\"Ready, steady\",\ntext,\n",
        "Words\nHint;Word\nOne;word\nTwo;Ready, steady\nThree;text",
        "category,phrase\n,word\n,\"Ready,\nsteady\"\n,text",
    ] {
        assert_eq!(read(phrases, list), ["Ours/word", "Ours/Ready, steady", "Ours/text"], "{list}");
    }
    assert_eq!(read(phrases, "mill\nword\nox")[..2], ["Ours/mill", "Ours/word"]);
    assert_eq!(read(phrases, "phrase\nWaste not, want not\nEasy come, easy go").len(), 2);
}

#[test]
fn a_refusal_names_its_cause() {
    let header = "question,answer,wrong1,wrong2,wrong3";
    for (file, cause) in [
        ("```json\n[]\n```".to_owned(), "line 1: this is a Markdown code fence"),
        ("Here you are:\n```\n[]\n```".to_owned(), "line 2: this is a Markdown code fence"),
        ("// ours\n[]".to_owned(), "line 1: JSON cannot hold a comment"),
        ("[\n{\"question\": \"a\" /* b */}]".to_owned(), "line 2: JSON cannot hold a comment"),
        ("[{\"question\": \"a\",}]".to_owned(), "line 1 column"),
        ("[{\"question\": \"a\"}]".to_owned(), "question 1: missing field `correct_answer`"),
        ("{\"questions\": []}".to_owned(), "no list of `results`"),
        ("question,answer\nWho?,Us".to_owned(), "wrong1 to wrong3"),
        (header.to_owned(), "nothing to import"),
        (String::new(), "nothing to import"),
        (format!("{header}\r\n\r\n\"Who?,a,b,c,d\r\nWhy?,a,b,c,d\r\n"), "line 3: a quotation mark"),
        (format!("{header}\n\"Who?,a,b,c,d\n\"Why?\",a,b,c,d\n"), "line 2: a quotation mark"),
        (format!("{header}\n\"Two\nlines\",a,b,c,d\nWho, us?,a,b,c,d"), "line 4: too many cells"),
        (format!("{header}\n{}", ",".repeat(300_000)), "line 2: a row is over 256 KiB"),
        (format!("[{}0]", "0,".repeat(200_000)), "more than 200000 rows"),
    ] {
        let said = refusal(questions, &file);
        assert!(said.contains(cause), "{file:.200}\n{said}");
    }
    assert!(refusal(phrases, "Food,Pizza\nFood,Soup").contains("no row names the columns"));
    assert!(refusal(phrases, "Category\nFood\nFood").contains("none of phrases"));
    assert!(refusal(phrases, "```text\nmill\n```").contains("code fence"));
    assert!(refusal(phrases, "[\"mill\"]").contains("it is JSON"));
}

#[test]
fn a_refusal_lists_at_most_twenty_faults() {
    let said = refusal(phrases, &format!("category,phrase\n{}", "a,b,c\n".repeat(50)));
    assert_eq!(said.matches("too many cells").count(), 20);
    assert!(said.ends_with("\nand 30 more"), "{said}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_a_spreadsheet_writes_is_read_back(
        asked in prop::collection::vec("Why [a-zé\",;|\t\n ]{0,12}so\\?", 1..5),
        delimiter in prop::sample::select(&b",;\t|"[..]),
    ) {
        let mut sheet = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        sheet.write_record(["question", "answer", "wrong1", "wrong2", "wrong3"]).unwrap();
        for text in &asked {
            sheet.write_record([text, "a", "b", "c", "d"]).unwrap();
        }
        let sheet = String::from_utf8(sheet.into_inner().unwrap()).unwrap();
        let one_line = |text: &String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let expected = asked.iter().map(|text| format!("medium/Ours/{}/a/b/c/d", one_line(text)));
        prop_assert_eq!(read(questions, &sheet), expected.collect::<Vec<_>>());
    }

    #[test]
    fn whatever_is_taken_from_any_text_can_be_stored_and_loaded(
        text in "(question,a,b,c,d,answer\n|category;phrase\n|\\[|)([a-d0-4é%+ ]{0,4}[,,,;\"\n\r'\\[\\]]){0,30}"
    ) {
        fn check<P: Puzzle>(reader: Reader<P>, text: &str) {
            for puzzle in reader(text, &defaults()).into_iter().flat_map(|read| read.puzzles) {
                assert_eq!(P::from_cells(&puzzle.cells()).unwrap().cells(), puzzle.cells());
            }
        }
        check(questions, &text);
        check(phrases, &text);
    }
}
