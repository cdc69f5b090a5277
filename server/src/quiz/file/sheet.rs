//! Reads CSV as spreadsheets, quiz tools and people write it.

use std::{io::Read, iter};

use csv::{ReaderBuilder, StringRecord};

use super::{Flaw, Place, line_end};

pub const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many rows of titles and instructions may come before the header.
const MOST_TITLES: usize = 1000;
const LONGEST_ROW_KIB: u64 = 256;

type Row = (Place, Result<StringRecord, Flaw>);

/// The rows that are not blank, each with the line that it starts on.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = Some(builder.from_reader(text.as_bytes().take(0)));
    let (line_end, mut next_line, mut start) = (line_end(text), 1, 0);
    let rows = iter::from_fn(move || {
        let (open, mut cells) = (reader.as_mut()?, StringRecord::new());
        open.get_mut().set_limit(LONGEST_ROW_KIB << 10);
        // Only I/O, bad UTF-8 and uneven rows are errors, and none can happen in a row that fits.
        let found = open.read_record(&mut cells).unwrap_or(false);
        if open.get_ref().limit() == 0 {
            reader = None;
            let why =
                format!("a row is over {LONGEST_ROW_KIB} KiB; is a quotation mark not closed?");
            return Some((Place::Line(next_line), Err(Flaw::Malformed(why))));
        }
        let end = open.position().byte() as usize;
        let passed = text.get(start..end).filter(|_| found)?;
        // The reader passes over empty lines on its way to a row.
        let written = passed.trim_start_matches(['\r', '\n']);
        (next_line, start) = (next_line + passed.matches(line_end).count(), end);
        let place = Place::Line(next_line - written.matches(line_end).count());
        let unclosed = || Flaw::Malformed("a quotation mark is not closed".to_owned());
        Some((place, quotes_close(written, &cells).then_some(cells).ok_or_else(unclosed)))
    });
    rows.filter(|(_, row)| !row.as_ref().is_ok_and(|cells| cells.iter().all(is_blank)))
}

pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// The reader lets a stray quotation mark swallow the rows after it. A cell that really has several
/// lines is written just as it would be quoted.
fn quotes_close(written: &str, cells: &StringRecord) -> bool {
    let mut several_lines = cells.iter().filter(|cell| cell.contains(['\r', '\n']));
    let after = several_lines.try_fold(written, |rest, cell| {
        Some(rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))?.1)
    });
    after.is_some()
}

/// The names in a row, with no case, spacing or punctuation.
pub struct Header(Vec<[String; 2]>);

impl Header {
    /// Each also goes without its remark, as in "Answer 1 - max 75 characters".
    fn of(row: &StringRecord) -> Self {
        Self(row.iter().map(|cell| [name(cell), name(&without_remark(cell))]).collect())
    }

    /// Puts "Option 1" before "Option 2", wherever their columns are.
    pub fn sort_by_name(&self, places: &mut [usize]) {
        places.sort_by_key(|place| self.0.get(*place).map(|[_, name]| name));
    }

    pub fn has_several(&self) -> bool {
        self.places(|name| !name.is_empty()).nth(1).is_some()
    }

    /// The first column that has one of these names, which are tried in order.
    pub fn place(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|wanted| self.places(|name| name == *wanted).next())
    }

    pub fn places(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let named = self.0.iter().enumerate();
        named.filter_map(move |(place, names)| {
            names.iter().any(|name| wanted(name)).then_some(place)
        })
    }
}

fn without_remark(cell: &str) -> String {
    let cell = cell.trim().replace("(s)", "s");
    let start =
        ["(", "[", "\n", "\r", " - ", " – "].iter().filter_map(|mark| cell.find(mark)).min();
    // The end of "Answer (1)" is no remark.
    let cut = start.map(|start| cell.split_at(start)).filter(|(_, remark)| name(remark).len() > 1);
    cut.map_or(cell.as_str(), |(name, _)| name).to_owned()
}

pub fn name(cell: &str) -> String {
    // "Question #" is not the question.
    let number = if cell.trim_end().ends_with('#') { "number" } else { "" };
    let name = cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "") + number;
    // Converters name each column of Open Trivia's JSON by its whole path.
    name.strip_prefix("results").unwrap_or(&name).to_owned()
}

/// Which columns of a sheet hold what.
pub trait Columns {
    fn used(&self) -> impl Iterator<Item = usize>;
}

pub struct Sheet<'t, C> {
    text: &'t str,
    delimiter: u8,
    titles: usize,
    header: StringRecord,
    pub columns: C,
}

impl<'t, C: Columns> Sheet<'t, C> {
    /// The header is the first row that `named` accepts, under the delimiter that makes most of it.
    pub fn find(text: &'t str, named: impl Fn(&Header) -> Option<C>) -> Option<Self> {
        let found = DELIMITERS.into_iter().rev().filter_map(|delimiter| {
            rows(text, delimiter).take(MOST_TITLES).enumerate().find_map(|(titles, (_, row))| {
                let header = row.ok()?;
                let columns = named(&Header::of(&header))?;
                Some(Self { text, delimiter, titles, header, columns })
            })
        });
        found.max_by_key(|sheet| (sheet.columns.used().count(), sheet.header.len()))
    }

    /// Leaves out repeats of the header, and a template's rows that nobody filled in.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let is_filler = |row: &StringRecord| {
            *row == self.header || self.columns.used().all(|place| is_blank(cell(row, place)))
        };
        let below = rows(self.text, self.delimiter).skip(self.titles + 1);
        below
            .filter(move |(_, row)| !row.as_ref().is_ok_and(is_filler))
            .map(|(place, row)| (place, row.and_then(|row| self.lined_up(row))))
    }

    fn lined_up(&self, row: StringRecord) -> Result<StringRecord, Flaw> {
        let first = self.columns.used().min().unwrap_or(0);
        let stray = |(place, text)| is_blank(cell(&self.header, place)) && !is_blank(text);
        if row.iter().enumerate().skip(first).any(stray) {
            let delimiter = char::from(self.delimiter);
            let why = format!("too many cells; put quotes round text that has {delimiter:?}");
            return Err(Flaw::Malformed(why));
        }
        Ok(row)
    }
}

/// Blank if the sheet has no such column, or the row stops short of it.
pub fn cell(row: &StringRecord, place: impl Into<Option<usize>>) -> &str {
    let text = place.into().and_then(|place| row.get(place)).unwrap_or_default();
    // The reader takes quotation marks for text when a space comes before them.
    let quoted = text.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    quoted.filter(|inner| !inner.contains('"')).unwrap_or(text).trim()
}
