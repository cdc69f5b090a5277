//! Phrases and questions as rows of cells, which is how files and the database hold them.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use pete_shared::{
    round::{
        RoundKind,
        hangman::{Phrase, letters, plain},
        skill::Difficulty,
        trivia::Question,
    },
    text::CHAT_LINE,
};
use sha2::{Digest, Sha256};

use super::file::{self, Contents, Defaults, Faults};
use crate::store::{PuzzleId, PuzzleSet};

/// The cell after a question's last column, when it is owed a credit.
const OPEN_TRIVIA: &str = "Open Trivia Database";
pub const MAX_CATEGORY_CHARS: usize = 60;

pub trait Puzzle: Clone + Send + Sync + 'static {
    const GAME: RoundKind;
    const COLUMNS: &[&str];
    /// More than the largest public lists have, and few enough to hold in memory.
    const MOST_IN_A_FILE: usize;

    fn from_cells(cells: &[String]) -> Result<Self, String>;

    fn cells(&self) -> Vec<String>;

    fn set(&self) -> PuzzleSet;

    /// The same for two that differ only in case, accents or spacing.
    fn id(&self) -> PuzzleId;

    fn built_in() -> &'static BuiltIn<Self>;
}

pub struct BuiltIn<P> {
    pub all: Vec<P>,
    index: Vec<(PuzzleId, PuzzleSet)>,
    places: HashMap<PuzzleId, usize>,
}

impl<P: Puzzle> BuiltIn<P> {
    /// A test sees to it that the whole file loads.
    fn read(reader: fn(&str, &Defaults) -> Result<Contents<P>, Faults>, csv: &str) -> Self {
        let contents = reader(csv, &Defaults { category: String::new(), difficulty: None });
        let all = contents.map(|contents| contents.puzzles).unwrap_or_default();
        let index: Vec<_> = all.iter().map(|puzzle| (puzzle.id(), puzzle.set())).collect();
        Self { places: index.iter().map(|(id, _)| *id).zip(0..).collect(), index, all }
    }

    pub(super) fn get(&self, id: PuzzleId) -> Option<&P> {
        self.all.get(*self.places.get(&id)?)
    }

    pub(super) fn of_tier(&self, tier: Difficulty) -> impl Iterator<Item = PuzzleId> {
        self.index.iter().filter(move |(_, set)| set.1 == tier).map(|(id, _)| *id)
    }
}

fn hash(game: RoundKind, words: &str) -> PuzzleId {
    let digest = Sha256::new_with_prefix(game.key()).chain_update(words).finalize();
    PuzzleId(digest.iter().take(8).fold(0, |id, byte| id << 8 | i64::from(*byte)))
}

fn squeezed(text: &str) -> String {
    plain(text).replace('’', "'").split_whitespace().collect()
}

fn cell<P: Puzzle>(cells: &[String], column: usize, most: usize) -> Result<String, String> {
    let typed = cells.get(column).map_or("", String::as_str);
    let words: Vec<&str> = typed.split_whitespace().take(most + 1).collect();
    let text = CHAT_LINE.clean(&words.join(" ")).ok();
    text.filter(|text| text.chars().count() <= most)
        .ok_or_else(|| format!("`{}` needs 1 to {most} characters", P::COLUMNS[column]))
}

impl Puzzle for Phrase {
    const GAME: RoundKind = RoundKind::Hangman;
    const COLUMNS: &[&str] = &["category", "phrase"];
    const MOST_IN_A_FILE: usize = 500_000;

    fn from_cells(cells: &[String]) -> Result<Self, String> {
        Self::new(cell::<Self>(cells, 0, MAX_CATEGORY_CHARS)?, cell::<Self>(cells, 1, 60)?)
            .map_err(|why| why.to_string())
    }

    fn cells(&self) -> Vec<String> {
        vec![self.category().to_owned(), self.text().to_owned()]
    }

    fn set(&self) -> PuzzleSet {
        PuzzleSet(Self::GAME, self.tier())
    }

    fn id(&self) -> PuzzleId {
        hash(Self::GAME, &letters(self.text()))
    }

    fn built_in() -> &'static BuiltIn<Self> {
        static PHRASES: LazyLock<BuiltIn<Phrase>> =
            LazyLock::new(|| BuiltIn::read(file::phrases, include_str!("../../data/phrases.csv")));
        &PHRASES
    }
}

impl Puzzle for Question {
    const GAME: RoundKind = RoundKind::Trivia;
    const COLUMNS: &[&str] =
        &["difficulty", "category", "question", "answer", "wrong1", "wrong2", "wrong3"];
    const MOST_IN_A_FILE: usize = 200_000;

    fn from_cells(cells: &[String]) -> Result<Self, String> {
        let read = |column: usize, most: usize| cell::<Self>(cells, column, most);
        let named = read(0, 60)?;
        let tier = Difficulty::ALL.into_iter().find(|tier| named.eq_ignore_ascii_case(tier.key()));
        let tier = tier.ok_or_else(|| format!("{named:?} is not easy, medium or hard"))?;
        let answers = [read(3, 120)?, read(4, 120)?, read(5, 120)?, read(6, 120)?];
        let different: HashSet<String> = answers.iter().map(|text| text.to_lowercase()).collect();
        if different.len() < answers.len() {
            return Err("two of the answers are the same".to_owned());
        }
        let open_trivia = cells.get(Self::COLUMNS.len()).is_some_and(|cell| cell == OPEN_TRIVIA);
        Ok(Self {
            tier,
            category: read(1, MAX_CATEGORY_CHARS)?,
            text: read(2, 240)?,
            answers,
            open_trivia,
        })
    }

    fn cells(&self) -> Vec<String> {
        let about = [self.tier.key().to_owned(), self.category.clone(), self.text.clone()];
        let credit = self.open_trivia.then(|| OPEN_TRIVIA.to_owned());
        about.into_iter().chain(self.answers.clone()).chain(credit).collect()
    }

    fn set(&self) -> PuzzleSet {
        PuzzleSet(Self::GAME, self.tier)
    }

    /// The answer counts too, since "Which of these is a fish?" can be many questions.
    fn id(&self) -> PuzzleId {
        hash(Self::GAME, &format!("{}\n{}", squeezed(&self.text), squeezed(&self.answers[0])))
    }

    fn built_in() -> &'static BuiltIn<Self> {
        static QUESTIONS: LazyLock<BuiltIn<Question>> =
            LazyLock::new(|| BuiltIn::read(file::questions, include_str!("../../data/trivia.csv")));
        &QUESTIONS
    }
}
