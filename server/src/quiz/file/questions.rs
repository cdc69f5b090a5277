//! Questions, from a sheet that has either the wrong answers or all of the choices.

use csv::StringRecord;
use html_escape::decode_html_entities;
use pete_shared::round::trivia::Question;

use super::{
    Contents, Defaults, Faults, Flaw,
    answer_key::{self, Habit, KeyKind},
    draft::Draft,
    lines, open_trivia,
    sheet::{Columns, Header, Sheet, cell, is_blank},
};

pub const CATEGORY: [&str; 5] = ["category", "topic", "categories", "subject", "theme"];
const DIFFICULTY: [&str; 4] = ["difficulty", "tier", "level", "difficultylevel"];
const QUESTION: [&str; 4] = ["questiontext", "question", "questions", "prompt"];
const ANSWER: [&str; 6] =
    ["answer", "correct", "correctanswer", "rightanswer", "answertext", "solution"];
/// Kahoot's and Blooket's, which is tried first, since their choices are called answers.
const ANSWERS: [&str; 1] = ["correctanswers"];
/// These usually name one of the choices by its number or letter.
const PLACE: [&str; 6] =
    ["correctoption", "correctchoice", "answerkey", "answernumber", "correctanswernumber", "key"];
const INDEX: [&str; 4] =
    ["answerindex", "correctindex", "correctanswerindex", "correctoptionindex"];
/// These and the next are followed by a number or a letter, or else list several in one cell.
const WRONG: [&str; 8] = [
    "wrong",
    "wronganswer",
    "wrongoption",
    "wrongchoice",
    "incorrect",
    "incorrectanswer",
    "incorrectoption",
    "distractor",
];
const CHOICE: [&str; 6] = ["option", "choice", "answer", "answeroption", "answerchoice", "opt"];
const MOST_CHOICES: usize = 10;

struct QuestionColumns {
    difficulty: Option<usize>,
    category: Option<usize>,
    question: usize,
    answer: usize,
    others: Vec<usize>,
    /// What the header says of the `answer`.
    kind: KeyKind,
}

/// Whether this is a name such as `wrong2`, `optionb` or `choices`.
fn is_one_of(name: &str, stems: &[&str]) -> bool {
    let name = name.strip_suffix("text").unwrap_or(name);
    let bare = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let suffix = |stem| {
        matches!(bare.strip_prefix(stem).map(str::as_bytes), Some([] | [b's' | b'a'..=b'f']))
    };
    stems.iter().any(suffix)
}

impl Columns for QuestionColumns {
    fn used(&self) -> impl Iterator<Item = usize> {
        let needed = [self.question, self.answer].into_iter().chain(self.others.iter().copied());
        needed.chain(self.difficulty).chain(self.category)
    }
}

impl QuestionColumns {
    /// `None` unless the row names all that is needed.
    fn named(header: &Header) -> Option<Self> {
        let question = header.place(&QUESTION)?;
        let keys = [
            (&ANSWERS[..], KeyKind::Place),
            (&ANSWER, KeyKind::Unknown),
            (&PLACE, KeyKind::Place),
            (&INDEX, KeyKind::Index),
        ];
        let (answer, kind) =
            keys.iter().find_map(|(names, kind)| Some((header.place(names)?, *kind)))?;
        let others = |wanted: fn(&str) -> bool| {
            let places = header.places(wanted).filter(|place| *place != answer);
            let mut places: Vec<usize> = places.take(MOST_CHOICES).collect();
            header.sort_by_name(&mut places);
            Some(places).filter(|places| !places.is_empty())
        };
        let (others, kind) = match others(|name| is_one_of(name, &WRONG)) {
            Some(wrong) => (wrong, KeyKind::Apart),
            None => {
                let lettered = || others(|name| matches!(name.as_bytes(), [b'a'..=b'f']));
                let choices = others(|name| is_one_of(name, &CHOICE) && !ANSWER.contains(&name));
                (choices.or_else(lettered)?, kind)
            }
        };
        let (difficulty, category) = (header.place(&DIFFICULTY), header.place(&CATEGORY));
        Some(Self { difficulty, category, question, answer, others, kind })
    }

    fn others(&self, row: &StringRecord) -> Vec<String> {
        match self.others[..] {
            [only] => listed(cell(row, only), if self.kind == KeyKind::Apart { 3 } else { 4 }),
            _ => self.others.iter().map(|place| cell(row, *place).to_owned()).collect(),
        }
    }

    fn draft<'r>(&self, row: &'r StringRecord, habit: Habit) -> Result<Draft<'r>, Flaw> {
        let (answer, wrong) = answer_key::apply(cell(row, self.answer), self.others(row), habit)?;
        Ok(Draft {
            difficulty: cell(row, self.difficulty),
            category: cell(row, self.category),
            question: cell(row, self.question),
            answer,
            wrong: wrong.into_iter().filter(|choice| !is_blank(choice)).collect(),
        })
    }
}

/// The items of a cell that holds a list, as JSON, as Python prints one, or between marks.
fn listed(cell: &str, expected: usize) -> Vec<String> {
    if let Some(items) = serde_json::from_str(cell).ok().or_else(|| python_list(cell)) {
        return items;
    }
    let has_entities = decode_html_entities(cell) != cell;
    let mut marks = ['|', '\n', ';', ','].into_iter().filter(|mark| *mark != ';' || !has_entities);
    match marks.find(|mark| cell.split(*mark).count() == expected) {
        Some(mark) => cell.split(mark).map(|item| item.trim().to_owned()).collect(),
        None => vec![cell.to_owned()],
    }
}

fn python_list(cell: &str) -> Option<Vec<String>> {
    let (mut chars, mut items) = (cell.strip_prefix('[')?.strip_suffix(']')?.chars(), Vec::new());
    while let Some(quote) = chars.find(|c| !matches!(c, ' ' | ',')) {
        let mut item = matches!(quote, '\'' | '"').then(String::new)?;
        while let Some(next) = chars.next().filter(|next| *next != quote) {
            item.push(if next == '\\' { chars.next()? } else { next });
        }
        items.push(item);
    }
    Some(items)
}

pub fn questions(text: &str, defaults: &Defaults) -> Result<Contents<Question>, Faults> {
    let opens_json = |text: &str| text.trim_start().starts_with(['{', '[']);
    let sheet = if opens_json(text) { None } else { Sheet::find(text, QuestionColumns::named) };
    let Some(sheet) = sheet else {
        if lines(text).any(opens_json) {
            return open_trivia::read(text, defaults);
        }
        if is_blank(text) {
            return Err(Faults::nothing());
        }
        return Err(Faults::code_fence(text).unwrap_or_else(|| {
            Faults::one(
                "no row names the columns question and answer, with either wrong1 to wrong3 or \
                 option1 to option4",
            )
        }));
    };
    let columns = &sheet.columns;
    let rows = sheet.rows().filter_map(|(_, row)| row.ok());
    let keyed = rows.map(|row| (cell(&row, columns.answer).to_owned(), columns.others(&row)));
    let habit = Habit::of(columns.kind, keyed);
    Contents::gather(sheet.rows().map(|(place, row)| {
        (place, row.and_then(|row| columns.draft(&row, habit)?.question(defaults)))
    }))
}
