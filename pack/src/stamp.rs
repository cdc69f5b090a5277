//! The note in a packed folder that says what it was made from. `server/build.rs` compiles this
//! file too, to tell whether a folder is fit for a release.

use std::{collections::BTreeMap, fs, io, path::Path};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Contents, by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const FILE: &str = ".packed";
pub const RELEASE: &str = "release";
/// All that the client is made from, under the workspace's root.
pub const SOURCES: [&str; 7] =
    ["client", "shared", "public", "pack", ".cargo", "Cargo.toml", "Cargo.lock"];

pub fn text(profile: &str, sources: &str, files: &Files) -> String {
    format!("profile {profile}\nsources {sources}\nfiles {}\n", hash(files))
}

/// The files in `folder`, less the stamp, if they are just as `profile` packed them from `sources`.
pub fn read_if_current(folder: &Path, profile: &str, sources: &str) -> Option<Files> {
    let mut files: Files = files_in(folder).ok()?;
    let stamp: Vec<u8> = files.remove(FILE)?;
    (stamp == text(profile, sources, &files).into_bytes()).then_some(files)
}

pub fn hash_sources(root: &Path) -> io::Result<String> {
    let mut hashes = Files::new();
    for source in SOURCES {
        hashes.insert(source.to_owned(), hash(&files_in(&root.join(source))?).into_bytes());
    }
    Ok(hash(&hashes))
}

pub fn hash(files: &Files) -> String {
    let whole = files.iter().fold(Sha256::new(), |whole, (name, bytes)| {
        whole.chain_update(name).chain_update(Sha256::digest(bytes))
    });
    whole.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Every file at or under `folder`, by its path from there.
pub fn files_in(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name: &Path = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
            files.insert(name.to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn write_files(folder: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, bytes)
    })
}

#[cfg(test)]
pub mod tests {
    use tempfile::TempDir;

    use super::*;

    pub fn files(texts: &[(&str, &str)]) -> Files {
        texts.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
    }

    pub fn folder_of(texts: &[(&str, &str)]) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), &files(texts)).unwrap();
        folder
    }

    #[test]
    fn a_change_to_any_source_changes_the_hash() {
        let sources = [
            "client/src/games/uno/cards.svg",
            "shared/src/lib.rs",
            "public/styles/base.css",
            "pack/src/main.rs",
            ".cargo/config.toml",
            "Cargo.toml",
            "Cargo.lock",
        ];
        let root = folder_of(&sources.map(|name| (name, "old")));
        let hash_after = |name: &str| {
            write_files(root.path(), &files(&[(name, "new")])).unwrap();
            hash_sources(root.path()).unwrap()
        };
        let mut last: String = hash_sources(root.path()).unwrap();
        assert_eq!(hash_after("server/src/lib.rs"), last);
        for name in sources.into_iter().chain(["public/fonts/added.woff2"]) {
            let next: String = hash_after(name);
            assert_ne!(next, last, "{name}");
            last = next;
        }
    }

    #[test]
    fn only_an_untouched_release_of_these_sources_is_current() {
        let site = [("index.html", "page"), ("app/1/main.js", "program")];
        let packed = |profile: &str, sources: &str| {
            let stamp: String = text(profile, sources, &files(&site));
            folder_of(&[site[0], site[1], (FILE, &stamp)])
        };
        let current = |folder: &TempDir| read_if_current(folder.path(), RELEASE, "today");

        let release = packed(RELEASE, "today");
        assert_eq!(current(&release), Some(files(&site)));
        assert_eq!(current(&packed(RELEASE, "yesterday")), None);
        assert_eq!(current(&packed("debug", "today")), None);
        assert_eq!(current(&packed("light", "today")), None);
        assert_eq!(current(&folder_of(&site)), None);
        fs::remove_file(release.path().join("app/1/main.js")).unwrap();
        assert_eq!(current(&release), None);
    }
}
