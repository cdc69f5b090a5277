//! The Open Trivia Database's JSON.

use percent_encoding::percent_decode_str;
use pete_shared::round::trivia::Question;
use serde::Deserialize;
use serde_json::Value;

use super::{Faults, Puzzle, puzzle::OPEN_TRIVIA};

#[derive(Deserialize)]
struct Entry {
    difficulty: String,
    category: String,
    question: String,
    correct_answer: String,
    incorrect_answers: Vec<String>,
}

pub(super) fn question(entry: &Value) -> Result<Question, String> {
    let Entry { difficulty, category, question, correct_answer, incorrect_answers } =
        Entry::deserialize(entry).map_err(|why| why.to_string())?;
    if incorrect_answers.len() != 3 {
        return Err("it needs three `incorrect_answers`".to_owned());
    }
    // A file does not say how it is encoded, but url3986 leaves no space in a question.
    let url3986 = question.contains('%') && !question.contains(' ');
    let decode = |text: String| {
        if url3986 {
            percent_decode_str(&text).decode_utf8().map(String::from).map_err(|why| why.to_string())
        } else {
            Ok(html_escape::decode_html_entities(&text).into_owned())
        }
    };
    let cells = [difficulty, category, question, correct_answer].into_iter();
    let cells = cells.chain(incorrect_answers).chain([OPEN_TRIVIA.to_owned()]);
    Question::from_cells(&cells.map(decode).collect::<Result<Vec<_>, _>>()?)
}

/// Reads a saved reply, or its bare list of results. Also counts the true-or-false ones left out.
pub fn read(text: &str) -> Result<(Vec<Question>, usize), Faults> {
    let json: Value = serde_json::from_str(text).map_err(|why| Faults::one(why.to_string()))?;
    let entries = json.get("results").unwrap_or(&json).as_array();
    let entries = entries.ok_or_else(|| Faults::one("it has no list of `results`".to_owned()))?;
    let four_choice = entries.iter().zip(1..).filter(|(entry, _)| entry["type"] != "boolean");
    let questions = Faults::gather(four_choice.map(|(entry, number)| {
        question(entry).map_err(|why| format!("question {number}: {why}"))
    }))?;
    let left_out = entries.len() - questions.len();
    Ok((questions, left_out))
}
