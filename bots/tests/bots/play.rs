use pete_bots::{
    Policy, Regular, Sight, Source,
    arena::{self, Contender, Match, Outcome, Tactic},
    search::Thinker,
};
use pete_shared::{
    cards::Card,
    games::holdem::{Holdem, Move, Variant},
    seed::{GameRng, Seed},
    table::TableGame,
};
use rand::seq::SliceRandom;

use crate::cards;

/// By the policy alone, since these matches need thousands of hands.
fn play(hero: Regular, rival: Contender, seats: u8, big_blinds: u16, decks: u32) -> Outcome {
    let quick =
        |regular: Regular| if regular.searches() { regular.without_search() } else { regular };
    let hero = quick(hero);
    let rival =
        if let Contender::Regular(it) = rival { Contender::Regular(quick(it)) } else { rival };
    let outcome = Policy::shipped().ok().and_then(|policy| {
        Match { policy, hero, rival, variant: Variant::HOLDEM, seats, big_blinds, decks, seed: 0 }
            .play(drop)
            .ok()
    });
    assert!(outcome.is_some());
    outcome.unwrap_or_default()
}

#[test]
fn a_decision_does_not_change_when_the_hidden_cards_do() {
    let policy = Policy::shipped().unwrap();
    let mut searches = 0;
    for hand in 0..300 {
        let (seats, regular) = (2 + hand % 5, Regular::ALL[hand % 6]);
        let regular = if searches < 20 { regular } else { regular.without_search() };
        let decide = |sight: &Sight, rng: &mut GameRng| {
            Thinker::new(policy, regular, sight.betting().actor().unwrap(), sight)
                .decide(sight, rng)
        };
        let mut rng = Seed::numbered(hand as u64).rng();
        let deck = Card::shuffled_deck(&mut rng);
        let dealt = |deck: &[Card], moves: &[Move]| {
            let mut table = arena::table(&vec![100; seats]).unwrap();
            table.deal_from(deck).unwrap();
            for play in moves {
                table.apply(table.awaited().unwrap(), play).unwrap();
            }
            Sight::of_the_actor(&table)
        };
        let mut moves = Vec::new();
        while let Some(sight) = dealt(&deck, &moves) {
            let hidden =
                |card: &Card| !sight.hole.contains(card) && !sight.view.board.contains(card);
            let mut others: Vec<Card> = deck.iter().copied().filter(hidden).collect();
            others.shuffle(&mut rng);
            let swap = |card: &Card| if hidden(card) { others.pop().unwrap() } else { *card };
            let twin = dealt(&deck.iter().map(swap).collect::<Vec<_>>(), &moves).unwrap();
            let decision = decide(&sight, &mut rng.clone());
            assert_eq!(decide(&twin, &mut rng), decision);
            searches += u32::from(decision.source == Source::Search);
            moves.push(decision.play);
        }
    }
    assert!(searches >= 20);
}

#[test]
fn the_policy_makes_nearly_every_heads_up_decision_at_every_depth() {
    for big_blinds in [10, 20, 57, 100, 200] {
        for rival in [Tactic::Equity, Tactic::MinRaise, Tactic::Pot] {
            let outcome = play(Regular::ALL[0], Contender::Tactic(rival), 2, big_blinds, 150);
            let share = outcome.habits.from_policy.percent();
            assert!(share >= 95.0, "{share} against {rival:?} at {big_blinds}");
        }
    }
}

#[test]
fn every_regular_beats_the_wild_players() {
    for hero in Regular::ALL {
        for (rival, decks) in
            [(Tactic::Call, 300), (Tactic::Shove, 3000), (Tactic::Pot, 600), (Tactic::Overbet, 500)]
        {
            let won = play(hero, Contender::Tactic(rival), 2, 100, decks).won;
            assert!(won.mean() > won.margin(), "{} v {rival:?}: {won}", hero.name);
        }
    }
}

#[test]
fn duplicate_play_cancels_the_cards() {
    let marjorie = Regular::ALL[0];
    let won = play(marjorie, Contender::Regular(marjorie), 3, 100, 200).won;
    assert_eq!((won.mean(), won.margin()), (0.0, 0.0));
}

#[test]
fn the_characters_show() {
    let [marjorie, dutch, odette, silas, bea, rocco] = Regular::ALL
        .map(|hero| play(hero, Contender::Regular(Regular::ALL[0]), 2, 100, 1000).habits);
    assert!(dutch.bets.percent() > odette.bets.percent() + 12.0);
    assert!(rocco.bets_big.percent() > bea.bets_big.percent() + 30.0);
    assert!(silas.plays.percent() < marjorie.plays.percent() - 2.0);
    assert!(silas.folds.percent() > bea.folds.percent() + 4.0);
}

#[test]
fn the_equity_bot_decides_where_the_policy_has_nothing() {
    let mut table = arena::table(&[100, 100]).unwrap();
    table.deal_from(&cards("2c 7d As Ah Kd 9s 4h 3c Jd")).unwrap();
    let (sight, rng) = (Sight::of_the_actor(&table).unwrap(), Seed::numbered(0).rng());
    let decision = Regular::ALL[0].decide(&Policy::default(), &sight, &mut rng.clone());
    assert_eq!(decision.source, Source::Other);
    assert_eq!(decision.play, Holdem::bot_move(&sight.view, &mut rng.clone()));
    assert_eq!(sight.view.big_blind, arena::BIG_BLIND);
}

#[test]
fn the_best_response_does_far_better_than_calling_down() {
    let won = |rival| play(Regular::ALL[0], rival, 2, 100, 500).won;
    let (calling, best) = (won(Contender::Tactic(Tactic::Call)), won(Contender::BestResponse));
    assert!(best.mean() + best.margin() < calling.mean() - calling.margin(), "{best} {calling}");
}

#[test]
fn the_policy_has_keys_for_raising_wars_at_a_full_table() {
    for (rival, seats) in [(Tactic::MinRaise, 6), (Tactic::Pot, 6), (Tactic::MinRaise, 9)] {
        let outcome = play(Regular::PLAIN, Contender::Tactic(rival), seats, 100, 100);
        assert!(outcome.habits.from_policy.percent() > 95.0, "{rival:?}: {outcome:?}");
    }
}

#[test]
fn a_gentle_bot_bets_less_calls_more_and_loses() {
    let against = |hero| play(hero, Contender::Regular(Regular::PLAIN), 2, 100, 1500);
    let (gentle, usual) = (against(Regular::PLAIN.gently()), against(Regular::PLAIN));
    assert!(gentle.habits.bets.percent() < usual.habits.bets.percent() * 0.7);
    assert!(gentle.habits.folds.percent() < usual.habits.folds.percent() - 5.0);
    assert!(gentle.won.mean() < -gentle.won.margin(), "{gentle:?}");
}
