//! Reads phrases and questions from the files that people have.

mod answer_key;
mod draft;
mod encoding;
pub(super) mod open_trivia;
mod phrases;
mod questions;
mod sheet;

use std::fmt;

use pete_shared::round::skill::Difficulty;
pub use phrases::phrases;
pub use questions::questions;

use super::Puzzle;
use crate::plumbing::syntax::{CODE_FENCE, is_code_fence};

const MOST_LISTED: usize = 20;

/// What stands in for a cell that a file leaves out.
pub struct Defaults {
    pub category: String,
    /// If it is given, it also stands in for a difficulty that the game does not have.
    pub difficulty: Option<Difficulty>,
}

pub struct Contents<P> {
    pub puzzles: Vec<P>,
    pub skipped: Faults,
    pub true_or_false: Faults,
}

/// A sentence for each of the first places in a file that are wrong, and a count of them all.
#[derive(Debug, Default, thiserror::Error)]
pub struct Faults {
    pub listed: Vec<String>,
    pub count: usize,
}

#[derive(Clone, Copy)]
enum Place {
    Line(usize),
    Question(usize),
}

/// Why a row gives no puzzle.
#[derive(Debug)]
pub(super) enum Flaw {
    /// It may have been misread, and others with it, so the file is refused.
    Malformed(String),
    Unusable(String),
    TrueOrFalse,
}

impl Faults {
    fn one(fault: impl fmt::Display) -> Self {
        Self { listed: vec![fault.to_string()], count: 1 }
    }

    fn note(&mut self, place: Place, why: &str) {
        self.count += 1;
        if self.count <= MOST_LISTED {
            self.listed.push(format!("{place}: {why:.200}"));
        }
    }

    fn nothing() -> Self {
        Self::one("the file holds nothing to import")
    }

    fn too_many<P: Puzzle>() -> Self {
        Self::one(format!("it has more than {} rows; split it", P::MOST_IN_A_FILE))
    }

    /// A file that was pasted from a chat is refused for that, and not for what follows from it.
    fn code_fence(text: &str) -> Option<Self> {
        let (number, _) = (1..).zip(lines(text)).find(|(_, line)| is_code_fence(line))?;
        Some(Self::one(format!("{}: {CODE_FENCE}", Place::Line(number))))
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.listed.join("\n"))?;
        match self.count - self.listed.len() {
            0 => Ok(()),
            more => write!(f, "\nand {more} more"),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Question(number) => write!(f, "question {number}"),
        }
    }
}

impl<P: Puzzle> Contents<P> {
    fn gather(rows: impl Iterator<Item = (Place, Result<P, Flaw>)>) -> Result<Self, Faults> {
        let [mut malformed, mut skipped, mut true_or_false] = [(); 3].map(|()| Faults::default());
        let mut puzzles = Vec::new();
        for (before, (place, row)) in rows.enumerate() {
            match row {
                _ if before == P::MOST_IN_A_FILE => return Err(Faults::too_many::<P>()),
                Ok(puzzle) => puzzles.push(puzzle),
                Err(Flaw::Malformed(why)) => malformed.note(place, &why),
                Err(Flaw::Unusable(why)) => skipped.note(place, &why),
                Err(Flaw::TrueOrFalse) => true_or_false.note(place, "it is true or false"),
            }
        }
        match (malformed.count, puzzles.len() + skipped.count + true_or_false.count) {
            (0, 0) => Err(Faults::nothing()),
            (0, _) => Ok(Self { puzzles, skipped, true_or_false }),
            _ => Err(malformed),
        }
    }
}

/// Excel for the Mac once ended its lines with a carriage return alone.
fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(line_end(text))
}

/// `given`, unless it is blank.
fn or<'a>(given: &'a str, otherwise: &'a str) -> &'a str {
    if given.trim().is_empty() { otherwise } else { given }
}
