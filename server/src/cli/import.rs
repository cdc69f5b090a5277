//! `pete import`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use anyhow::anyhow;
use pete_shared::round::skill::Difficulty;

use super::progress;
use crate::{
    plumbing::text_file::{self, Mebibytes},
    quiz::{
        self, MAX_CATEGORY_CHARS, Puzzle,
        file::{self, Contents, Defaults, Faults},
    },
    settings::Settings,
    store::{Access, queries},
};

const LARGEST_FILE: Mebibytes = Mebibytes(16);
/// Few enough for one transaction that no table's step waits long behind it.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Options {
    kind: Kind,
    file: PathBuf,
    /// For rows that have no category [default: the file's name]
    #[arg(long, value_parser = category)]
    category: Option<String>,
    /// For questions that are not marked easy, medium or hard [default: medium, if they are unmarked]
    #[arg(long, value_parser = difficulty)]
    difficulty: Option<Difficulty>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// One phrase to a line, or CSV with the columns category and phrase
    Phrases,
    /// Open Trivia JSON, or CSV with the columns question, answer, and either wrong1 to wrong3 or
    /// option1 to option4
    Trivia,
}

fn category(typed: &str) -> Result<String, String> {
    let fits = (1..=MAX_CATEGORY_CHARS).contains(&typed.trim().chars().count());
    fits.then(|| typed.to_owned()).ok_or(format!("write 1 to {MAX_CATEGORY_CHARS} characters"))
}

fn difficulty(typed: &str) -> Result<Difficulty, &'static str> {
    let known = Difficulty::ALL.into_iter().find(|tier| typed.eq_ignore_ascii_case(tier.key()));
    known.ok_or("write easy, medium or hard")
}

pub async fn run(settings: Settings, options: Options) -> anyhow::Result<ExitCode> {
    match options.kind {
        Kind::Phrases => add(&settings, options.read(file::phrases)?).await,
        Kind::Trivia => add(&settings, options.read(file::questions)?).await,
    }
}

impl Options {
    fn read<T>(self, reader: fn(&str, &Defaults) -> Result<T, Faults>) -> anyhow::Result<T> {
        let Self { file, category, difficulty, .. } = self;
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let category = category.unwrap_or_else(|| name.chars().take(MAX_CATEGORY_CHARS).collect());
        reader(&text_file::read(&file, LARGEST_FILE)?, &Defaults { category, difficulty })
            .map_err(|faults| anyhow!("nothing was imported from {}:\n{faults}", file.display()))
    }
}

async fn add<P: Puzzle>(settings: &Settings, contents: Contents<P>) -> anyhow::Result<ExitCode> {
    let Contents { mut puzzles, skipped, true_or_false } = contents;
    // In the table's own order, a batch touches few of its pages.
    puzzles.sort_by_cached_key(|puzzle| puzzle.id().0);
    let (store, mut added) = (super::open_or_warn(settings).await?, 0);
    let bar = progress::bar("Importing", puzzles.len() as u64);
    for batch in puzzles.chunks(BATCH) {
        let began = Instant::now();
        added += queries!(store.run(Access::Steps), db => quiz::add(&mut db, batch).await).await?;
        // Leaves the lock free for half of the time, or a running server could wait for it in vain.
        tokio::time::sleep(began.elapsed()).await;
        bar.inc(batch.len() as u64);
    }
    drop(bar);
    store.close().await;
    let mut report = format!("{added} added, {} already there", puzzles.len() - added);
    if let Some(first) = true_or_false.listed.first() {
        let others = true_or_false.count - 1;
        let others = if others > 0 { format!(", as are {others} more") } else { String::new() };
        eprintln!("pete: skipped {first}{others}");
        report += &format!(", {} true-or-false left out", true_or_false.count);
    }
    if skipped.count > 0 {
        eprintln!("pete: skipped what the game cannot use:\n{skipped}");
        report += &format!(", {} skipped", skipped.count);
    }
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}
