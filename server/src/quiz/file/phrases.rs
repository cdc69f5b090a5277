//! Phrases, from a sheet or a plain list.

use html_escape::decode_html_entities;
use pete_shared::round::hangman::Phrase;
use serde::de::IgnoredAny;

use super::{
    Contents, Defaults, Faults, Flaw, Place, lines, or,
    questions::CATEGORY,
    sheet::{self, Columns, DELIMITERS, Header, Sheet, cell},
};
use crate::quiz::Puzzle;

const PHRASE: [&str; 7] = ["phrase", "word", "text", "phrases", "words", "term", "puzzle"];
const HEADINGS: [&str; 4] = ["phrase", "word", "phrases", "words"];
/// Far more than a phrase may have, so the rest of a line need not be copied about.
const MOST_LINE_BYTES: usize = 4096;

struct PhraseColumns {
    category: Option<usize>,
    phrase: usize,
}

impl PhraseColumns {
    fn named(header: &Header) -> Option<Self> {
        let phrase = header.place(&PHRASE).filter(|_| header.has_several())?;
        Some(Self { category: header.place(&CATEGORY), phrase })
    }
}

impl Columns for PhraseColumns {
    fn used(&self) -> impl Iterator<Item = usize> {
        self.category.into_iter().chain([self.phrase])
    }
}

pub fn phrases(text: &str, defaults: &Defaults) -> Result<Contents<Phrase>, Faults> {
    let phrase = |category: &str, phrase: &str| {
        let cells = [or(category, &defaults.category), phrase];
        Phrase::from_cells(&cells.map(|cell| decode_html_entities(cell).into_owned()))
            .map_err(Flaw::Unusable)
    };
    if text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
    {
        return Err(Faults::one("it is JSON; phrases come as CSV, or one to a line"));
    }
    let (has_columns, has_heading) = (has_columns(text), has_heading(text));
    // A line of a list, such as "Word, please", must not be taken for a header.
    let named = |header: &Header| {
        PhraseColumns::named(header).filter(|columns| has_columns || columns.category.is_some())
    };
    if let Some(sheet) = Sheet::find(text, named) {
        let columns = &sheet.columns;
        let read = |row| phrase(cell(&row, columns.category), cell(&row, columns.phrase));
        return Contents::gather(sheet.rows().map(|(place, row)| (place, row.and_then(read))));
    }
    if let Some(fenced) = Faults::code_fence(text) {
        return Err(fenced);
    }
    if list(text).next().is_some_and(|(_, line)| line.eq_ignore_ascii_case("category")) {
        return Err(Faults::one("it has a column of categories, and none of phrases"));
    }
    if has_columns && !has_heading {
        return Err(Faults::one(
            "most lines have several cells, and no row names the columns category and phrase. \
             If each line is one phrase, add a first line that says only: phrase",
        ));
    }
    let listed = list(text).skip(usize::from(has_heading));
    Contents::gather(listed.map(|(place, line)| (place, phrase("", &unquoted(line)))))
}

/// Each line that is not blank or a comment, without its bullet or number.
fn list(text: &str) -> impl Iterator<Item = (Place, &str)> {
    (1..).zip(lines(text)).filter_map(|(number, line)| {
        let line = line.trim_matches(|c: char| c.is_whitespace() || is_delimiter(c));
        let line = &line[..line.floor_char_boundary(MOST_LINE_BYTES)];
        let item = line.split_once([' ', '\t']).filter(|(mark, _)| is_bullet(mark));
        let item = item.map_or(line, |(_, item)| item.trim_start());
        (!line.is_empty() && !line.starts_with('#')).then_some((Place::Line(number), item))
    })
}

fn is_bullet(mark: &str) -> bool {
    let numbered =
        mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    numbered || matches!(mark, "-" | "*" | "•")
}

fn is_delimiter(c: char) -> bool {
    DELIMITERS.map(char::from).contains(&c)
}

/// What is inside a line that a spreadsheet has quoted as one cell.
fn quoted(line: &str) -> Option<&str> {
    let inner = line.strip_prefix('"')?.strip_suffix('"')?;
    inner.split("\"\"").all(|part| !part.contains('"')).then_some(inner)
}

fn unquoted(line: &str) -> String {
    quoted(line).map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\""))
}

fn has_heading(text: &str) -> bool {
    let is_heading =
        |line: &str| !line.contains(is_delimiter) && HEADINGS.contains(&&*sheet::name(line));
    list(text).next().is_some_and(|(_, line)| is_heading(line))
}

/// A proverb may have a comma, but a file in which most lines do is more likely a sheet.
fn has_columns(text: &str) -> bool {
    let is_split = |line: &str| line.contains(is_delimiter) && quoted(line).is_none();
    let lead: i64 = list(text).map(|(_, line)| if is_split(line) { 1 } else { -1 }).sum();
    lead > 0
}
