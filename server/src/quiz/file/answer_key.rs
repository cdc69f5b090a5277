//! Finds the right choice in a sheet that lists them all. Its key may be that choice's text, its
//! letter or its number, and "2" could be either, so the whole sheet is asked.

use super::{Flaw, draft::is_true_or_false, sheet::is_blank};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyKind {
    /// The answer itself, which is not among the other columns.
    Apart,
    Text,
    Place,
    /// A place that may be counted from 0.
    Index,
    Unknown,
}

/// How one sheet writes its keys.
#[derive(Clone, Copy)]
pub struct Habit {
    kind: KeyKind,
    /// The first choice's number, if that can be told.
    first: Option<usize>,
}

#[derive(Clone, Copy)]
enum Mark {
    Letter(usize),
    Number(usize),
}

/// Reads `B`, `(b)`, `2`, `2.0` or `Option 2`.
fn mark(key: &str) -> Option<Mark> {
    let key = key.to_lowercase();
    let named = ["option", "answer", "choice"].iter().find_map(|word| key.strip_prefix(word));
    let bare = named.unwrap_or(&key).trim_matches([' ', '_', '#', '(', ')', '.']);
    match bare.strip_suffix(".0").unwrap_or(bare).as_bytes() {
        [letter @ b'a'..=b'f'] => Some(Mark::Letter(usize::from(letter - b'a'))),
        [digit @ b'0'..=b'6'] => Some(Mark::Number(usize::from(digit - b'0'))),
        _ => None,
    }
}

/// The text after a label such as `B)`, and the place that the label gives.
fn labelled(text: &str) -> Option<(usize, &str)> {
    let (label, rest) = text.split_once(' ').filter(|(label, _)| label.ends_with([')', '.']))?;
    let Mark::Letter(place) = mark(label)? else { return None };
    Some((place, rest))
}

/// The game shuffles the choices, so they lose their labels if they all have them.
fn unlabelled(choices: Vec<String>) -> Vec<String> {
    let bare = choices.iter().enumerate().map(|(place, choice)| match labelled(choice) {
        Some((label, rest)) if label == place => Some(rest.to_owned()),
        _ => is_blank(choice).then(String::new),
    });
    bare.collect::<Option<_>>().unwrap_or(choices)
}

fn by_text(key: &str, choices: &[String]) -> Option<usize> {
    let folded = |text: &str| text.to_lowercase().split_whitespace().collect::<String>();
    let find = |key: &str| {
        let (exact, key) = (choices.iter().position(|choice| choice == key), folded(key));
        exact.or_else(|| choices.iter().position(|choice| folded(choice) == key))
    };
    find(key).or_else(|| find(labelled(key)?.1)).filter(|_| !is_blank(key))
}

impl Habit {
    /// `named` is what the header suggests, and `rows` has each row's key and choices.
    pub fn of(named: KeyKind, rows: impl Iterator<Item = (String, Vec<String>)>) -> Self {
        if named == KeyKind::Apart {
            return Self { kind: named, first: None };
        }
        let (mut texts, mut places, mut aparts) = (0_usize, 0, 0);
        let (mut has_zero, mut has_last) = (false, false);
        for (key, choices) in rows {
            match (by_text(&key, &unlabelled(choices.clone())), mark(&key)) {
                (Some(_), None) => texts += 1,
                (None, Some(_)) => places += 1,
                (None, None) if choices.len() == 3 => aparts += 1,
                _ => {}
            }
            if let Some(Mark::Number(number)) = mark(&key) {
                has_zero |= number == 0;
                has_last |= number >= choices.iter().filter(|choice| !is_blank(choice)).count();
            }
        }
        let kind = match named {
            _ if aparts > texts + places => KeyKind::Apart,
            _ if texts > places => KeyKind::Text,
            KeyKind::Unknown if places == texts => KeyKind::Unknown,
            _ => KeyKind::Place,
        };
        let first = match (has_zero, has_last) {
            (true, false) => Some(0),
            (false, false) if named == KeyKind::Index => None,
            _ => Some(1),
        };
        Self { kind, first }
    }

    fn place(self, key: &str, choices: &[String]) -> Result<Option<usize>, String> {
        let (text, mark) = (by_text(key, choices), mark(key));
        let marked = match (mark, self.kind) {
            (None, _) | (Some(Mark::Number(_)), KeyKind::Text) => None,
            (Some(Mark::Letter(place)), _) => Some(place),
            (Some(Mark::Number(number)), _) => {
                let why = "no row shows whether the choices count from 0 or 1; use letters";
                number.checked_sub(self.first.ok_or(why)?)
            }
        };
        let marked = marked.filter(|place| choices.get(*place).is_some_and(|text| !is_blank(text)));
        match (text, marked, self.kind) {
            (Some(text), Some(marked), KeyKind::Unknown) if text != marked => Err(format!(
                "the answer {key:?} could be a choice or its place; write Option A, B, C or D"
            )),
            (_, Some(marked), KeyKind::Place) => Ok(Some(marked)),
            _ => Ok(text.or(marked)),
        }
    }
}

/// The right answer and the others.
pub fn apply(key: &str, choices: Vec<String>, habit: Habit) -> Result<(String, Vec<String>), Flaw> {
    if habit.kind == KeyKind::Apart {
        return Ok((key.to_owned(), choices));
    }
    let mut choices = unlabelled(choices);
    match habit.place(key, &choices).map_err(Flaw::Unusable)? {
        Some(place) => Ok((choices.remove(place), choices)),
        None if is_true_or_false(key) => Err(Flaw::TrueOrFalse),
        None if is_blank(key) => Err(Flaw::Unusable("it has no right answer".to_owned())),
        None if key.split([',', ';']).all(|part| mark(part).is_some()) && mark(key).is_none() => {
            Err(Flaw::Unusable("it has more than one right answer".to_owned()))
        }
        None => Err(Flaw::Unusable(format!("none of the choices is the answer {key:?}"))),
    }
}
