//! `pete train`

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use pete_bots::train::Trainer;

use super::progress;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Options {
    /// How many deals to have played in all, counting those in the checkpoint
    #[arg(long, default_value_t = 12_288_000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// [default: the checkpoint's, or 0]
    #[arg(long)]
    seed: Option<u32>,
    /// Saved every two minutes and at the end. If it exists, training resumes from it
    #[arg(long, default_value = "policy.checkpoint")]
    checkpoint: PathBuf,
    /// Where the policy goes
    #[arg(long, default_value = "policy.bin")]
    out: PathBuf,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    ensure!(options.checkpoint != options.out, "--checkpoint and --out must be different files");
    let mut trainer = resume(options)?;
    // A path that cannot be written should stop the run now, and not an hour from now.
    for path in [&options.checkpoint, &options.out] {
        let draft = draft_of(path);
        let tried = File::create(&draft).and_then(|_| fs::remove_file(draft));
        tried.with_context(|| cannot_write(path))?;
    }
    let bar = progress::bar("train", options.deals.into()).with_position(trainer.deals());
    bar.reset_eta();
    let mut saved = Instant::now();
    while trainer.deals() < options.deals.into() {
        trainer.play_a_round();
        bar.set_position(trainer.deals());
        if saved.elapsed() >= BETWEEN_CHECKPOINTS {
            replace(&options.checkpoint, &trainer.write())?;
            saved = Instant::now();
        }
    }
    drop(bar);
    replace(&options.checkpoint, &trainer.write())?;
    let policy = trainer.policy();
    let file = policy.write();
    replace(&options.out, &file)?;
    let (out, rows, deals) = (options.out.display(), policy.row_count(), trainer.deals());
    writeln!(io::stdout(), "{out}: {rows} keys in {} bytes, from {deals} deals", file.len())?;
    Ok(ExitCode::SUCCESS)
}

fn resume(options: &Options) -> anyhow::Result<Trainer> {
    let refusal = || format!("cannot resume from {}", options.checkpoint.display());
    let trainer = match fs::read(&options.checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Trainer::new(options.seed.unwrap_or(0))
        }
        file => Trainer::read(&file.with_context(refusal)?).with_context(refusal)?,
    };
    let seed = trainer.seed();
    ensure!(options.seed.unwrap_or(seed) == seed, "{}: it was begun with seed {seed}", refusal());
    Ok(trainer)
}

/// A stop at any moment leaves the old file or the new one, whole.
fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        let mut draft = File::create(draft_of(path))?;
        draft.write_all(bytes)?;
        draft.sync_all()?;
        fs::rename(draft_of(path), path)
    };
    write().with_context(|| cannot_write(path))
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("draft")
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
