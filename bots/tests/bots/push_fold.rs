//! The short stacks' solution, and when a bot plays by it.

use pete_bots::{
    choose_in_tournament,
    push_fold::{self, Equities, HANDS, Role, Spot, class, combinations, solve},
};
use pete_shared::{
    chips::Chips,
    games::{Engine, GameMove, holdem::Move},
    ids::Seat,
    protocol::TournamentTerms,
    seed::Seed,
    table::Blinds,
};

const ROLES: [Role; 4] = [Role::Pusher, Role::BigBlind, Role::SmallBlind, Role::Other];

#[test]
#[ignore = "run by hand when the solver changes"]
fn write_push_fold() {
    let equities = Equities::sampled(20_000);
    let file = push_fold::file(&equities);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/push_fold.bin"), file).unwrap();
    let worst = Spot::all().map(|spot| solve(&equities, spot, 400).regret).fold(0.0, f32::max);
    println!("the worst regret is {worst} big blinds a hand");
}

fn shipped(spot: Spot) -> [[f32; HANDS]; 4] {
    ROLES.map(|role| std::array::from_fn(|hand| f32::from(spot.plays(role, hand))))
}

fn percent(range: &[f32; HANDS]) -> f32 {
    (0..HANDS).map(|hand| range[hand] * combinations(hand)).sum::<f32>() / 13.26
}

#[test]
fn heads_up_at_ten_big_blinds_it_is_the_known_equilibrium() {
    let [push, call, ..] = shipped(Spot { behind: 1, stack: 10 }).map(|range| percent(&range));
    assert!((push - 58.3).abs() < 1.5 && (call - 37.4).abs() < 1.5, "{push} and {call}");
}

#[test]
fn ranges_narrow_with_more_behind_and_always_hold_aces() {
    let pushes = |behind| percent(&shipped(Spot { behind, stack: 10 })[0]);
    assert!([1, 2, 4, 8].map(pushes).is_sorted_by(|wider, narrower| wider > narrower));
    let aces = class(["As", "Ad"].map(|card| card.parse().unwrap()));
    assert!(Spot::all().all(|spot| ROLES.iter().all(|role| spot.plays(*role, aces))));
}

#[test]
fn the_shipped_ranges_are_what_the_solver_finds() {
    let equities = Equities::sampled(100);
    for spot in [(1, 3), (1, 11), (3, 8), (8, 6)].map(|(behind, stack)| Spot { behind, stack }) {
        let (solved, shipped) = (solve(&equities, spot, 100), shipped(spot));
        assert!(solved.regret < 0.005 && spot.regret(&equities, &shipped) < 0.02, "{spot:?}");
        assert!((percent(&solved.ranges[0]) - percent(&shipped[0])).abs() < 4.0, "{spot:?}");
    }
}

fn dealt(stacks: [u64; 3], seed: u64) -> Engine {
    let mut engine = TournamentTerms::default().open(Seed::numbered(0)).unwrap();
    engine.set_blinds(Blinds { small: Chips::new(50), big: Chips::new(100) });
    for (seat, stack) in Seat::all().zip(stacks) {
        engine.chairs_mut().seat_entrant(seat, "Dutch (2)".into(), true, Chips::new(stack));
    }
    engine.deal(Seed::numbered(seed)).unwrap();
    engine
}

#[test]
fn under_twelve_big_blinds_a_bot_only_pushes_or_folds() {
    let opening = |stacks: [u64; 3], seed: u64| {
        let (engine, mut rng) = (dealt(stacks, seed), Seed::numbered(seed).rng());
        let GameMove::Holdem(play) =
            choose_in_tournament(&engine, engine.awaited().unwrap(), &mut rng)
        else {
            panic!("not hold'em")
        };
        play
    };
    let short: Vec<Move> = (0..200).map(|seed| opening([1199; 3], seed)).collect();
    assert!(short.iter().all(|play| matches!(play, Move::Shove | Move::Fold)));
    assert!((40..90).contains(&short.iter().filter(|play| **play == Move::Shove).count()));
    assert!((0..50).any(|seed| matches!(opening([5000; 3], seed), Move::Raise { .. })));
}

#[test]
fn every_move_of_a_short_table_is_legal() {
    for seed in 0..300 {
        let mut engine = dealt([30 + seed * 7, 800, 40 + seed * 31 % 3000], seed);
        while let Some(seat) = engine.awaited() {
            let play = choose_in_tournament(&engine, seat, &mut Seed::numbered(seed).rng());
            engine.apply(seat, &play).unwrap();
        }
    }
}
