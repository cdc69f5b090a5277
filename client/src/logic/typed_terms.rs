//! A game's terms as a host types them. What is left empty is left to the casino.

use pete_shared::{
    chips::Chips,
    protocol::{ApiError, BlindLevel, ErrorCode, Share},
};

pub fn chips(label: &str, typed: &str) -> Result<Option<Chips>, ApiError> {
    let read = (!typed.trim().is_empty()).then(|| typed.parse());
    read.transpose()
        .map_err(|_| ErrorCode::Invalid.because(format!("{label}: write a whole number.")))
}

pub fn count(label: &str, typed: &str) -> Result<Option<u32>, ApiError> {
    Ok(chips(label, typed)?.map(|number| number.count().try_into().unwrap_or(u32::MAX)))
}

/// Reads `50, 30, 20`, `50/30/20` or `50% 30% 20%`.
pub fn payouts(typed: &str) -> Result<Option<Vec<Share>>, ApiError> {
    let words = typed.split([',', ';', '/', ' ', '%']).filter(|word| !word.is_empty());
    let shares: Result<Vec<Share>, _> = words.map(str::parse).collect();
    let shares = shares.map_err(|why| ErrorCode::Invalid.because(why.to_string()))?;
    Ok(Some(shares).filter(|shares| !shares.is_empty()))
}

/// One on each line: `100/200`, `100/200/25` or `100-200, ante 25`, or a spreadsheet's columns.
pub fn levels(typed: &str) -> Result<Option<Vec<BlindLevel>>, ApiError> {
    let lines = typed.lines().map(str::trim).filter(|line| !line.is_empty());
    let read = |line: &str| {
        let why = || format!("“{line}” is not a level. Write 100/200, or 100/200/25 with an ante.");
        level(line).ok_or_else(|| ErrorCode::Invalid.because(why()))
    };
    let levels = lines.map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Some(levels).filter(|levels| !levels.is_empty()))
}

fn level(line: &str) -> Option<BlindLevel> {
    let line = line.to_ascii_lowercase().replace("ante", "/");
    let amounts = line
        .split(['/', '-', '–', '\t'])
        .map(|amount| amount.trim_matches([' ', ',']).parse().ok());
    match *amounts.collect::<Option<Vec<Chips>>>()? {
        [small, big] => Some(BlindLevel { small, big, ante: Chips::ZERO }),
        [small, big, ante] => Some(BlindLevel { small, big, ante }),
        _ => None,
    }
}

/// What a form calls each field that a refusal may name.
const NAMES: [(&str, &str); 15] = [
    ("buyin", "the buy-in"),
    ("stack", "the starting stack"),
    ("entrants", "the number to start with"),
    ("bots", "the number of bots"),
    ("level_seconds", "a level's length in seconds"),
    ("late_levels", "the number of levels of late entry"),
    ("break_every", "the number of levels between breaks"),
    ("reentries", "the number of re-entries"),
    ("payouts", "prizes"),
    ("levels", "levels"),
    ("small", "the small blind"),
    ("big", "the big blind"),
    ("play_to", "“First to”"),
    ("challenge", "challenges"),
    ("stacking", "stacking"),
];

/// A refusal names fields as a program sends them. This names them for someone at a form.
pub fn in_plain_words(mut why: ApiError) -> ApiError {
    for (field, name) in NAMES {
        why.error = why.error.replace(&format!("`{field}`"), name);
    }
    if let Some(first) = why.error.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    why
}

#[cfg(test)]
mod tests {
    use pete_shared::protocol::TournamentTerms;

    use super::*;

    #[test]
    fn payouts_are_read_however_they_are_separated() {
        for typed in ["50, 37.5, 12.5", "50/37.5/12.5", " 50% 37.5% 12.5% "] {
            assert_eq!(payouts(typed), Ok(Some(vec![Share(5000), Share(3750), Share(1250)])));
        }
        assert_eq!(payouts(" "), Ok(None));
        assert!(payouts("half, half").is_err());
    }

    #[test]
    fn levels_are_read_as_they_are_written_or_pasted() {
        let read = levels("25/50\r\n\n100 - 200, Ante 25\n1,000\t2,000\t300").unwrap().unwrap();
        let told: Vec<String> = read.iter().map(BlindLevel::to_string).collect();
        assert_eq!(told, ["25/50", "100/200, ante 25", "1,000/2,000, ante 300"]);
        assert!(levels("25/50\nbreak").unwrap_err().error.starts_with("“break” is not a level"));
    }

    #[test]
    fn a_refusal_names_no_field_of_the_api() {
        let refusal = |terms: TournamentTerms| in_plain_words(terms.check().unwrap_err()).error;
        let few = TournamentTerms { entrants: Some(1), ..Default::default() };
        assert_eq!(refusal(few), "The number to start with is 2 to 1,000.");
        let short = TournamentTerms { payouts: Some(vec![Share(9000)]), ..Default::default() };
        assert_eq!(refusal(short), "The prizes must add up to 100.");
    }

    #[test]
    fn a_number_that_cannot_be_read_names_its_field() {
        assert_eq!(count("Bots", "1,000"), Ok(Some(1000)));
        assert_eq!(count("Bots", ""), Ok(None));
        assert_eq!(count("Bots", "two").unwrap_err().error, "Bots: write a whole number.");
    }
}
