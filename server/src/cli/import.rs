//! `pete import`

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{anyhow, ensure};
use pete_shared::round::hangman::Phrase;

use crate::{
    plumbing::text_file,
    quiz::{self, Faults, Puzzle, open_trivia, sheet},
    settings::Settings,
    store::{Access, queries},
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    /// CSV with the columns category and phrase
    Phrases,
    /// Open Trivia JSON, or CSV with the columns difficulty, category, question, answer, wrong1,
    /// wrong2 and wrong3
    Trivia,
}

pub async fn run(settings: Settings, kind: Kind, file: &Path) -> anyhow::Result<ExitCode> {
    let text = text_file::read(file)?;
    let refuse =
        |faults: Faults| anyhow!("nothing was imported from {}:\n{faults}", file.display());
    let report = match kind {
        Kind::Phrases => add(&settings, sheet::read::<Phrase>(&text).map_err(refuse)?).await?,
        Kind::Trivia => {
            let (questions, left_out) = if text.trim_start().starts_with(['{', '[']) {
                open_trivia::read(&text).map_err(refuse)?
            } else {
                (sheet::read(&text).map_err(refuse)?, 0)
            };
            let report = add(&settings, questions).await?;
            match left_out {
                0 => report,
                _ => format!("{report}, {left_out} true-or-false left out"),
            }
        }
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

async fn add<P: Puzzle>(settings: &Settings, puzzles: Vec<P>) -> anyhow::Result<String> {
    let count = puzzles.len();
    ensure!(count > 0, "the file holds nothing to import");
    let store = super::open_database(settings).await?;
    let added =
        queries!(store.run(Access::Steps), db => quiz::add(&mut db, &puzzles).await).await?;
    store.close().await;
    Ok(format!("{added} added, {} already there", count - added))
}
