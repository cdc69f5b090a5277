//! A phrase, and the letters from A to Z that it is guessed by.

use bincode::{Decode, Encode};

use crate::round::skill::Difficulty;

pub const HIDDEN: char = '_';
pub(super) const MAX_CHARS: usize = 60;
const MAX_WORD_CHARS: usize = 20;
const MIN_LETTERS: usize = 3;

/// Each row is a letter, then the capitals that count as it.
const ACCENTED: [&str; 19] = [
    "AÀÁÂÃÄÅĀĂĄ",
    "CÇĆĈĊČ",
    "DÐĎĐ",
    "EÈÉÊËĒĔĖĘĚ",
    "GĜĞĠĢ",
    "HĤĦ",
    "IÌÍÎÏĨĪĬĮİ",
    "JĴ",
    "KĶ",
    "LĹĻĽĿŁ",
    "NÑŃŅŇ",
    "OÒÓÔÕÖØŌŎŐ",
    "RŔŖŘ",
    "SŚŜŞŠȘ",
    "TŢŤŦȚ",
    "UÙÚÛÜŨŪŬŮŰŲ",
    "WŴ",
    "YÝŶŸ",
    "ZŹŻŽ",
];

/// The text in capitals, with no accents or ligatures.
pub fn plain(text: &str) -> String {
    let bare = |capital: char| {
        let row = ACCENTED.iter().find(|row| !capital.is_ascii() && row.contains(capital));
        row.and_then(|row| row.chars().next()).unwrap_or(capital)
    };
    let capitals = text.to_uppercase().replace('Æ', "AE").replace('Œ', "OE").replace('Þ', "TH");
    capitals.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).map(bare).collect()
}

pub fn letters(text: &str) -> String {
    plain(text).chars().filter(char::is_ascii_uppercase).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Phrase {
    pub(super) category: String,
    pub(super) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPhrase {
    #[error("the phrase needs at least {MIN_LETTERS} letters")]
    Short,
    #[error("the phrase is over {MAX_CHARS} characters, or has a word of over {MAX_WORD_CHARS}")]
    Long,
    #[error("the phrase has {0:?}, which cannot be guessed with the letters A to Z")]
    Unguessable(char),
}

impl Phrase {
    pub fn new(category: String, text: String) -> Result<Self, BadPhrase> {
        let board = plain(&text);
        let foreign =
            |c: &char| matches!(*c, HIDDEN | '\u{fffd}') || (c.is_alphabetic() && !c.is_ascii());
        if let Some(foreign) = board.chars().find(foreign) {
            return Err(BadPhrase::Unguessable(foreign));
        }
        let too_wide = |word: &str| word.chars().count() > MAX_WORD_CHARS;
        if board.chars().count() > MAX_CHARS || board.split(' ').any(too_wide) {
            return Err(BadPhrase::Long);
        }
        (letters(&text).len() >= MIN_LETTERS)
            .then_some(Self { category, text })
            .ok_or(BadPhrase::Short)
    }

    pub fn category(&self) -> &str {
        &self.category
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The fewer its letters, the likelier a guess is to miss.
    pub fn tier(&self) -> Difficulty {
        match letters(&self.text).len() {
            ..10 => Difficulty::Hard,
            10..16 => Difficulty::Medium,
            16.. => Difficulty::Easy,
        }
    }

    pub(super) fn masked(&self, guessed: &str) -> String {
        let mask =
            |c: char| if c.is_ascii_uppercase() && !guessed.contains(c) { HIDDEN } else { c };
        plain(&self.text).chars().map(mask).collect()
    }
}
