//! `pete-pack WASM PUBLIC FOLDER [--release]` writes the client's files to a folder.

mod bundle;
mod program;
mod wire;

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

/// Contents, by path.
type Files = BTreeMap<String, Vec<u8>>;

const PAGE: &str = "index.html";

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let (wasm, public, folder, release) = match words.as_slice() {
        [wasm, public, folder] => (wasm, public, folder, false),
        [wasm, public, folder, flag] if flag == "--release" => (wasm, public, folder, true),
        _ => bail!("Usage: pete-pack WASM PUBLIC FOLDER [--release]"),
    };
    let public = Path::new(public);
    let program::Program { files: mut app, wings } = program::build(Path::new(wasm), release)?;
    app.extend(files_in(&public.join("app"))?);
    app.insert("style.css".to_owned(), style_sheet(&public.join("styles"))?);

    // The program's files name each other, so it is their folder that carries the hash.
    let home = format!("app/{}", hash(&app));
    let mut site = files_in(public)?;
    let page = fs::read_to_string(public.join(PAGE))?.replace("{app}", &format!("/{home}"));
    site.insert(PAGE.to_owned(), page.into_bytes());
    if release {
        app.extend(wire::compressed(&app)?);
        wire::weigh(&site, &app, &wings)?;
    }
    site.extend(app.into_iter().map(|(name, bytes)| (format!("{home}/{name}"), bytes)));
    write(Path::new(folder), &home, &site)
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// The sheets that `index.css` imports, joined in its order.
fn style_sheet(folder: &Path) -> Result<Vec<u8>> {
    let index = fs::read_to_string(folder.join("index.css"))?;
    let names =
        index.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets = names.map(|name| fs::read(folder.join(name)).with_context(|| name.to_owned()));
    Ok(sheets.collect::<Result<Vec<_>>>()?.concat())
}

fn hash(files: &Files) -> String {
    let whole = files.iter().fold(Sha256::new(), |whole, (name, bytes)| {
        whole.chain_update(name).chain_update(Sha256::digest(bytes))
    });
    whole.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

fn write(folder: &Path, home: &str, site: &Files) -> Result<()> {
    if folder.join(PAGE).exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder.join(home))?;
    Ok(site.iter().try_for_each(|(path, bytes)| fs::write(folder.join(path), bytes))?)
}
