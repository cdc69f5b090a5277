//! Joins each chunk's modules into one file, for `public/app/loader.js`.
//!
//! The splitter makes a module for every set of chunks that share code, so a chunk has about a
//! hundred. Joined, they take one request and compress far better. Each is preceded by its number
//! and its length, as little-endian 32-bit words. Any styles come last, under a number of their own.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::stamp::Files;

const STYLES: u32 = u32::MAX;

/// For each chunk, the names of the files that it loads.
pub type Chunks = BTreeMap<String, Vec<String>>;

/// Replaces the chunks' modules among `files`, and answers with what each chunk loads now. A chunk
/// named `a_b` is only used with the chunk `a`, if there is one, and so leaves out what that has.
pub fn bundle(files: &mut Files, chunks: &Chunks, styles: &Files) -> Result<Chunks> {
    if let Some(stray) = styles.keys().find(|name| !chunks.contains_key(*name)) {
        bail!("index.css names a chunk `{stray}`, and there is none.");
    }
    let is_module = |name: &String, _: &mut Vec<u8>| chunks.values().flatten().any(|of| of == name);
    let modules: Vec<(String, Vec<u8>)> = files.extract_if(.., is_module).collect();
    let mut script = "import { chunk } from \"./loader.js\";\n".to_owned();
    let mut bundled = Chunks::new();
    for (chunk, needed) in chunks {
        let outer = chunk.split_once('_').and_then(|(outer, _)| chunks.get_key_value(outer));
        let (outer, has) = outer.map(|(outer, has)| (outer.as_str(), has)).unzip();
        let mut joined: Vec<u8> = Vec::new();
        let is_own =
            |name: &String| needed.contains(name) && !has.is_some_and(|has| has.contains(name));
        let own = (0_u32..).zip(&modules).filter(|(_, (name, _))| is_own(name));
        let own = own.map(|(number, (_, bytes))| (number, bytes));
        for (number, bytes) in own.chain(styles.get(chunk).map(|sheet| (STYLES, sheet))) {
            joined.extend([number, bytes.len().try_into()?].map(u32::to_le_bytes).concat());
            joined.extend(bytes);
        }
        files.insert(format!("{chunk}.chunk"), joined);
        let names: Vec<&str> = outer.into_iter().chain([chunk.as_str()]).collect();
        script += &format!("export const __wasm_split_load_{chunk} = chunk(...{names:?});\n");
        bundled.insert(chunk.clone(), names.iter().map(|name| format!("{name}.chunk")).collect());
    }
    files.insert("chunks.js".to_owned(), script.into_bytes());
    Ok(bundled)
}
