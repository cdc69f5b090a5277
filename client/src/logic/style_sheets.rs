//! No compiler reads `index.css`, so a sheet left out of it would only show as a broken page.

use std::{fs, path::Path};

#[test]
fn every_style_sheet_is_in_the_index() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/styles");
    let index = fs::read_to_string(folder.join("index.css")).unwrap();
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let left_out: Vec<String> = names
        .map(|name| name.into_string().unwrap())
        .filter(|name| name != "index.css" && !index.contains(&format!("@import \"{name}\";")))
        .collect();
    assert!(left_out.is_empty(), "public/styles/index.css does not import {left_out:?}");
}
