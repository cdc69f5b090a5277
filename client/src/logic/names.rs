//! Names where there is little room.

/// A namesake's name and the number after it, which must not be the part that is cut off.
pub fn split_number(name: &str) -> (&str, Option<&str>) {
    let is_number = |end: &str| {
        end.strip_prefix('(').and_then(|end| end.strip_suffix(')')?.parse::<u8>().ok()).is_some()
    };
    match name.rsplit_once(' ') {
        Some((name, number)) if is_number(number) => (name, Some(number)),
        _ => (name, None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_in_brackets_is_split_off() {
        assert_eq!(split_number("Ana Lee (2)"), ("Ana Lee", Some("(2)")));
        assert_eq!(split_number("Ana (host)"), ("Ana (host)", None));
    }
}
