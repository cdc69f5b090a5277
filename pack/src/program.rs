//! The program, cut at the client's `wasm_split` points, with the scripts that load it.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::{
    Profile,
    bundle::{Chunks, bundle},
    stamp::{Files, files_in},
};

pub struct Program {
    pub files: Files,
    pub chunks: Chunks,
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
const SHRINKING: [&str; 7] = [
    "-Oz",
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

pub fn build(wasm: &Path, profile: Profile, styles: &Files) -> Result<Program> {
    let whole = fs::read(wasm).with_context(|| wasm.display().to_string())?;
    let scratch = tempfile::tempdir()?;
    let (main, out) = (scratch.path().join("main.wasm"), scratch.path().join("out"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&out, &main, "./chunks.js");
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;

    // The chunks reach the main module through the linker's exports.
    Bindgen::new()
        .input_path(&main)
        .web(true)?
        .omit_default_module_path(false)
        .demangle(false)
        .keep_lld_exports(true)
        .remove_name_section(profile != Profile::Debug)
        .generate(&out)?;
    if profile == Profile::Release {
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
    let mut files = files_in(&out)?;
    files.retain(|name, bytes| !(name.ends_with(".wasm") && is_empty(bytes)));
    let chunks = split
        .prefetch_map
        .into_iter()
        .map(|(chunk, stems)| (chunk, stems.iter().map(|stem| format!("{stem}.wasm")).collect()));
    let chunks = bundle(&mut files, &chunks.collect(), styles)?;
    Ok(Program { files, chunks })
}

/// A fifth of the splitter's modules hold nothing, and a browser would still take time to start each.
fn is_empty(module: &[u8]) -> bool {
    walrus::Module::from_buffer(module).is_ok_and(|module| {
        let has_code: bool = module.funcs.iter_local().next().is_some();
        !has_code && module.data.iter().next().is_none() && module.elements.iter().next().is_none()
    })
}

fn run(command: &mut Command) -> Result<()> {
    let ran = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(ran.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&ran.stderr));
    Ok(())
}
