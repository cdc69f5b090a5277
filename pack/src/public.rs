//! Where the files of `public/` go. Those in `app/` and `styles/` join the program in its hashed
//! folder, and the rest keep their paths.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::stamp::{self, Files};

pub const PAGE: &str = "index.html";
const PROGRAM: &str = "main_bg.wasm";

pub struct Public {
    pub root: Files,
    pub app: Files,
    /// The styles that travel in a chunk, by its name.
    pub chunk_styles: Files,
}

impl Public {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut root: Files = stamp::files_in(folder)?;
        let (app, styles) = (take_folder(&mut root, "app/"), take_folder(&mut root, "styles/"));
        let (styles, chunk_styles) = join_sheets(styles)?;
        let mut public = Self { root, app: Files::new(), chunk_styles };
        public.add_to_app(app)?;
        public.add_to_app(styles)?;
        Ok(public)
    }

    pub fn add_to_app(&mut self, files: Files) -> Result<()> {
        for (name, bytes) in files {
            ensure!(!self.app.contains_key(&name), "Two of the client's files are named {name}.");
            let is_script = name.ends_with(".js");
            self.app.insert(name, if is_script { bare(str::from_utf8(&bytes)?) } else { bytes });
        }
        Ok(())
    }

    /// The program's files name each other, so it is their folder that carries the hash. This
    /// points the page at that folder, and answers with its path.
    pub fn name_app(&mut self) -> Result<String> {
        let home: String = format!("app/{:.16}", stamp::hash(&self.app));
        let page: &mut Vec<u8> = self.root.get_mut(PAGE).context("There is no index.html.")?;
        let bytes: String = self.app.get(PROGRAM).map_or(0, Vec::len).to_string();
        let named: String = str::from_utf8(page)?.replace("{app}", &format!("/{home}"));
        *page = named.replace("{program bytes}", &bytes).into_bytes();
        Ok(home)
    }

    pub fn into_site(self, home: &str) -> Files {
        let app = self.app.into_iter().map(|(name, bytes)| (format!("{home}/{name}"), bytes));
        self.root.into_iter().chain(app).collect()
    }
}

fn take_folder(files: &mut Files, folder: &str) -> Files {
    let taken = files.extract_if(.., |name, _| name.starts_with(folder));
    taken.map(|(name, bytes)| (name[folder.len()..].to_owned(), bytes)).collect()
}

/// Replaces the sheets that `index.css` imports with `style.css`, which has them in that order. Those
/// whose line names chunks, in a comment, are answered apart.
fn join_sheets(mut styles: Files) -> Result<(Files, Files)> {
    let index = String::from_utf8(styles.remove("index.css").context("There is no index.css.")?)?;
    let (mut joined, mut by_chunk): (Vec<u8>, Files) = Default::default();
    for line in index.lines().filter_map(|line| line.strip_prefix("@import \"")) {
        let (name, chunks) =
            line.split_once("\";").with_context(|| format!("Bad import: {line}"))?;
        let sheet: Vec<u8> = styles.remove(name).with_context(|| format!("There is no {name}."))?;
        let sheet: Vec<u8> = uncommented(str::from_utf8(&sheet)?).into_bytes();
        let chunks: &str = chunks.trim_matches([' ', '/', '*']);
        for chunk in chunks.split_whitespace() {
            by_chunk.entry(chunk.to_owned()).or_default().extend(&sheet);
        }
        if chunks.is_empty() {
            joined.extend(sheet);
        }
    }
    ensure!(styles.insert("style.css".to_owned(), joined).is_none(), "Rename styles/style.css.");
    Ok((styles, by_chunk))
}

/// The comments are an eighth of the sheets, even compressed.
fn uncommented(sheet: &str) -> String {
    sheet.split("*/").filter_map(|part| part.split("/*").next()).collect()
}

/// A script without its indentation, and without the lines that hold only a comment.
fn bare(script: &str) -> Vec<u8> {
    let is_comment = |line: &str| {
        line == "*" || ["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    let code = script.lines().map(str::trim).filter(|line| !is_comment(line));
    Vec::from_iter(code).join("\n").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stamp::tests::{files, folder_of};

    #[test]
    fn no_subfolder_is_dropped() {
        let folder = folder_of(&[
            ("index.html", "{app}/style.css"),
            (".well-known/security.txt", "contact"),
            ("sounds/chips/lay.wav", "sound"),
            ("app/art/weave.svg", "art"),
            ("styles/index.css", "@import \"games/uno.css\";\n@import \"base.css\";\n"),
            ("styles/base.css", "base"),
            ("styles/games/uno.css", "uno, "),
            ("styles/fonts/serif.woff2", "font"),
        ]);
        let mut public = Public::read(folder.path()).unwrap();
        let home: String = public.name_app().unwrap();
        assert_eq!(home.strip_prefix("app/").map(str::len), Some(16));
        let expected: Files = files(&[
            ("index.html", &format!("/{home}/style.css")),
            (".well-known/security.txt", "contact"),
            ("sounds/chips/lay.wav", "sound"),
            (&format!("{home}/art/weave.svg"), "art"),
            (&format!("{home}/style.css"), "uno, base"),
            (&format!("{home}/fonts/serif.woff2"), "font"),
        ]);
        assert_eq!(public.into_site(&home), expected);
    }

    #[test]
    fn a_sheet_that_names_chunks_goes_to_those_alone() {
        let index = "@import \"a.css\"; /* house rules */\n@import \"b.css\";\n@import \"c.css\"; /* house */";
        let sheets = files(&[
            ("index.css", index),
            ("a.css", "a"),
            ("b.css", "/* Why. */b"),
            ("c.css", "c"),
        ]);
        let apart: Files = files(&[("house", "ac"), ("rules", "a")]);
        assert_eq!(join_sheets(sheets).unwrap(), (files(&[("style.css", "b")]), apart));
    }

    #[test]
    fn scripts_lose_their_comments_and_the_page_is_told_the_programs_size() {
        let script = "// Why.\n/**\n * How.\n *\n */\nif (a) {\n  go(\"//b\");\n}\n";
        let folder = folder_of(&[
            ("styles/index.css", ""),
            ("index.html", "{program bytes}"),
            ("app/start.js", script),
        ]);
        let mut public = Public::read(folder.path()).unwrap();
        public.add_to_app(files(&[(PROGRAM, "seven b")])).unwrap();
        public.name_app().unwrap();
        assert_eq!(public.app["start.js"], b"if (a) {\ngo(\"//b\");\n}");
        assert_eq!(public.root[PAGE], b"7");
    }

    #[test]
    fn one_file_cannot_hide_another() {
        let folder = folder_of(&[("styles/index.css", ""), ("app/main.js", "")]);
        let mut public = Public::read(folder.path()).unwrap();
        assert!(public.add_to_app(files(&[("main.js", "")])).is_err());
    }
}
