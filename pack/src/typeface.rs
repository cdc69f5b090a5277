//! The typeface of signs and headings: DejaVu Serif Condensed Bold, cut into the two files that
//! `public/styles/base.css` names.

use anyhow::Result;
use read_fonts::{FontRef, collections::IntSet, types::NameId};
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};

use crate::stamp::Files;

/// What every page needs.
const PLAIN: &str = "display.ttf";
/// Fetched only for a heading that has such a letter.
pub const ACCENTED: &str = "display-accented.ttf";
/// The licence asks that each copy carry its text.
const NAMES_KEPT: [NameId; 4] = [
    NameId::COPYRIGHT_NOTICE,
    NameId::FAMILY_NAME,
    NameId::POSTSCRIPT_NAME,
    NameId::LICENSE_DESCRIPTION,
];

pub fn files() -> Result<Files> {
    let plain = (' '..='~').chain(['’', '·', '×', '−']);
    let accented = ('À'..='ſ').chain('Ά'..='ώ').chain('Ѐ'..='џ');
    Ok([(PLAIN.to_owned(), cut(plain)?), (ACCENTED.to_owned(), cut(accented)?)].into())
}

fn cut(letters: impl Iterator<Item = char>) -> Result<Vec<u8>> {
    let font = FontRef::new(dejavu::serif_condensed::bold())?;
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::empty(),
        &NAMES_KEPT.into(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
