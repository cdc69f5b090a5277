//! Finds adventurers' names in prose, as whole words in any case.

use std::collections::HashMap;

/// Each name as its words, by the first of them.
#[derive(Debug, Default)]
pub struct Names(HashMap<String, Vec<Vec<String>>>);

/// A longer name is known by its beginning.
const MOST_WORDS: usize = 16;

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase)
}

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        let mut known = Self::default();
        for name in names.into_iter().map(|name| words(name).take(MOST_WORDS).collect::<Vec<_>>()) {
            if let Some(first) = name.first() {
                known.0.entry(first.clone()).or_default().push(name);
            }
        }
        known
    }

    /// How many words the longest name that `text` begins with has.
    fn opening(&self, text: &[String]) -> usize {
        let names = text.first().and_then(|first| self.0.get(first)).into_iter().flatten();
        names.filter(|name| text.starts_with(name)).map(Vec::len).max().unwrap_or(0)
    }

    /// Whether `text` has one of these names, other than as all or part of an `allowed` one.
    pub fn appear_in(&self, text: &str, allowed: &Self) -> bool {
        let words: Vec<String> = words(text).collect();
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
        assert!(found("Old Wren avenges wren."));
        assert!(found("It was ZOË  Vane's doing"));
    }
}
