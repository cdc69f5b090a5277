//! Reads the text files that people supply, however their editor saved them.

use std::{fs, path::Path};

use anyhow::{Context, ensure};

/// Reads UTF-8, with or without a byte-order mark, or UTF-16 with one.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "{} is not UTF-8 or UTF-16 text; save it as UTF-8", path.display());
    Ok(text.into_owned())
}
