//! Terms, and the levels that are made from them.

use pete_shared::{protocol::ErrorCode, seed::Seed};

use super::*;

#[test]
fn presets_rise_to_end_at_about_their_length() {
    for (length, field) in TournamentTerms::LENGTHS
        .into_iter()
        .flat_map(|length| [2, 9, 50, 1000].map(|field| (length, field)))
    {
        let structure = terms(json!({"buyin": 0, "length": length})).structure(field);
        let bigs = counts(structure.levels.iter().map(|level| level.big));
        let minutes = bigs.len() as u32 * structure.level_seconds / 60;
        let big_blinds_left = structure.stack.count() * u64::from(field) / bigs[bigs.len() - 1];
        assert!(
            bigs.is_sorted_by(|a, b| a < b) && structure.stack.count() / bigs[0] >= 50,
            "{bigs:?}"
        );
        assert!(
            minutes.abs_diff(length) <= length / 10 && (20..30).contains(&big_blinds_left),
            "{structure:?}"
        );
    }
}

#[test]
fn blinds_keep_rising_after_the_last_level() {
    let structure = terms(json!({"buyin": 0, "levels": [{"small": 5, "big": 10}, {"small": 10, "big": 20, "ante": 2}]})).structure(2);
    assert_eq!(
        [1, 2, 3, 4].map(|level| structure.level(level).to_string()),
        ["5/10", "10/20, ante 2", "20/40, ante 4", "40/80, ante 8"]
    );
    assert!(structure.level(u32::MAX).big <= Chips::MAX);
}

#[test]
fn nothing_is_on_unless_it_is_asked_for() {
    let asked = terms(json!({"buyin": 10, "entrants": 6}));
    let filled = json!(asked.filled(&asked.structure(0)));
    for off in ["break_every", "bots", "bounty", "reentries", "late_levels"] {
        assert_eq!(filled[off], 0, "{off}");
    }
}

#[test]
fn impossible_terms_are_refused_with_their_reason() {
    for (mut asked, reason) in [
        (json!({"game": "uno"}), "poker"),
        (json!({"stack": 0}), "`stack`"),
        (json!({"seats": 11}), "`seats`"),
        (json!({"length": 0}), "`length`"),
        (json!({"entrants": 1}), "`entrants`"),
        (json!({"entrants": 1001}), "`entrants`"),
        (json!({"entrants": 3, "bots": 3}), "`bots`"),
        (json!({"bots": 251}), "The house pays at most"),
        (json!({"level_seconds": 4}), "`level_seconds`"),
        (json!({"turn_seconds": 1}), "A turn"),
        (json!({"bounty": 101}), "bounty"),
        (json!({"reentries": 1, "late_levels": 0}), "`late_levels`"),
        (json!({"levels": []}), "`levels`"),
        (json!({"levels": [{"small": 20, "big": 10}]}), "`small`"),
        (json!({"levels": [{"small": 10, "big": 20}, {"small": 5, "big": 10}]}), "cannot fall"),
        (json!({"payouts": [60, 30]}), "add up to 100"),
        (json!({"payouts": [40, 60]}), "the one before"),
        (json!({"payouts": [50, 30, 20], "entrants": 2}), "more `payouts`"),
        (json!({"rules": {"straddle": true}}), "`rules`"),
        (json!({"rules": {"bomb": 10}}), "`rules`"),
        (json!({"rules": {"run_twice": true}}), "`rules`"),
        (json!({"rules": {"seven_deuce": 10}}), "`rules`"),
        (json!({"rules": {"rabbit": true}}), "`rules`"),
        (json!({"rules": {"game": "omaha5"}, "seats": 10}), "`rules`"),
    ] {
        asked["buyin"] = json!(100);
        let terms = terms(asked);
        let refusal =
            terms.check().and_then(|()| terms.open(Seed::numbered(0)).map(drop)).unwrap_err();
        assert!(refusal.code == ErrorCode::Invalid && refusal.error.contains(reason), "{refusal}");
    }
}
