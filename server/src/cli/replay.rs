//! `pete replay`: checks recorded hold'em hands against the engine that the tables use.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use pete_shared::games::holdem::replay;

use crate::plumbing::text_file;

pub fn run(files: &[PathBuf]) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    let (mut hands, mut mismatches) = (0_u64, 0_u64);
    for file in files {
        let before = hands;
        for verdict in replay::check(&text_file::read(file)?) {
            hands += 1;
            let Some(difference) = verdict.difference else { continue };
            mismatches += 1;
            let hand = verdict.id.map(|id| format!(" hand {id:?}:")).unwrap_or_default();
            writeln!(out, "{}:{}:{hand} {difference}", file.display(), verdict.line)?;
        }
        if hands == before {
            // A failed export leaves an empty file, which would otherwise look like a pass.
            eprintln!("pete: warning: {} holds no hands", file.display());
        }
    }
    writeln!(out, "{hands} hands, {mismatches} mismatches")?;
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
