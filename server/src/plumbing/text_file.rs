//! Reads the text files that people supply, however their editor saved them.

use std::{fs, path::Path};

use anyhow::Context;
use chardet::{DetectOptions, codecs};

/// Any other encoding would be guessed at, and sometimes wrongly, in a short Windows-1252 file.
const ENCODINGS: [&str; 6] = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

pub fn read(path: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    decode(&bytes).with_context(|| {
        format!("{} is not a text file; save it as UTF-8 text or CSV", path.display())
    })
}

fn decode(bytes: &[u8]) -> Option<String> {
    let options = DetectOptions {
        include_encodings: Some(ENCODINGS.map(String::from).into()),
        max_bytes: bytes.len(),
        compat_names: false,
        ..DetectOptions::default()
    };
    // In capitals, a title such as "BMW quiz" would be taken for a bitmap's signature.
    let encoding = chardet::detect_with(&bytes.to_ascii_lowercase(), &options).ok()?.encoding?;
    let encoding = codecs::decodes_completely(bytes, &encoding).then_some(encoding)?;
    let text = String::from_utf8(codecs::decode_to_utf8_lossy(bytes, &encoding)?).ok()?;
    (!text.contains('\0')).then_some(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::decode;

    fn as_saved(text: &str) -> [Vec<u8>; 6] {
        let marked = format!("\u{feff}{text}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into(), little(text), big(text), little(&marked), big(&marked), marked.into()]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn unicode_reads_the_same_with_or_without_a_mark(
            rows in "([a-zA-Zéü’ЖЯ日本🂡 ]{1,12},[a-zA-Zéü’ЖЯ日本🂡 ]{1,30}\r?\n){1,9}"
        ) {
            let text = format!("category,phrase\n{rows}");
            for bytes in as_saved(&text) {
                prop_assert_eq!(decode(&bytes), Some(text.clone()));
            }
        }

        #[test]
        fn what_excel_saves_is_windows_1252(
            rows in "([a-z ]{1,9},[a-z]{1,9}[À-ÿ£«»’€][a-z ]{0,9}\r\n){0,5}Food,Caf[eÀ-ÿ’]"
        ) {
            let text = format!("category,phrase\r\n{rows}");
            let byte = |c: char| match c {
                '’' => 0x92,
                '€' => 0x80,
                _ => c as u8,
            };
            prop_assert_eq!(decode(&text.chars().map(byte).collect::<Vec<_>>()), Some(text));
        }
    }

    #[test]
    fn a_title_is_not_a_signature() {
        let text = "BMW quiz\ncategory,phrase\nCars,Coupé\n";
        assert!(as_saved(text).iter().all(|bytes| decode(bytes).as_deref() == Some(text)));
        assert_eq!(decode(b"BMW quiz\ncategory,phrase\nCars,Coup\xe9\n").as_deref(), Some(text));
    }

    #[test]
    fn a_workbook_or_a_picture_is_not_text() {
        assert_eq!(decode(b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0b\xee\x9dh^\x01\0\0"), None);
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), None);
    }
}
