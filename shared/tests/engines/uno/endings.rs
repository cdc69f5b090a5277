//! Every hand ends with every card and chip accounted for, however the people behave.

use pete_shared::{
    games::uno::{MOST_MOVES, Move, MoveKind, Outcome, Rules, Uno},
    ids::Seat,
    seed::{GameRng, Seed},
    table::{TableGame, Viewer},
};

use super::felt::{Felt, table};
use crate::evening::legal_move;

type Habit = fn(&Uno, Seat, &mut GameRng) -> Move;

fn time_out(game: &Uno, seat: Seat, _: &mut GameRng) -> Move {
    game.idle_move(seat)
}

/// Plays a card only when the rules leave nothing else.
fn hoard(game: &Uno, seat: Seat, _: &mut GameRng) -> Move {
    let legal = game.view(Viewer::Seat(seat)).legal;
    [(MoveKind::Draw, Move::Draw), (MoveKind::Pass, Move::Pass), (MoveKind::Take, Move::Take)]
        .into_iter()
        .find_map(|(kind, play)| legal.contains(&kind).then_some(play))
        .unwrap_or_else(|| game.idle_move(seat))
}

fn play_out(mut game: Uno, rules: Rules, habit: Habit, number: u64) -> Outcome {
    let (mut rng, chips, whole) =
        (Seed::numbered(number).rng(), game.chairs().total(), rules.deck());
    game.deal(Seed::numbered(number)).unwrap();
    for _ in 0..MOST_MOVES {
        let piles = game.piles().unwrap();
        let mut found =
            [&piles.deck[..], &piles.under, &[piles.top], &piles.hands.concat()].concat();
        found.sort_unstable();
        assert_eq!(found, whole, "hand {number}");
        assert_eq!(game.chairs().total() + game.in_play() + game.chairs().house().raked, chips);
        let Some(seat) = game.awaited() else {
            return game.view(Viewer::Spectator).outcome.unwrap();
        };
        let play = if game.chairs().is_bot(seat) {
            Uno::bot_move(&game.view(Viewer::Seat(seat)), &mut rng)
        } else {
            habit(&game, seat, &mut rng)
        };
        game.apply(seat, &play).unwrap();
    }
    panic!("hand {number} did not end before the limit on moves");
}

fn outcomes_at_every_table(habit: Habit) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for tier in Uno::OFFER.tiers {
        for (seats, bots) in (2..=6).flat_map(|seats| (0..seats).map(move |bots| (seats, bots))) {
            for option in ["", " 7-0"].repeat(3) {
                let game = table(&format!("{}{option}", tier.key), seats.into(), bots);
                outcomes.push(play_out(game, Rules::of(tier), habit, outcomes.len() as u64));
            }
        }
    }
    outcomes
}

#[test]
fn when_people_play_at_random() {
    assert!(outcomes_at_every_table(legal_move).contains(&Outcome::Won));
}

#[test]
fn when_everyone_times_out() {
    assert!(outcomes_at_every_table(time_out).contains(&Outcome::Won));
}

#[test]
fn when_everyone_hoards() {
    let outcomes = outcomes_at_every_table(hoard);
    for outcome in [Outcome::Won, Outcome::LastStanding, Outcome::Shortest, Outcome::Tie] {
        assert!(outcomes.contains(&outcome), "{outcome:?}");
    }
}

#[test]
fn a_bot_does_not_play_the_last_two_skips_round_for_ever() {
    let mut felt = Felt::new("duel", "rskip", &["b1 b2", "g1 g2 g3"], "gskip");
    felt.play("draw");
    assert_eq!(Uno::bot_move(&felt.view(), &mut Seed::numbered(0).rng()), Move::Pass);
    assert_eq!(felt.0.idle_move(Seat(0)), Move::Pass);
}

#[test]
fn a_person_who_does_is_stopped_by_the_limit_on_moves() {
    let mut felt = Felt::new("duel", "rskip", &["b1 b2", "g1 g2 g3"], "gskip");
    for _ in 0..MOST_MOVES / 4 {
        felt.play("draw, gskip, draw, rskip");
    }
    assert_eq!(felt.view().outcome, Some(Outcome::Shortest));
}
