//! Finds adventurers' names in prose, as whole words.

use std::collections::HashMap;

/// Each name as its words, by the first of them.
#[derive(Debug, Default)]
pub struct Names(HashMap<String, Vec<Vec<Word>>>);

/// A longer name is known by its beginning.
const MOST_WORDS: usize = 16;
/// Names that are also the first word of many a question.
const ASKING: [&str; 3] = ["will", "may", "can"];

#[derive(Debug)]
struct Word {
    lowercase: Box<str>,
    has_capital: bool,
}

fn words(text: &str) -> impl Iterator<Item = Word> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| Word {
        lowercase: word.to_lowercase().into(),
        has_capital: word.chars().any(char::is_uppercase),
    })
}

/// The same, except that the "Will" of "Will the town hold?" owes its capital to its place.
fn prose(text: &str) -> Vec<Word> {
    let sentence = |sentence: &str| {
        let mut words: Vec<Word> = words(sentence).collect();
        let asks = |word: &&mut Word| sentence.ends_with('?') && ASKING.contains(&&*word.lowercase);
        words.first_mut().filter(asks).into_iter().for_each(|word| word.has_capital = false);
        words
    };
    text.split_inclusive(['.', '!', '?', ':']).flat_map(sentence).collect()
}

/// A name of one word may also be an ordinary word, and only its capital tells them apart.
fn opens(text: &[Word], name: &[Word]) -> bool {
    match (name, text) {
        ([name], [word, ..]) if name.has_capital && !word.has_capital => false,
        _ => {
            name.len() <= text.len()
                && name.iter().zip(text).all(|(a, b)| a.lowercase == b.lowercase)
        }
    }
}

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        let mut known = Self::default();
        for name in names.into_iter().map(|name| words(name).take(MOST_WORDS).collect::<Vec<_>>()) {
            if let Some(first) = name.first() {
                known.0.entry(first.lowercase.to_string()).or_default().push(name);
            }
        }
        known
    }

    /// How many words the longest name that `text` begins with has.
    fn opening(&self, text: &[Word]) -> usize {
        let names =
            text.first().and_then(|first| self.0.get(&*first.lowercase)).into_iter().flatten();
        names.filter(|name| opens(text, name)).map(Vec::len).max().unwrap_or(0)
    }

    /// Whether `text` has one of these names, other than as all or part of an `allowed` one.
    pub fn appear_in(&self, text: &str, allowed: &Self) -> bool {
        let words = prose(text);
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let excused = allowed.opening(rest);
            if self.opening(rest) > excused {
                return true;
            }
            rest = rest.get(excused.max(1)..).unwrap_or_default();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_that_is_not_an_actors_counts() {
        let board = Names::new(&["Wren", "Old Wren", "Al", "Zoë Vane", "!!"].map(String::from));
        let actors = Names::new(&["Old Wren".to_owned()]);
        let found = |text| board.appear_in(text, &actors);
        assert!(!found("Old Wren takes all the salt!! Zoë looks on."));
        assert!(found("Old Wren avenges Wren."));
        assert!(found("It was ZOË  Vane's doing") && found("it was zoë vane"));
    }

    #[test]
    fn an_ordinary_word_is_not_the_name_that_it_spells() {
        let board = Names::new(&["Will", "Hope", "kit"].map(String::from));
        let found = |text| board.appear_in(text, &Names::default());
        for plain in ["The town will hold, we hope.", "It ends. Will the walls stand?"] {
            assert!(!found(plain), "{plain}");
        }
        for named in ["Will falls.", "Where is Will?", "Will Hope return?", "WILL WINS", "Ask kit."]
        {
            assert!(found(named), "{named}");
        }
    }
}
