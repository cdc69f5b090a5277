//! How the bots choose, and what can be won from them.

use pete_shared::{
    chips::BasisPoints,
    games::uno::{
        Card, Color, Move, Preset, Rules, Uno,
        odds::{Strategy, Trial},
    },
    seed::Seed,
    table::TableGame,
};

use super::felt::{Felt, cards};

fn choice(felt: &Felt, seed: u64) -> (Card, Option<Color>, bool) {
    let view = felt.view();
    match Uno::bot_move(&view, &mut Seed::numbered(seed).rng()) {
        Move::Play { index, color, uno, .. } => (view.hand[index], color, uno),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_wild_draw_card_is_held_until_a_rival_is_nearly_out_and_names_the_longest_colour() {
    for (tier, wild) in [("duel", "w+4"), ("nm-duel", "w+6")] {
        let own = format!("r1 g1 g2 b3 {wild}");
        let against = |rival| choice(&Felt::new(tier, "r5", &[&own, rival], ""), 0);
        assert_eq!(against("y1 y2 y3 y4"), (cards("r1")[0], None, false));
        assert_eq!(against("y1"), (cards(wild)[0], Some(Color::Green), false));
    }
}

#[test]
fn a_bot_forgets_about_one_call_in_fifty() {
    let felt = Felt::new("duel", "r5", &["r1 b2", "g1 g2"], "");
    let forgotten = (0..10_000).filter(|&seed| !choice(&felt, seed).2).count();
    assert!((150..250).contains(&forgotten), "{forgotten}");
}

#[test]
fn a_bot_now_and_then_bluffs_and_challenges_and_always_stacks() {
    let times = |felt: &Felt, is: fn(Move) -> bool| {
        let view = felt.view();
        (0..800).filter(|&seed| is(Uno::bot_move(&view, &mut Seed::numbered(seed).rng()))).count()
    };
    let mut felt = Felt::new("duel challenge", "r5", &["r1 g1 g2 g3 g4 w+4", "y1"], "");
    let bluffs = times(&felt, |play| matches!(play, Move::Play { color: Some(_), .. }));
    felt.play("w+4 green");
    let challenges = times(&felt, |play| play == Move::Challenge);
    assert!([bluffs, challenges].iter().all(|count| (60..140).contains(count)));

    let mut felt = Felt::new("duel stacking", "r5", &["r+2 g1 g2", "y1 b+2 w+4"], "");
    felt.play("r+2");
    assert_eq!(choice(&felt, 0).0, cards("b+2")[0]);
}

/// Like the next test, it would show only a large edge.
#[test]
fn the_sound_player_shows_no_edge_under_any_preset() {
    let (strategy, rake) = (Strategy::Sound, BasisPoints::new(500).unwrap());
    for house in Preset::ALL.map(Preset::rules) {
        let tier = Uno::OFFER.tiers.iter().rfind(|tier| Rules::of(tier) == house.game()).unwrap();
        let trial = Trial { tier, strategy, seven_zero: false, rake, hands: 8000 };
        let back = trial.run_under(house, Seed::numbered(1)).unwrap();
        assert!(back.mean() - back.margin() < 1.0, "{house:?}: {back:?}");
    }
}

/// A short run, which would show a change that gave the sound player a real edge. `pete odds uno`
/// makes the full one.
#[test]
fn the_sound_player_shows_no_edge_at_any_tier() {
    let (strategy, rake) = (Strategy::Sound, BasisPoints::new(500).unwrap());
    for tier in Uno::OFFER.tiers {
        let trial = Trial { tier, strategy, seven_zero: false, rake, hands: 20_000 };
        let back = trial.run(Seed::numbered(1)).unwrap();
        assert!(
            back.margin() < 0.025 && back.mean() - back.margin() < 1.0,
            "{}: {back:?}",
            tier.key
        );
    }
}
