//! Reads CSV as spreadsheets and people write it.

use csv::{ReaderBuilder, StringRecord};

use super::{Faults, Puzzle};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// The rows that are not blank, each with the line that it starts on.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    // Only I/O, bad UTF-8 and uneven rows are errors, and none of them can happen here.
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).map(|row| {
        // The reader's position is before any empty lines that it skipped.
        let (line, byte) = row.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let rest = text.get(byte as usize..).unwrap_or_default();
        (line + rest.bytes().take_while(|byte| *byte == b'\n').count() as u64, row)
    })
}

/// Where each of the puzzle's columns is, if this row names them all.
fn places<P: Puzzle>(row: &StringRecord) -> Option<Vec<usize>> {
    let name = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let place = |names: &&[&str]| {
        names.iter().find_map(|wanted| row.iter().position(|cell| name(cell) == *wanted))
    };
    P::COLUMNS.iter().map(place).collect()
}

/// Reads every row under the header, or names each one that is wrong.
pub fn read<P: Puzzle>(text: &str) -> Result<Vec<P>, Faults> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let found = DELIMITERS.into_iter().find_map(|delimiter| {
        let mut rows = rows(&text, delimiter);
        let (places, header) = rows.find_map(|(_, row)| Some((places::<P>(&row)?, row)))?;
        Some((char::from(delimiter), places, header, rows))
    });
    let Some((delimiter, places, header, rows)) = found else {
        let names: Vec<&str> = P::COLUMNS.iter().map(|names| names[0]).collect();
        return Err(Faults::one(format!("no row names the columns {}", names.join(", "))));
    };
    let unnamed = |place: usize| place > 0 && header.get(place).is_none_or(|name| name.is_empty());
    let puzzle = |row: &StringRecord| {
        if row.iter().any(|cell| cell.contains('\n') && cell.contains(delimiter)) {
            return Err("a quotation mark is not closed".to_owned());
        }
        let mut after_first = row.iter().enumerate().skip(places.iter().min().map_or(0, |at| *at));
        if after_first.any(|(place, cell)| unnamed(place) && !cell.trim().is_empty()) {
            return Err(format!("too many cells; put quotes round text that has {delimiter:?}"));
        }
        let cell = |place: &usize| row.get(*place).unwrap_or_default().to_owned();
        P::from_cells(&places.iter().map(cell).collect::<Vec<_>>())
    };
    let rows = rows.filter(|(_, row)| *row != header);
    Faults::gather(
        rows.map(|(line, row)| puzzle(&row).map_err(|why| format!("line {line}: {why}"))),
    )
}
