use pete_bots::{
    Sight,
    abstraction::{Betting, Bucket, Choice, Readings, Size, Texture},
    arena::{self, BIG_BLIND},
};
use pete_shared::{chips::Chips, games::holdem::Move, seed::Seed, table::TableGame};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::cards;

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    /// The trainer never touches the engine, so this is what holds the two together.
    #[test]
    fn the_trainer_and_the_table_reach_the_same_keys(
        seats in 2..=10_usize, stack in 2..=200_u16, picks in vec(0..12_usize, 80),
    ) {
        let mut trainers = Betting::level(seats, BIG_BLIND.times(stack.into()), BIG_BLIND);
        let mut table = arena::table(&vec![stack; seats]).unwrap();
        table.deal(Seed::numbered(0)).unwrap();
        for pick in picks {
            let Some(sight) = Sight::of_the_actor(&table) else { break };
            prop_assert_eq!(Readings::of(&trainers), Readings::of(&sight.betting()));
            prop_assert_eq!(trainers.street(), sight.view.street);
            let play = Choice::ALL.get(pick).unwrap_or(&Choice::Call).as_move(&trainers);
            table.apply(sight.view.your_seat.unwrap(), &play).unwrap();
            trainers.apply(play);
            prop_assert_eq!(trainers.actor().is_some(), table.awaited().is_some());
        }
    }

    #[test]
    fn any_real_hand_is_followed_and_every_choice_in_it_is_legal(
        stacks in vec(1..60_u16, 2..=10), picks in vec((0..10, 0..400_u64), 80),
    ) {
        let mut table = arena::table(&stacks).unwrap();
        table.deal(Seed::numbered(0)).unwrap();
        for (kind, odd) in picks {
            let Some(sight) = Sight::of_the_actor(&table) else { break };
            let (betting, view) = (sight.betting(), &sight.view);
            let seat = sight.line.players[betting.actor().unwrap()].0.seat;
            prop_assert_eq!(
                (Some(seat), betting.street(), betting.owed(), betting.pot()),
                (view.to_act, view.street, view.owed, view.pot)
            );
            for choice in Choice::ALL {
                prop_assert!(table.clone().apply(seat, &choice.as_move(&betting)).is_ok());
            }
            let play = match kind {
                0 => Move::Fold,
                1..4 if view.can_raise => {
                    Move::Raise { to: view.max_raise.min(view.min_raise + Chips::new(odd)) }
                }
                _ => betting.stay(),
            };
            table.apply(seat, &play).unwrap();
        }
    }
}

#[test]
fn a_short_stack_plays_only_for_the_pots_that_it_has_matched() {
    let mut betting = Betting::between(&[1000, 300, 600, 100].map(Chips::new), Chips::new(10));
    [Move::Shove, Move::Shove, Move::Shove, Move::Fold]
        .into_iter()
        .for_each(|it| betting.apply(it));
    let pots = |me: usize| -> Vec<(u64, Vec<usize>)> {
        betting.pots_of(me).map(|(pot, rivals)| (pot.count(), rivals.each().collect())).collect()
    };
    assert_eq!(pots(3), [(310, vec![0, 2])]);
    assert_eq!(pots(0), [(310, vec![2, 3]), (1000, vec![2]), (400, vec![])]);
}

/// Heads-up on the flop, with 1,200 in the pot, facing a bet.
fn facing(bet: u64) -> Readings {
    let mut betting = Betting::level(2, Chips::new(100_000), Chips::new(10));
    let raise = |to| Move::Raise { to: Chips::new(to) };
    [raise(600), Move::Call, raise(bet)].into_iter().for_each(|play| betting.apply(play));
    Readings::of(&betting)
}

#[test]
fn an_odd_bet_is_read_as_one_of_its_neighbours_by_the_pseudo_harmonic_rule() {
    let [(third, chance), (three_quarters, _)] = facing(600).both();
    // (3/4 - 1/2)(1 + 1/3) / ((3/4 - 1/3)(1 + 1/2))
    assert!((chance - 8.0 / 15.0).abs() < 1e-6);
    let mut rng = Seed::numbered(0).rng();
    assert_eq!(facing(400).pick(&mut rng), third);
    assert_eq!(facing(900).pick(&mut rng), three_quarters);
    let lower = (0..3000).filter(|_| facing(600).pick(&mut rng) == third).count();
    assert!((1520..1680).contains(&lower), "{lower}");
}

#[test]
fn a_tiny_bet_is_mostly_read_as_a_check() {
    let [(check, chance), _] = facing(10).both();
    assert!(chance > 0.95);
    assert!(check.choices().all(|choice| choice != Choice::Fold));
}

#[test]
fn a_huge_bet_is_answered_as_an_all_in() {
    for (situation, _) in facing(5000).both() {
        assert!(situation.choices().eq([Choice::Fold, Choice::Call]));
    }
}

#[test]
fn a_size_is_a_share_of_the_pot_after_calling() {
    let opening = Betting::level(2, Chips::new(1000), Chips::new(10));
    assert_eq!(Size(12).as_move(&opening), Move::Raise { to: Chips::new(30) });
}

fn bucket(hole: &str, board: &str) -> Bucket {
    Texture::of(&cards(board)).bucket(cards(hole).try_into().unwrap_or_else(|_| unreachable!()))
}

#[test]
fn cards_are_told_apart_by_strength_and_by_potential() {
    let flop = "Ks 9s 4d";
    let [air, draw, pair, set] = ["7h 2c", "7s 2s", "Kd Qc", "9c 9d"].map(|h| bucket(h, flop));
    assert!(air < draw && draw < pair && pair < set);
    assert_eq!(bucket("7h 2c", "Ks 9s 4d Jh Ad"), bucket("7s 2s", "Ks 9s 4d Jh Ad"));
    assert_eq!(bucket("Ah Kh", ""), bucket("Kc Ac", ""));
    assert_ne!(bucket("Ah Kh", ""), bucket("Ah Kc", ""));
    assert!(bucket("2c 3d", "As Ks Qs Js Ts") > bucket("Ah Ad", "Ac Kd 9h 7h 2s"));
}
