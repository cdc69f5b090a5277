//! Finds the paths that pass through a crate's root. It reads tokens, not syntax, so that it sees
//! inside macro calls too.

use proc_macro2::{Delimiter, Group, LexError, TokenStream, TokenTree};

pub struct Import {
    /// The top-level module that it is written in.
    pub from: String,
    /// What it names at the root. `*` stands for a glob, and for the root itself.
    pub to: String,
    pub line: usize,
}

/// The imports in the source of the module whose path is `module`.
pub fn imports(source: &str, module: &[String]) -> Result<Vec<Import>, LexError> {
    let mut found: Vec<Import> = Vec::new();
    scan(source.parse()?, module, &mut found);
    Ok(found)
}

fn scan(stream: TokenStream, module: &[String], found: &mut Vec<Import>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let (before, rest) = tokens.split_at(at);
        match (before, token) {
            // The start of the path has dealt with the rest of it.
            ([.., previous, a, b], _) if is_separator(a, b) && is_relative(previous) => {}
            ([.., keyword, TokenTree::Ident(name)], TokenTree::Group(body))
                if is_word(keyword, "mod") =>
            {
                scan(body.stream(), &[module, &[name.to_string()]].concat(), found);
            }
            (_, TokenTree::Group(group)) => scan(group.stream(), module, found),
            // A keyword alone, as in `pub(crate)`, is not a path.
            _ if is_relative(token) && (after_segment(rest).is_some() || is_renamed(rest)) => {
                let Some(from) = module.first() else { continue };
                found.extend(at_root(rest, module.len()).into_iter().map(|(to, line)| Import {
                    from: from.clone(),
                    to,
                    line,
                }));
            }
            _ => {}
        }
    }
}

/// What `path` names at the root, and on which line, if it starts `depth` modules below the root.
fn at_root(path: &[TokenTree], depth: usize) -> Vec<(String, usize)> {
    let Some(first) = path.first() else { return Vec::new() };
    let line: usize = first.span().start().line;
    let depth: usize = match first {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            return each_at_root(group, depth);
        }
        _ if is_word(first, "crate") => 0,
        _ if is_word(first, "super") => depth.saturating_sub(1),
        _ if is_word(first, "self") => depth,
        _ if depth == 0 => return vec![(first.to_string().replace("r#", ""), line)],
        _ => return Vec::new(),
    };
    match after_segment(path) {
        Some(rest) => at_root(rest, depth),
        None if depth == 0 => vec![("*".to_owned(), line)],
        None => Vec::new(),
    }
}

fn each_at_root(group: &Group, depth: usize) -> Vec<(String, usize)> {
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    tokens.split(|token| is_mark(token, ',')).flat_map(|path| at_root(path, depth)).collect()
}

fn after_segment(path: &[TokenTree]) -> Option<&[TokenTree]> {
    match path {
        [_, a, b, rest @ ..] if is_separator(a, b) => Some(rest),
        _ => None,
    }
}

fn is_renamed(path: &[TokenTree]) -> bool {
    path.get(1).is_some_and(|next| is_word(next, "as"))
}

fn is_relative(token: &TokenTree) -> bool {
    ["crate", "super", "self"].into_iter().any(|word| is_word(token, word))
}

fn is_separator(a: &TokenTree, b: &TokenTree) -> bool {
    is_mark(a, ':') && is_mark(b, ':')
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
