//! Phrases and questions as rows of cells, which is how files and the database hold them.

use std::{collections::HashSet, sync::LazyLock};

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

use super::sheet;
use crate::store::{PuzzleId, PuzzleSet};

/// The cell after a question's last column, when it is owed a credit.
pub(super) const OPEN_TRIVIA: &str = "Open Trivia Database";

pub trait Puzzle: Clone + Send + Sync + 'static {
    const GAME: RoundKind;
    /// Each column's name, then the other names that it goes by.
    const COLUMNS: &[&[&str]];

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
}

impl<P: Puzzle> BuiltIn<P> {
    /// A test sees to it that the whole file loads.
    fn read(csv: &str) -> Self {
        let all: Vec<P> = sheet::read(csv).unwrap_or_default();
        Self { index: all.iter().map(|puzzle| (puzzle.id(), puzzle.set())).collect(), all }
    }

    pub(super) fn get(&self, id: PuzzleId) -> Option<&P> {
        self.all.get(self.index.iter().position(|(known, _)| *known == id)?)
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
    let text = CHAT_LINE.clean(&typed.split_whitespace().collect::<Vec<_>>().join(" ")).ok();
    text.filter(|text| text.chars().count() <= most)
        .ok_or_else(|| format!("`{}` needs 1 to {most} characters", P::COLUMNS[column][0]))
}

impl Puzzle for Phrase {
    const GAME: RoundKind = RoundKind::Hangman;
    const COLUMNS: &[&[&str]] = &[&["category", "topic"], &["phrase", "word", "text"]];

    fn from_cells(cells: &[String]) -> Result<Self, String> {
        Self::new(cell::<Self>(cells, 0, 60)?, cell::<Self>(cells, 1, 60)?)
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
            LazyLock::new(|| BuiltIn::read(include_str!("../../data/phrases.csv")));
        &PHRASES
    }
}

impl Puzzle for Question {
    const GAME: RoundKind = RoundKind::Trivia;
    const COLUMNS: &[&[&str]] = &[
        &["difficulty", "tier", "level"],
        &["category", "topic"],
        &["question"],
        &["answer", "correct", "correctanswer", "rightanswer"],
        &["wrong1", "wronganswer1", "incorrect1", "incorrectanswer1"],
        &["wrong2", "wronganswer2", "incorrect2", "incorrectanswer2"],
        &["wrong3", "wronganswer3", "incorrect3", "incorrectanswer3"],
    ];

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
        Ok(Self { tier, category: read(1, 60)?, text: read(2, 240)?, answers, open_trivia })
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
            LazyLock::new(|| BuiltIn::read(include_str!("../../data/trivia.csv")));
        &QUESTIONS
    }
}
