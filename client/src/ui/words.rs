//! Times and particulars as short text.

use pete_shared::time::UnixSeconds;

/// A moment in the reader's own time zone, such as "3 Mar, 14:05".
pub fn when(at: UnixSeconds) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let date = js_sys::Date::new(&(at.0 as f64 * 1000.0).into());
    let month = MONTHS.get(date.get_month() as usize).unwrap_or(&"");
    format!("{} {month}, {:02}:{:02}", date.get_date(), date.get_hours(), date.get_minutes())
}

/// The same with its weekday, such as "Fri 3 Mar, 20:00".
pub fn day_and_time(at: UnixSeconds) -> String {
    const DAYS: [&str; 7] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
    let day = js_sys::Date::new(&(at.0 as f64 * 1000.0).into()).get_day();
    format!("{} {}", DAYS.get(day as usize).unwrap_or(&""), when(at))
}

/// Joins the facts that are not empty.
pub fn dotted<const N: usize>(facts: [String; N]) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Such as "Tier 2", or nothing for a zero.
pub fn counted(label: &str, count: i64) -> String {
    if count == 0 { String::new() } else { format!("{label} {count}") }
}

pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}
