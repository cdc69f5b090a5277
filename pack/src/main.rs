//! Turns the compiled client into the files that the server sends. It runs at the workspace's root.

mod bundle;
mod folder;
mod program;
mod public;
mod stamp;
mod trunk;
mod typeface;
mod weight;

use std::{env, path::Path};

use anyhow::{Result, bail};

use crate::{program::Program, public::Public};

const USAGE: &str = "Usage: pete-pack debug|light|release WASM FOLDER, or pete-pack trunk FOLDER";

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    /// Keeps the functions' names, and compresses nothing.
    Debug,
    /// Compresses quickly, and needs no `wasm-opt`.
    Light,
    /// As small as it can be made, and weighed.
    Release,
}

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.as_slice() {
        [command, folder] if command == "trunk" => trunk::join(Path::new(folder)),
        [profile, wasm, folder] => pack(profile, Path::new(wasm), Path::new(folder)),
        _ => bail!(USAGE),
    }
}

fn pack(profile_name: &str, wasm: &Path, folder: &Path) -> Result<()> {
    let profile = match profile_name {
        "debug" => Profile::Debug,
        "light" => Profile::Light,
        stamp::RELEASE => Profile::Release,
        _ => bail!(USAGE),
    };
    folder::ensure_ours(folder)?;
    let sources: String = stamp::hash_sources(Path::new("."))?;
    // `./dev run` comes here at every start.
    if profile == Profile::Light && stamp::read_if_current(folder, profile_name, &sources).is_some()
    {
        return Ok(());
    }

    let mut public = Public::read(Path::new("public"))?;
    let Program { files, chunks } = program::build(wasm, profile, &public.chunk_styles)?;
    public.add_to_app(files)?;
    public.add_to_app(typeface::files()?)?;
    let home: String = public.name_app()?;
    if profile != Profile::Debug {
        public.add_to_app(weight::compressed(&public.app, profile == Profile::Release)?)?;
    }
    if profile == Profile::Release {
        weight::weigh(&public.root, &public.app, &chunks)?;
    }
    let site = public.into_site(&home);
    folder::replace(folder, &site, &stamp::text(profile_name, &sources, &site))
}
