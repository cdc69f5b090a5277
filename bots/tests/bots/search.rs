//! The regulars as they play the turn and the river.

use pete_bots::{
    Policy, Regular, Sight, Source,
    abstraction::Size,
    arena::{self, Contender, Match, Tactic},
    range::holdings_without,
    search::{Strategy, Thinker},
};
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Holdem, Move, Rules, Variant},
    seed::Seed,
    table::TableGame,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{cards, played, raise};

fn thinker(regular: Regular, me: usize, sight: &Sight) -> Thinker<'static> {
    let mut thinker = Thinker::new(Policy::shipped().unwrap(), regular, me, sight);
    thinker.catch_up(sight);
    thinker
}

fn strategy_at(table: &Holdem, regular: Regular) -> Strategy {
    let sight = Sight::of_the_actor(table).unwrap();
    thinker(regular, sight.betting().actor().unwrap(), &sight).strategy()
}

/// A raised pot of 300 that has been checked for so many streets. The big blind is to act.
fn checked_to(streets: usize, deck: &[Card]) -> Holdem {
    played(deck, &[&[raise(150), Move::Call][..], &vec![Move::Check; 2 * streets]].concat())
}

fn shuffled(seed: u64) -> Vec<Card> {
    Card::shuffled_deck(&mut Seed::numbered(seed).rng())
}

#[test]
fn a_solved_river_is_within_a_hundredth_of_the_pot_whatever_is_bet() {
    for seed in 0..3 {
        let table = checked_to(2, &shuffled(seed));
        let sight = Sight::of_the_actor(&table).unwrap();
        let mut second = thinker(Regular::PLAIN, 1, &sight);
        assert!((0.0..0.01).contains(&second.exploitability().unwrap()));
        for bet in [50, 217, 900, 4850] {
            let (mut table, mut second) = (table.clone(), second.clone());
            table.apply(table.awaited().unwrap(), &raise(bet)).unwrap();
            second.catch_up(&Sight::of_the_actor(&table).unwrap());
            let gain = second.exploitability().unwrap();
            assert!((0.0..0.01).contains(&gain), "{gain} against {bet} on deck {seed}");
        }
    }
}

/// This is what lets a best response see the strategy that is really played.
#[test]
fn the_answer_foreseen_to_a_bet_is_the_one_that_is_played() {
    for (streets, regular) in [(0, Regular::ALL[1]), (1, Regular::ALL[3]), (2, Regular::ALL[4])] {
        let mut table = checked_to(streets, &shuffled(7));
        let sight = Sight::of_the_actor(&table).unwrap();
        let mut watched = thinker(regular, 1, &sight);
        let [small, foreseen] = [60, 777].map(|bet| watched.answer_to(raise(bet)));
        table.apply(table.awaited().unwrap(), &raise(777)).unwrap();
        assert!(foreseen == strategy_at(&table, regular) && foreseen != small);
        let by_policy = strategy_at(&table, regular.without_search());
        assert_eq!(foreseen == by_policy, streets == 0);
    }
}

#[test]
fn the_real_size_of_a_bet_sets_how_much_is_defended() {
    let table = checked_to(2, &shuffled(3));
    let sight = Sight::of_the_actor(&table).unwrap();
    let mut second = thinker(Regular::PLAIN, 1, &sight);
    let range = second.range(1);
    let folds = [100, 300, 450, 1200]
        .map(|bet| range.mean(&second.answer_to(raise(bet)).chances_of(Move::Fold)));
    assert!(folds.is_sorted_by(|less, more| less + 0.02 < *more), "{folds:?}");
    assert!(folds[0] < 0.45 && folds[3] > 0.65, "{folds:?}");
}

#[test]
fn the_best_hand_calls_an_all_in_and_the_worst_folds() {
    for streets in [1, 2] {
        let mut table = checked_to(streets, &cards("4c 4d 5c 5d Kh 9h 7h 2s Jd"));
        table.apply(table.awaited().unwrap(), &Move::Shove).unwrap();
        let board = Sight::of_the_actor(&table).unwrap().view.board;
        let strategy = strategy_at(&table, Regular::ALL[3]);
        let folds =
            |hole: &str| strategy.chances_of(Move::Fold).of(cards(hole).try_into().unwrap());
        assert_eq!((folds("Ah Qh"), folds("4s 3d")), (0.0, 1.0), "on {board:?}");
        let total = |at: usize| strategy.0.iter().map(|(_, chances)| chances[at]).sum::<f32>();
        assert!(holdings_without(&board).all(|(at, _)| (total(at) - 1.0).abs() < 1e-5));
    }
}

#[test]
fn a_bounty_on_seven_deuce_does_not_show_in_whether_a_bot_thinks() {
    let mut table = arena::table(&[100, 100]).unwrap();
    table.set_rules(Rules { seven_deuce: Chips::new(100), ..Rules::default() }).unwrap();
    table.deal_from(&cards("7c 2d 7d 2c Kh 9h 4h 3s Jd")).unwrap();
    for play in [Move::Call, Move::Check, Move::Check, Move::Check] {
        table.apply(table.awaited().unwrap(), &play).unwrap();
    }
    let sight = Sight::of_the_actor(&table).unwrap();
    let decision = thinker(Regular::PLAIN, 0, &sight).decide(&sight, &mut Seed::numbered(0).rng());
    assert!(Regular::PLAIN.would_search(&sight) && decision.source == Source::Other);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    /// The thinker's own moves are odd too, as they are after a turn at which it could not search.
    #[test]
    fn a_search_follows_any_hand_and_offers_only_legal_moves(
        stacks in vec(4..150_u16, 2..=4), ante in 0..20_u64, deck: u64,
        picks in vec((0..10, 0..20_u16), 24),
    ) {
        let mut table = arena::table(&stacks).unwrap();
        table.set_rules(Rules { ante: Chips::new(ante), ..Rules::default() }).unwrap();
        table.deal_from(&shuffled(deck)).unwrap();
        let mut first = thinker(Regular::ALL[5], 0, &Sight::of_the_actor(&table).unwrap());
        for (kind, size) in picks {
            let Some(sight) = Sight::of_the_actor(&table) else { break };
            let (betting, seat) = (sight.betting(), sight.view.your_seat.unwrap());
            if betting.actor() == Some(0) && betting.is_solvable() {
                let decision = first.decide(&sight, &mut Seed::numbered(0).rng());
                prop_assert_eq!(decision.source, Source::Search);
                for (play, _) in first.strategy().0 {
                    prop_assert!(table.clone().apply(seat, &play).is_ok());
                }
            }
            let play = match kind {
                0..3 if betting.live().count() > 2 && betting.actor() != Some(0) => Move::Fold,
                7.. => Size(size).as_move(&betting),
                _ => betting.stay(),
            };
            table.apply(seat, &play).unwrap();
        }
    }
}

#[test]
fn a_match_with_search_repeats_and_its_score_is_steadier_than_its_chips() {
    let (policy, rival) = (Policy::shipped().unwrap(), Contender::Tactic(Tactic::Pot));
    let (hero, variant) = (Regular::PLAIN, Variant::HOLDEM);
    let bout =
        Match { policy, hero, rival, variant, seats: 2, big_blinds: 100, decks: 30, seed: 0 };
    let outcome = bout.play(drop).unwrap();
    assert!(outcome.won.margin() < outcome.counted.margin() / 2.0, "{outcome:?}");
    assert!((outcome.won.mean() - outcome.counted.mean()).abs() < outcome.counted.margin());

    let short = Match { rival: Contender::BestResponseEarly, decks: 2, ..bout };
    assert_eq!(short.play(drop), short.play(drop));
}
