//! The program, cut at the split points in `client/src/wings.rs`, with the scripts that load it.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::{
    Files,
    bundle::{Wings, bundle},
    files_in,
};

pub struct Program {
    pub files: Files,
    pub wings: Wings,
}

/// What Rust's wasm32 target uses.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Merging and inlining functions makes a smaller file that compresses to a larger one.
const SHRINKING: [&str; 6] = [
    "-Oz",
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
];

pub fn build(wasm: &Path, optimise: bool) -> Result<Program> {
    let whole = fs::read(wasm).with_context(|| wasm.display().to_string())?;
    let scratch = tempfile::tempdir()?;
    let (main, out) = (scratch.path().join("main.wasm"), scratch.path().join("out"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&out, &main, "./wings.js");
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;

    // The wings reach the main module through the linker's exports.
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"])
        .args(optimise.then_some("--remove-name-section"))
        .arg("--out-dir")
        .args([&out, &main]))?;
    if optimise {
        let modules = [vec![out.join("main_bg.wasm")], split.split_modules].concat();
        modules.par_iter().try_for_each(|module| {
            run(Command::new("wasm-opt")
                .args(SHRINKING)
                .args(FEATURES)
                .arg(module)
                .arg("-o")
                .arg(module))
        })?;
    }
    let wings = split
        .prefetch_map
        .into_iter()
        .map(|(wing, stems)| (wing, stems.iter().map(|stem| format!("{stem}.wasm")).collect()));
    let mut files = files_in(&out)?;
    let wings = bundle(&mut files, &wings.collect())?;
    Ok(Program { files, wings })
}

fn run(command: &mut Command) -> Result<()> {
    let ran = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(ran.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&ran.stderr));
    Ok(())
}
