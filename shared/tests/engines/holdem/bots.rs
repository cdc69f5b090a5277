//! The bots play sensibly. That their moves are legal is checked in every seeded evening.

use pete_shared::{
    games::holdem::{Holdem, Move, View},
    ids::Seat,
    seed::Seed,
    table::{TableGame, Viewer},
};

use super::felt::Felt;
use crate::evening::each_step;

const HANDS: u64 = 3000;

/// The bot's mean win in big blinds a hand, and its standard error, heads-up at 100 big blinds.
fn against(rival: fn(&View) -> Move) -> (f64, f64) {
    let mut rng = Seed::numbered(1).rng();
    let hand = |number: u64| {
        let (mut felt, bot) = (Felt::new(&[1000; 2]), (number % 2) as usize);
        felt.game.deal(Seed::numbered(1000 + number)).unwrap();
        while let Some(seat) = felt.game.awaited() {
            let view = felt.view(seat.0);
            let play =
                if seat.index() == bot { Holdem::bot_move(&view, &mut rng) } else { rival(&view) };
            felt.game.apply(seat, &play).unwrap();
        }
        (felt.stacks()[bot] as f64 - 1000.0) / 10.0
    };
    let wins: Vec<f64> = (0..HANDS).map(hand).collect();
    let mean = wins.iter().sum::<f64>() / HANDS as f64;
    let error = wins.iter().map(|win| (win - mean).powi(2)).sum::<f64>().sqrt() / HANDS as f64;
    println!("{mean:.2} big blinds a hand, standard error {error:.2}");
    (mean, error)
}

#[test]
fn a_bot_beats_a_player_who_always_calls() {
    let (mean, error) = against(|view| if view.can_check { Move::Check } else { Move::Call });
    assert!(mean > 2.0 * error);
}

#[test]
fn a_bot_beats_a_player_who_always_shoves() {
    let (mean, error) = against(|_| Move::Shove);
    assert!(mean > 2.0 * error);
}

#[test]
fn a_bot_never_folds_when_it_can_check() {
    each_step::<Holdem, u64>(|count, step| {
        let view = step.after.view(Viewer::from(step.after.awaited()));
        if view.can_check {
            *count += 1;
            assert_ne!(Holdem::bot_move(&view, &mut Seed::numbered(*count).rng()), Move::Fold);
        }
    });
}

/// What the seat to act does in a hundred tries.
fn tries(felt: &Felt) -> Vec<Move> {
    let view = felt.view(felt.game.awaited().map(|Seat(seat)| seat).unwrap());
    (0..100).map(|number| Holdem::bot_move(&view, &mut Seed::numbered(number).rng())).collect()
}

#[test]
fn a_bot_calls_a_shove_with_aces_and_folds_rags() {
    assert_eq!(tries(Felt::new(&[1000; 2]).deal("As Ad").play("shove")), [Move::Call; 100]);
    assert_eq!(tries(Felt::new(&[1000; 2]).deal("7s 2d").play("shove")), [Move::Fold; 100]);
}

#[test]
fn a_bot_takes_a_draw_at_a_good_price_and_not_at_a_bad_one() {
    let facing = |bet| {
        let mut felt = Felt::new(&[1000; 2]);
        tries(felt.deal("Ac Ad | 6h 5h | Kh Th 2c Qs").play("50 call check check").play(bet))
    };
    assert!(!facing("10").contains(&Move::Fold));
    assert_eq!(facing("400"), [Move::Fold; 100]);
}

#[test]
fn a_bot_bluffs_now_and_then() {
    let mut felt = Felt::new(&[1000; 2]);
    felt.deal("Ac Ad | 4h 3d | Kh Ts 8c Qs 7d").play("call check check check check check check");
    let bluffs = tries(&felt).into_iter().filter(|&play| play != Move::Check).count();
    assert!((5..50).contains(&bluffs), "{bluffs} bluffs");
}
