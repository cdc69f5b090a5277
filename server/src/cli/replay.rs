//! `pete replay`: checks recorded poker hands against the engine that the tables use.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use pete_shared::games::holdem::replay;

use crate::plumbing::{
    syntax::Syntax,
    text_file::{self, Mebibytes},
};

const LARGEST_FILE: Mebibytes = Mebibytes(256);

pub fn run(files: &[PathBuf]) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    let (mut hands, mut mismatches) = (0_u64, 0_u64);
    for file in files {
        let before = hands;
        text_file::each_line(file, LARGEST_FILE, |number, line| {
            let Some(verdict) = replay::check(line).next() else { return Ok(()) };
            hands += 1;
            let Some(difference) = verdict.difference else { return Ok(()) };
            mismatches += 1;
            let hand = verdict.id.map(|id| format!(" hand {id:?}:")).unwrap_or_default();
            let cause = Syntax::Json.cause(line.trim_start_matches('\u{feff}'));
            let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
            Ok(writeln!(out, "{}:{number}:{hand} {difference}{cause}", file.display())?)
        })?;
        if hands == before {
            // A failed export leaves an empty file, which would otherwise look like a pass.
            eprintln!("pete: warning: {} holds no hands", file.display());
        }
    }
    writeln!(out, "{hands} hands, {mismatches} mismatches")?;
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
