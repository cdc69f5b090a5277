//! Plays, and a night's ledger, as CSV.

use pete_shared::protocol::{NightView, PastPlay, THE_HOUSE};
use serde_json::{Value, json};

use super::{time_of_day, utc};

/// The byte-order mark makes Excel read the names as UTF-8.
pub const HEADER: &str = "\u{feff}id,played_at,game,table,table_name,hand_no,cards,bet,winnings,rake,balance_after,outcome\r\n";

pub fn rows(plays: &[PastPlay]) -> csv::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for play in plays {
        let at = utc(play.played_at);
        let cards = play.details.get("cards").and_then(Value::as_array).into_iter().flatten();
        let cells = [
            play.id.0.to_string(),
            format!("{}T{}Z", at.date(), time_of_day(at)),
            json!(play.game).as_str().unwrap_or_default().to_owned(),
            play.table.map(|table| table.to_string()).unwrap_or_default(),
            play.table_name.clone().unwrap_or_default(),
            play.hand_no.map(|hand| hand.to_string()).unwrap_or_default(),
            cards.filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
            play.bet.count().to_string(),
            play.winnings.count().to_string(),
            play.rake.count().to_string(),
            play.balance_after.count().to_string(),
            play.outcome.clone(),
        ];
        sheet.write_record(cells.iter().map(|cell| inert(cell)))?;
    }
    sheet.into_inner().map_err(|error| error.into_error().into())
}

/// A row for each person. For chips, there is also one for the bots or the dealer if they won or lost.
pub fn night_ledger(night: &NightView) -> csv::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let for_points = night.terms.play_to().is_some();
    match for_points {
        true => sheet.write_record(["name", "games_won", "score", "hands_won", "hands"])?,
        false => {
            sheet.write_record(["name", "bought_in", "cashed_out", "stack", "net", "hands"])?
        }
    }
    for line in &night.people {
        let chips = [line.bought_in, line.cashed_out, line.stack].map(|chips| chips.signed());
        let results: Vec<i64> = match for_points {
            true => [line.games_won, line.score.0, line.hands_won].map(i64::from).into(),
            false => chips.into_iter().chain([line.net.0]).collect(),
        };
        let numbers = results.into_iter().chain([line.hands.into()]).map(|n| n.to_string());
        sheet.write_record([inert(&line.name)].into_iter().chain(numbers))?;
    }
    if night.house_net.0 != 0 {
        sheet.write_record([THE_HOUSE, "", "", "", &night.house_net.0.to_string(), ""])?;
    }
    sheet.into_inner().map_err(|error| error.into_error().into())
}

/// Puts an apostrophe before anything that could begin a formula: at the start of the cell, and
/// after each character that a spreadsheet in another locale would split the cell on.
fn inert(cell: &str) -> String {
    let (mut safe, mut at_start) = (String::new(), true);
    for c in cell.chars() {
        if at_start && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        safe.push(c);
        at_start = ",;\t\r\n".contains(c) || (at_start && (c.is_whitespace() || c == '"'));
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn no_cell_can_begin_a_formula() {
        let cases = [
            ("=1+1", "'=1+1"),
            ("  @SUM(A1)", "  '@SUM(A1)"),
            ("-2+3", "'-2+3"),
            ("＝1", "'＝1"),
            ("a;+1, \"=2", "a;'+1, \"'=2"),
            ("Jean-Luc's 1+1", "Jean-Luc's 1+1"),
        ];
        for (typed, written) in cases {
            assert_eq!(inert(typed), written);
        }
    }
}
