//! The four ways in which the Open Trivia Database writes text. A file does not say which it has.

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;

#[derive(Clone, Copy)]
pub enum Encoding {
    /// Or plain text, which has none.
    HtmlEntities,
    Url3986,
    /// With a plus for a space.
    UrlLegacy,
    Base64,
}

fn base64(text: &str) -> Option<String> {
    let text = String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()?;
    (!text.contains(|c: char| c.is_control() && !c.is_whitespace())).then_some(text)
}

impl Encoding {
    /// Only the first leaves a space in a question.
    pub fn of<'a>(question: &str, mut answers: impl Iterator<Item = &'a str>) -> Self {
        let is_escaped = !percent_decode_str(question).eq(question.bytes());
        // "Pick+the+odd+one" is four words, and "2+2" is a sum.
        let is_word = |part: &&str| part.len() > 1 && part.chars().all(char::is_alphabetic);
        let has_words = question.split('+').filter(is_word).count() > 1;
        if question.contains(char::is_whitespace) {
            Self::HtmlEntities
        } else if base64(question).is_some() && answers.all(|answer| base64(answer).is_some()) {
            Self::Base64
        } else if question.contains("%20") {
            Self::Url3986
        } else if is_escaped || has_words {
            Self::UrlLegacy
        } else {
            Self::HtmlEntities
        }
    }

    pub fn decode(self, text: &str) -> Result<String, String> {
        let unescaped = |text: &str| percent_decode_str(text).decode_utf8().ok().map(String::from);
        let decoded = match self {
            Self::HtmlEntities => Some(html_escape::decode_html_entities(text).into_owned()),
            Self::Url3986 => unescaped(text),
            Self::UrlLegacy => unescaped(&text.replace('+', " ")),
            Self::Base64 => base64(text),
        };
        decoded.ok_or_else(|| format!("its text cannot be decoded at {text:?}"))
    }
}
