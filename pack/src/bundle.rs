//! Joins each wing's modules into one file, for `public/app/loader.js`.
//!
//! The splitter makes a module for every set of wings that share code, so a wing has about a hundred.
//! Joined, they take one request and compress far better. Each is preceded by its number and its
//! length, as little-endian 32-bit words.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::Files;

/// For each wing, the names of the files that it loads.
pub type Wings = BTreeMap<String, Vec<String>>;

/// Replaces the wings' modules among `files`, and answers with what each wing loads now. A wing
/// named `a_b` is only used with the wing `a`, if there is one, and so leaves out what that has.
pub fn bundle(files: &mut Files, wings: &Wings) -> Result<Wings> {
    let is_module = |name: &String, _: &mut Vec<u8>| wings.values().flatten().any(|of| of == name);
    let modules: Vec<(String, Vec<u8>)> = files.extract_if(.., is_module).collect();
    let mut script = "import { wing } from \"./loader.js\";\n".to_owned();
    let mut bundled = Wings::new();
    for (wing, needed) in wings {
        let outer = wing.split_once('_').and_then(|(outer, _)| wings.get_key_value(outer));
        let (outer, has) = outer.map(|(outer, has)| (outer.as_str(), has)).unzip();
        let mut joined: Vec<u8> = Vec::new();
        for (number, (name, bytes)) in (0_u32..).zip(&modules) {
            if needed.contains(name) && !has.is_some_and(|has| has.contains(name)) {
                joined.extend([number, bytes.len().try_into()?].map(u32::to_le_bytes).concat());
                joined.extend(bytes);
            }
        }
        files.insert(format!("{wing}.wing"), joined);
        let names: Vec<&str> = outer.into_iter().chain([wing.as_str()]).collect();
        script += &format!("export const __wasm_split_load_{wing} = wing(...{names:?});\n");
        bundled.insert(wing.clone(), names.iter().map(|name| format!("{name}.wing")).collect());
    }
    files.insert("wings.js".to_owned(), script.into_bytes());
    Ok(bundled)
}
