//! Reads the text files that people supply, however their editor saved them.

use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader, Cursor, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use chardet::{DetectOptions, codecs};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Any other encoding would be guessed at, and sometimes wrongly, in a short Windows-1252 file.
static ENCODINGS: [(&str, &Encoding); 6] = [
    ("utf-8", UTF_8),
    ("utf-8-sig", UTF_8),
    ("utf-16", UTF_16LE),
    ("utf-16-le", UTF_16LE),
    ("utf-16-be", UTF_16BE),
    ("cp1252", WINDOWS_1252),
];
/// How much of a file its encoding is told from.
const SAMPLE: Mebibytes = Mebibytes(16);
const LONGEST_LINE: Mebibytes = Mebibytes(1);

#[derive(Clone, Copy)]
pub struct Mebibytes(pub u64);

impl Mebibytes {
    fn bytes(self) -> u64 {
        self.0 << 20
    }
}

impl fmt::Display for Mebibytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MiB", self.0)
    }
}

pub fn read(path: &Path, most: Mebibytes) -> anyhow::Result<String> {
    let mut text = String::new();
    with_text(path, most, |file| {
        file.read_to_string(&mut text).map(drop).with_context(|| cannot_read(path))
    })?;
    ensure!(!text.contains('\0'), not_text(path));
    Ok(text)
}

/// Holds one line at a time. Each comes with its number, and without its ending.
pub fn each_line(
    path: &Path,
    most: Mebibytes,
    mut each: impl FnMut(u64, &str) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    with_text(path, most, |file| {
        let (mut line, longest) = (Vec::new(), LONGEST_LINE.bytes());
        for number in 1.. {
            line.clear();
            let read = (&mut *file).take(longest + 1).read_until(b'\n', &mut line);
            if read.with_context(|| cannot_read(path))? == 0 {
                break;
            }
            let fits = line.len() as u64 <= longest;
            ensure!(fits, "{}:{number}: a line may hold at most {LONGEST_LINE}", path.display());
            ensure!(!line.contains(&0), not_text(path));
            each(number, str::from_utf8(&line)?.trim_end_matches(['\r', '\n']))?;
        }
        Ok(())
    })
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn not_text(path: &Path) -> String {
    format!("{} is not a text file; save it as UTF-8 text or CSV", path.display())
}

fn with_text(
    path: &Path,
    most: Mebibytes,
    work: impl FnOnce(&mut dyn BufRead) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let too_large = || format!("{} is too large: the most is {most}", path.display());
    let file = File::open(path).with_context(|| cannot_read(path))?;
    let length = file.metadata()?.len();
    ensure!(length <= most.bytes(), too_large());
    let mut sample = Vec::with_capacity(length.min(SAMPLE.bytes()) as usize + 1);
    // A pipe does not say how long it is.
    let mut file = file.take(most.bytes() + 1);
    let sampled = file.by_ref().take(SAMPLE.bytes() + 1).read_to_end(&mut sample);
    sampled.with_context(|| cannot_read(path))?;
    ensure!(file.limit() > 0, too_large());
    work(&mut decode(sample, &mut file).with_context(|| not_text(path))?)?;
    ensure!(file.limit() > 0, too_large());
    Ok(())
}

fn decode(sample: Vec<u8>, rest: impl Read) -> Option<impl BufRead> {
    let options = DetectOptions {
        include_encodings: Some(ENCODINGS.map(|(name, _)| name.to_owned()).into()),
        max_bytes: SAMPLE.bytes() as usize,
        compat_names: false,
        ..DetectOptions::default()
    };
    // In capitals, a title such as "BMW quiz" would be taken for a bitmap's signature.
    let name = chardet::detect_with(&sample.to_ascii_lowercase(), &options).ok()?.encoding?;
    let sound = sample.len() > options.max_bytes || codecs::decodes_completely(&sample, &name);
    let (_, encoding) = ENCODINGS.into_iter().find(|(known, _)| sound && *known == name)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding)).bom_override(true);
    Some(BufReader::new(decoder.build(Cursor::new(sample).chain(rest))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    fn decode(bytes: &[u8]) -> Option<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        super::read(file.path(), super::Mebibytes(1)).ok()
    }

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
