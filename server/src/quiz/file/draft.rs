//! A question as a file has it, before it is decoded and checked.

use pete_shared::round::{skill::Difficulty, trivia::Question};

use super::{Defaults, Flaw, encoding::Encoding, or};
use crate::quiz::Puzzle;

pub struct Draft<'a> {
    pub difficulty: &'a str,
    pub category: &'a str,
    pub question: &'a str,
    pub answer: String,
    pub wrong: Vec<String>,
}

pub fn is_true_or_false(answer: &str) -> bool {
    ["true", "false"].iter().any(|word| answer.trim().eq_ignore_ascii_case(word))
}

fn difficulty(named: &str, otherwise: Option<Difficulty>) -> Result<Difficulty, Flaw> {
    match named.trim().trim_end_matches('.').to_lowercase().as_str() {
        "easy" | "beginner" | "simple" => Ok(Difficulty::Easy),
        "medium" | "normal" | "moderate" | "intermediate" => Ok(Difficulty::Medium),
        "hard" | "difficult" | "advanced" | "expert" => Ok(Difficulty::Hard),
        "" => Ok(otherwise.unwrap_or(Difficulty::Medium)),
        _ => otherwise.ok_or_else(|| {
            Flaw::Unusable(format!("{named:?} is not easy, medium or hard; give --difficulty"))
        }),
    }
}

impl Draft<'_> {
    /// Wrong answers after the third are dropped.
    pub fn question(self, defaults: &Defaults) -> Result<Question, Flaw> {
        let answers = || [&self.answer].into_iter().chain(&self.wrong).map(String::as_str);
        let encoding = Encoding::of(self.question, answers());
        let decode = |text: &str| encoding.decode(text).map_err(Flaw::Unusable);
        let answers: Vec<String> = answers().take(4).map(decode).collect::<Result<_, _>>()?;
        match answers.len() {
            4 => {}
            _ if answers.iter().all(|answer| is_true_or_false(answer)) => {
                return Err(Flaw::TrueOrFalse);
            }
            few => return Err(Flaw::Unusable(format!("it needs four choices, and has {few}"))),
        }
        let tier = difficulty(&decode(self.difficulty)?, defaults.difficulty)?;
        let category = or(&decode(self.category)?, &defaults.category).to_owned();
        let about = [tier.key().to_owned(), category, decode(self.question)?];
        Question::from_cells(&[&about[..], &answers].concat()).map_err(Flaw::Unusable)
    }
}
