//! Players' names as single words, for a format that has no way to quote them.

use pete_shared::{ids::Seat, text::is_blank};

/// A line that starts with one of these is not about a player.
const KEYWORDS: [&str; 10] = [
    "PokerStars",
    "Hand",
    "Table",
    "Seat",
    "Dealt",
    "Uncalled",
    "Total",
    "Board",
    "FIRST",
    "SECOND",
];

/// By seat. No two are the same.
pub(super) struct ScreenNames(Vec<String>);

impl ScreenNames {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut words: Vec<String> = Vec::new();
        for name in names {
            let mut word = one_word(name);
            let is_keyword = |word: &str| KEYWORDS.iter().any(|key| key.eq_ignore_ascii_case(word));
            while !name.is_empty()
                && (word.is_empty() || is_keyword(&word) || words.contains(&word))
            {
                word.push('_');
            }
            words.push(word);
        }
        Self(words)
    }

    pub fn at(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("", String::as_str)
    }
}

/// Each run of spaces and of the format's punctuation becomes one underscore.
fn one_word(name: &str) -> String {
    let parts = name.split(|c: char| {
        is_blank(c) || c.is_control() || (c.is_ascii_punctuation() && !"-._".contains(c))
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_can_pass_for_a_line_or_for_another_player() {
        let names = ["Bo: folds", "Bo folds", "", "Ana (2)", "Seat", "***", "Zoë\u{2028}李", "[]"];
        let expected = ["Bo_folds", "Bo_folds_", "", "Ana_2", "Seat_", "_", "Zoë_李", "__"];
        assert_eq!(ScreenNames::of(names.into_iter()).0, expected);
    }
}
