//! Text that people type and other people see.

use std::fmt;

use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, GraphemeExtend};
use unicode_segmentation::UnicodeSegmentation;

/// Enough for a Tibetan stack or pointed Hebrew. More would spill over the lines around.
const MOST_MARKS: usize = 4;
/// The longest emoji takes 35 bytes. Anything longer than this counts as several characters.
const BYTES_IN_A_CHARACTER: usize = 40;

/// What a piece of text is for, and so how long it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextRule {
    what: &'static str,
    pub max_chars: usize,
}

pub const DISPLAY_NAME: TextRule = TextRule { what: "A name", max_chars: 40 };
pub const CASINO_NAME: TextRule = TextRule { what: "A casino's name", max_chars: 40 };
pub const TABLE_NAME: TextRule = TextRule { what: "A table's name", max_chars: 40 };
pub const NIGHT_NAME: TextRule = TextRule { what: "A night's name", max_chars: 40 };
pub const TOURNAMENT_NAME: TextRule = TextRule { what: "A tournament's name", max_chars: 40 };
pub const CLUB_NAME: TextRule = TextRule { what: "A club's name", max_chars: 40 };
pub const SEASON_NAME: TextRule = TextRule { what: "A season's name", max_chars: 40 };
pub const TAGLINE: TextRule = TextRule { what: "A tagline", max_chars: 120 };
pub const TOKEN_NAME: TextRule = TextRule { what: "A token's name", max_chars: 40 };
pub const REASON: TextRule = TextRule { what: "A reason", max_chars: 240 };
pub const CHAT_LINE: TextRule = TextRule { what: "A message", max_chars: 240 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadLength {
    rule: TextRule,
    draws_nothing: bool,
}

impl fmt::Display for BadLength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TextRule { what, max_chars } = self.rule;
        let seen = if self.draws_nothing { " that can be seen" } else { "" };
        write!(f, "{what} needs 1 to {max_chars} characters{seen}.")
    }
}

impl TextRule {
    /// Makes one trimmed line of `typed`. Control characters become spaces. The marks that would
    /// turn the rest of a page's line backwards are dropped, and so is the top of a pile of accents.
    pub fn clean(self, typed: &str) -> Result<String, BadLength> {
        let line = tidy(typed);
        if !line.chars().any(|c| !is_blank(c) && !is_mark(c)) {
            Err(BadLength { rule: self, draws_nothing: !typed.trim().is_empty() })
        } else if characters(&line) > self.max_chars {
            Err(BadLength { rule: self, draws_nothing: false })
        } else {
            Ok(line)
        }
    }

    /// What [`clean`](Self::clean) holds against `max_chars`. A flag, a family or an accented
    /// letter is one character.
    pub fn length(self, typed: &str) -> usize {
        characters(&tidy(typed))
    }
}

/// Whether it leaves no ink of its own. Braille and music each have a blank that Unicode counts
/// as a symbol.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || DefaultIgnorableCodePoint::for_char(c)
        || matches!(c, '\u{2800}' | '\u{1d159}' | '\u{fff9}'..='\u{fffc}')
}

fn is_mark(c: char) -> bool {
    GraphemeExtend::for_char(c)
}

fn characters(line: &str) -> usize {
    line.graphemes(true).map(|seen| seen.len().div_ceil(BYTES_IN_A_CHARACTER)).sum()
}

fn tidy(typed: &str) -> String {
    let mut stacked = 0;
    let is_low_enough = |&c: &char| {
        // A joiner between two accents does not start a new pile.
        if DefaultIgnorableCodePoint::for_char(c) {
            return true;
        }
        stacked = if is_mark(c) { stacked + 1 } else { 0 };
        stacked <= MOST_MARKS
    };
    let line: String = typed
        .chars()
        .filter(|c| !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
        .map(|c| if c.is_control() { ' ' } else { c })
        .filter(is_low_enough)
        .collect();
    // A blank mark at the end belongs to the emoji or letter before it.
    let is_padding = |c: char| is_blank(c) && (!is_mark(c) || c == '\u{200c}');
    line.trim_start_matches(is_blank).trim_end_matches(is_padding).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_becomes_one_trimmed_line() {
        assert_eq!(DISPLAY_NAME.clean("  Zoë\n<b>\u{202e}\0").unwrap(), "Zoë <b>");
    }

    #[test]
    fn length_is_counted_in_characters() {
        assert!(CHAT_LINE.clean(&"é".repeat(240)).is_ok());
        assert!(CHAT_LINE.clean(&"e".repeat(241)).is_err());
        assert!(CHAT_LINE.clean(" \u{200b}\t").is_err());
    }

    #[test]
    fn what_is_seen_as_one_character_counts_as_one_and_stays_whole() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        let kiss = "👩🏽\u{200d}❤\u{fe0f}\u{200d}💋\u{200d}👨🏿";
        for one in ["e\u{301}", "🇳🇿", "❤\u{fe0f}", "\u{1112}\u{1161}\u{11ab}", "कि", scotland, kiss]
        {
            assert_eq!(DISPLAY_NAME.length(&format!(" {one} ")), 1, "{one}");
            assert_eq!(DISPLAY_NAME.clean(&one.repeat(40)), Ok(one.repeat(40)));
            assert!(DISPLAY_NAME.clean(&one.repeat(41)).is_err(), "{one}");
        }
    }

    #[test]
    fn text_that_draws_nothing_is_refused() {
        for blank in "\u{3164}\u{115f}\u{ffa0}\u{2800}\u{ad}\u{34f}\u{fe0f}\u{e0041}\u{301}".chars()
        {
            let refusal = DISPLAY_NAME.clean(&format!("{blank} {blank}")).unwrap_err();
            assert_eq!(refusal.to_string(), "A name needs 1 to 40 characters that can be seen.");
        }
    }

    #[test]
    fn a_pile_of_accents_is_cut_down() {
        let piled = format!("Z{}o\u{308}", "\u{301}".repeat(200));
        assert_eq!(DISPLAY_NAME.clean(&piled), Ok(format!("Z{}o\u{308}", "\u{301}".repeat(4))));
        let joined = DISPLAY_NAME.clean(&format!("Z{}", "\u{301}\u{34f}".repeat(30))).unwrap();
        assert_eq!(joined.matches('\u{301}').count(), 4);
    }

    #[test]
    fn one_endless_character_is_too_long() {
        assert!(DISPLAY_NAME.clean(&"👩\u{200d}".repeat(300)).is_err());
    }

    proptest::proptest! {
        #[test]
        fn clean_text_is_short_and_stays_as_it_is(typed in "[a \n\u{301}\u{200b}-\u{200f}\u{202e}\u{fe0f}\u{3164}👩]{0,90}") {
            if let Ok(line) = DISPLAY_NAME.clean(&typed) {
                assert!(line.len() <= 1600 && (1..=40).contains(&DISPLAY_NAME.length(&typed)));
                assert_eq!(DISPLAY_NAME.clean(&line), Ok(line));
            }
        }
    }
}
