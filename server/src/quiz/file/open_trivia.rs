//! The Open Trivia Database's JSON.

use pete_shared::round::trivia::Question;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Deserializer, Value, value::RawValue};

use super::{Contents, Defaults, Faults, Flaw, Place, draft::Draft};
use crate::{plumbing::syntax::Syntax, quiz::Puzzle};

const LONGEST_ENTRY: usize = 64 << 10;

#[derive(Deserialize)]
struct Entry {
    difficulty: Option<String>,
    category: Option<String>,
    question: String,
    correct_answer: Value,
    incorrect_answers: Vec<Value>,
}

/// A year or a sum is often written without quotation marks.
fn text(answer: Value) -> Result<String, Flaw> {
    match answer {
        Value::String(text) => Ok(text),
        Value::Number(_) | Value::Bool(_) => Ok(answer.to_string()),
        _ => Err(Flaw::Malformed("an answer is not text".to_owned())),
    }
}

pub(in crate::quiz) fn question(entry: &Value, defaults: &Defaults) -> Result<Question, Flaw> {
    if entry["type"] == "boolean" {
        return Err(Flaw::TrueOrFalse);
    }
    let entry = Entry::deserialize(entry).map_err(|why| Flaw::Malformed(why.to_string()))?;
    let draft = Draft {
        difficulty: entry.difficulty.as_deref().unwrap_or_default(),
        category: entry.category.as_deref().unwrap_or_default(),
        question: &entry.question,
        answer: text(entry.correct_answer)?,
        wrong: entry.incorrect_answers.into_iter().map(text).collect::<Result<_, _>>()?,
    };
    Ok(Question { open_trivia: true, ..draft.question(defaults)? })
}

/// Reads saved replies, lists of their results or single results, one after another.
pub(super) fn read(text: &str, defaults: &Defaults) -> Result<Contents<Question>, Faults> {
    let mut entries = Vec::new();
    for saved in Deserializer::from_str(text).into_iter::<&RawValue>() {
        entries.extend(entries_of(saved.map_err(|error| not_json(text, &error))?)?);
        if entries.len() > Question::MOST_IN_A_FILE {
            return Err(Faults::too_many::<Question>());
        }
    }
    let read = |entry: &RawValue| {
        if entry.get().len() > LONGEST_ENTRY {
            return Err(Flaw::Unusable("it is far too long".to_owned()));
        }
        let entry = Value::deserialize(entry).map_err(|why| Flaw::Malformed(why.to_string()))?;
        question(&entry, defaults)
    };
    Contents::gather((1..).map(Place::Question).zip(entries.into_iter().map(read)))
}

/// As text, since a tree of the whole file could be a hundred times its size.
fn entries_of(saved: &RawValue) -> Result<Vec<&RawValue>, Faults> {
    #[derive(Deserialize)]
    struct Object<'a> {
        #[serde(borrow)]
        results: Option<&'a RawValue>,
        question: Option<IgnoredAny>,
    }
    fn no_list<E>(_: E) -> Faults {
        Faults::one("it has no list of `results`")
    }
    let mut list = saved;
    if saved.get().starts_with('{') {
        match Object::deserialize(saved).map_err(no_list)? {
            Object { question: Some(_), .. } => return Ok(vec![saved]),
            Object { results, .. } => list = results.unwrap_or(saved),
        }
    }
    if Vec::<IgnoredAny>::deserialize(list).map_err(no_list)?.len() > Question::MOST_IN_A_FILE {
        return Err(Faults::too_many::<Question>());
    }
    Vec::deserialize(list).map_err(no_list)
}

fn not_json(text: &str, error: &serde_json::Error) -> Faults {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    match Syntax::Json.cause(line) {
        Some(cause) => Faults::one(format!("{}: {cause}", Place::Line(error.line()))),
        None => Faults::code_fence(text)
            .unwrap_or_else(|| Faults::one(format!("it is not JSON: {error}"))),
    }
}
