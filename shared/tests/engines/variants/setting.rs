//! Which rules a table takes, and how they are told.

use pete_shared::{
    chips::{BasisPoints, Chips},
    games::{
        Game,
        holdem::{Options, Preset, Rules, Variant},
    },
    protocol::SitRequest,
    seed::Seed,
    table::AskedOptions,
};
use serde_json::{Value, json};

use super::random;

fn open(game: Game, seats: u8, rules: &Value) -> Result<Rules, String> {
    let (tier, rules) = (Some("low".to_owned()), Some(AskedOptions::of(rules)));
    let request =
        SitRequest { tier, seats: Some(seats), rules, ..SitRequest::new(game, Chips::ZERO) };
    let (engine, _) =
        request.open(BasisPoints::ZERO, Seed::numbered(0)).map_err(|why| why.error)?;
    Ok(engine.poker().unwrap().rules().clone())
}

#[test]
fn a_field_left_out_keeps_the_doors_default() {
    let summary = |game, rules| open(game, 6, &rules).unwrap().summary();
    assert_eq!(summary(Game::Holdem, json!({})), "no-limit hold'em");
    assert_eq!(summary(Game::Holdem, json!({"game": "omaha"})), "no-limit Omaha");
    assert_eq!(summary(Game::Omaha, json!({"game": "holdem"})), "pot-limit hold'em");
    assert_eq!(
        summary(Game::Omaha, json!({"hi_lo": true, "ante": 5, "bomb": 20, "bomb_every": 8})),
        "pot-limit Omaha hi-lo, an ante of 5, a bomb pot for 20 each every 8 hands"
    );
}

#[test]
fn rules_that_cannot_go_together_are_refused_with_the_reason() {
    for (rules, reason) in [
        (json!({"hi_lo": true}), "hi-lo is played in Omaha"),
        (json!({"rotation": [{"game": "omaha"}, {"hi_lo": true}]}), "hi-lo is played in Omaha"),
        (json!({"bomb": 5, "bomb_game": {"hi_lo": true}}), "hi-lo is played in Omaha"),
        (json!({"ante": 1, "big_blind_ante": 10}), "not both"),
        (json!({"bomb_every": 5}), "need their ante"),
        (json!({"bomb": 5, "bomb_boards": 3}), "one board or two"),
        (json!({"game": "omaha", "seven_deuce": 5}), "deals none"),
        (json!({"seven_deuce": 201}), "least buy-in, 200"),
        (json!({"ante": 1001}), "largest buy-in, 1,000"),
        (json!({"ante": -1}), "whole number"),
        (json!({"rotation": vec![json!({}); 13]}), "at most 12"),
        (json!({"game": "stud"}), "omaha5"),
        (json!({"stradle": true}), "stradle"),
    ] {
        let why = open(Game::Holdem, 6, &rules).unwrap_err();
        assert!(why.contains(reason), "{rules}: {why}");
    }
}

#[test]
fn a_table_has_ten_seats_or_as_many_as_the_deck_allows() {
    for (rules, most) in [
        (json!({"double_board": true}), 10),
        (json!({"game": "omaha5"}), 9),
        (json!({"game": "omaha5", "run_twice": true}), 8),
        (json!({"bomb": 5, "bomb_game": {"game": "omaha5"}, "bomb_boards": 2}), 8),
    ] {
        assert!(open(Game::Omaha, most, &rules).is_ok(), "{rules}");
        let why = open(Game::Omaha, most + 1, &rules).unwrap_err();
        assert!(why.contains(&format!("{most} seats")), "{why}");
    }
}

#[test]
fn the_rules_of_a_view_or_a_preset_can_be_sent_back_through_either_door() {
    let (mut rng, big_blind) = (Seed::numbered(0).rng(), Chips::new(10));
    let random = (0..300).map(|_| random::rules(&mut rng, big_blind, 6));
    for rules in random.chain(Preset::ALL.map(|preset| preset.rules(big_blind))) {
        for door in [Game::Holdem, Game::Omaha] {
            assert_eq!(open(door, 6, &json!(rules)).as_ref(), Ok(&rules));
        }
    }
}

#[test]
fn only_what_a_player_can_be_made_to_pay_is_a_rise_in_cost() {
    let rules = |asked| serde_json::from_value::<Options>(asked).unwrap().rules(Variant::HOLDEM);
    let bombs = |ante: u64, every: u16| json!({"bomb": ante, "bomb_every": every});
    for (less, more) in [
        (json!({}), json!({"ante": 1})),
        (json!({"big_blind_ante": 5}), json!({"big_blind_ante": 6})),
        (json!({}), json!({"seven_deuce": 5})),
        (json!({}), bombs(20, 0)),
        (bombs(20, 0), bombs(20, 50)),
        (bombs(20, 10), bombs(20, 9)),
        (bombs(20, 10), bombs(21, 10)),
    ] {
        let (less, more) = (rules(less), rules(more));
        assert!(more.costs_more_than(&less) && !less.costs_more_than(&more), "{more:?}");
    }
    let free = rules(json!({"game": "omaha", "straddle": true, "run_twice": true, "rabbit": true}));
    assert!(!free.costs_more_than(&Rules::default()));
}
