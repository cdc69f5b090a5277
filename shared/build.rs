//! Names this build's private wire by a hash of the source that lays it out.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_all(Path::new("src"), &mut hasher)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=PETE_WIRE={:016x}", hasher.finish());
    Ok(())
}

fn hash_all(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_all(&path, hasher)?;
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            fs::read(&path)?.hash(hasher);
        }
    }
    Ok(())
}
