//! The folder that the packer writes.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result, ensure};

use crate::stamp::{self, Files};

/// Fails unless `folder` is missing, empty, or stamped by the packer.
pub fn ensure_ours(folder: &Path) -> Result<()> {
    let is_empty: bool = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        entries => entries.with_context(|| folder.display().to_string())?.next().is_none(),
    };
    ensure!(
        is_empty || folder.join(stamp::FILE).is_file(),
        "{} has no stamp from the packer, so it is left alone. Remove it, or name another folder.",
        folder.display()
    );
    Ok(())
}

/// The folder has a stamp throughout, so an interrupted run does not lock out the next.
pub fn replace(folder: &Path, site: &Files, stamp: &str) -> Result<()> {
    ensure_ours(folder)?;
    fs::create_dir_all(folder)?;
    fs::write(folder.join(stamp::FILE), stamp)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(entry.path())?;
        } else if entry.file_name() != stamp::FILE {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(stamp::write_files(folder, site)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stamp::{
        files_in,
        tests::{files, folder_of},
    };

    #[test]
    fn a_folder_that_the_packer_did_not_make_is_left_alone() {
        let theirs = [("index.html", "their page"), ("app/start.js", "their script")];
        let folder = folder_of(&theirs);
        let refusal = replace(folder.path(), &files(&[("index.html", "ours")]), "stamp");
        assert!(refusal.unwrap_err().to_string().contains("left alone"));
        assert_eq!(files_in(folder.path()).unwrap(), files(&theirs));
    }

    #[test]
    fn its_own_folder_is_replaced_whole() {
        let empty = folder_of(&[]);
        for folder in [empty.path().to_owned(), empty.path().join("not/yet")] {
            replace(&folder, &files(&[("old.txt", ""), ("app/1/main.js", "")]), "first").unwrap();
            replace(&folder, &files(&[("app/2/main.js", "")]), "second").unwrap();
            let left: Files = files_in(&folder).unwrap();
            assert_eq!(left, files(&[("app/2/main.js", ""), (stamp::FILE, "second")]));
        }
    }
}
