//! Text that people type and other people see.

/// What a piece of text is for, and so how long it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextRule {
    what: &'static str,
    pub max_chars: usize,
}

pub const DISPLAY_NAME: TextRule = TextRule { what: "A name", max_chars: 40 };
pub const TABLE_NAME: TextRule = TextRule { what: "A table's name", max_chars: 40 };
pub const TOKEN_NAME: TextRule = TextRule { what: "A token's name", max_chars: 40 };
pub const REASON: TextRule = TextRule { what: "A reason", max_chars: 240 };
pub const CHAT_LINE: TextRule = TextRule { what: "A message", max_chars: 240 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} needs 1 to {} characters.", .0.what, .0.max_chars)]
pub struct BadLength(TextRule);

impl TextRule {
    /// Makes one trimmed line of `typed`. Control characters become spaces, and the marks that
    /// would turn the rest of a page's line backwards are dropped.
    pub fn clean(self, typed: &str) -> Result<String, BadLength> {
        let line: String = typed
            .chars()
            .filter(|c| !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let line = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let fits = (1..=self.max_chars).contains(&line.chars().count());
        if fits { Ok(line.to_owned()) } else { Err(BadLength(self)) }
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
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
}
