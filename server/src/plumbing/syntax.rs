//! Names what people leave in JSON and TOML by accident, which a parser calls only "unexpected".

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Json,
    Toml,
}

pub const CODE_FENCE: &str = "this is a Markdown code fence; keep only what is inside it";

pub fn is_code_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

impl Syntax {
    /// The likely cause, on a line that the parser has refused. It never quotes the line.
    pub fn cause(self, line: &str) -> Option<&'static str> {
        if is_code_fence(line) {
            return Some(CODE_FENCE);
        }
        let (mut chars, mut before) = (line.chars(), ' ');
        while let Some(next) = chars.next() {
            // An address that lacks its quotation marks has slashes too.
            let comment = before != ':' && chars.as_str().starts_with(['/', '*']);
            return Some(match (self, next) {
                (_, '"') | (Self::Toml, '\'') => {
                    while let Some(inside) = chars.next().filter(|inside| *inside != next) {
                        if inside == '\\' && next == '"' {
                            chars.next();
                        }
                    }
                    continue;
                }
                (Self::Toml, '#') => break,
                (Self::Toml, '/') if comment && before != '/' => "a comment must begin with #",
                (Self::Json, '/' | '#') if comment || next == '#' => {
                    "JSON cannot hold a comment; remove it"
                }
                (Self::Json, '\'') => "JSON needs double quotation marks, not single ones",
                (_, '“' | '”' | '„' | '‘' | '’') => {
                    "type straight quotation marks for the curly ones"
                }
                (_, '\u{a0}' | '\u{2007}' | '\u{202f}') => {
                    "there is a no-break space; type a plain space in its place"
                }
                (_, '\u{2000}'..='\u{200f}' | '\u{2060}' | '\u{3000}' | '\u{feff}') => {
                    "there is an invisible character or an unusual space; type the line again"
                }
                _ => {
                    before = next;
                    continue;
                }
            });
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Syntax::{Json, Toml};

    #[test]
    fn a_cause_is_looked_for_outside_strings_and_comments() {
        for (syntax, line, words) in [
            (Json, " ```json", "code fence"),
            (Json, r#""a": "b", // easy"#, "comment"),
            (Json, "/* easy */", "comment"),
            (Json, "{'a': 1}", "double"),
            (Json, "“a”: 1", "curly"),
            (Toml, "bank =\u{a0}'house'", "no-break space"),
            (Toml, "\u{200b}bank = 'house'", "invisible"),
            (Toml, "// ours", "begin with #"),
        ] {
            assert!(syntax.cause(line).unwrap().contains(words), "{line}");
        }
        assert_eq!(Json.cause("\"it's \\\" // “a”\u{a0}\" 1"), None);
        assert_eq!(Toml.cause("a = 'C:\\' b # “ours”"), None);
        assert_eq!(Toml.cause("database = sqlite:///pete.db"), None);
    }
}
