use pete_shared::{
    cards::Card,
    chips::BasisPoints,
    codec,
    round::{
        HostedRound, Phase, RoundGame,
        skill::{Difficulty, Ending, Start},
        solitaire::{Layout, Move, Pile, Refusal, Solitaire, Terms, View, odds, pays},
    },
    time::Timestamp,
};
use proptest::{prelude::*, sample::Index};

use super::*;

pub fn start(tier: Difficulty) -> Start {
    Start { bet: chips(100), tier }
}

pub fn rake() -> BasisPoints {
    BasisPoints::new(500).unwrap()
}

pub fn play(game: &mut Solitaire, play: Move) -> Result<(), Refusal> {
    game.apply(&play, Timestamp::default())
}

fn shift(from: &str, to: &str) -> Move {
    Move::Shift { from: from.parse().unwrap(), to: to.parse().unwrap(), count: None }
}

/// A deck whose seven face-up cards are these, with the rest in order.
fn showing(tops: &str) -> Vec<Card> {
    let tops: Vec<Card> = tops.split(' ').map(|card| card.parse().unwrap()).collect();
    let mut deck: Vec<Card> = Card::all().filter(|card| !tops.contains(card)).collect();
    for (place, card) in [0, 2, 5, 9, 14, 20, 27].into_iter().zip(tops) {
        deck.insert(place, card);
    }
    deck
}

fn dealt(tier: Difficulty, tops: &str) -> Solitaire {
    Solitaire::deal_from(start(tier), rake(), showing(tops)).unwrap()
}

#[test]
fn cards_go_down_in_alternating_colours_and_home_by_suit() {
    let mut game = dealt(Difficulty::Easy, "9h Ts Td As Kd Qd 2h");
    for (from, to) in
        [("t0", "t2"), ("t1", "t0"), ("t3", "f0"), ("t6", "f2"), ("waste", "t1"), ("t0", "waste")]
    {
        assert_eq!(play(&mut game, shift(from, to)), Err(Refusal::DoesNotFit), "{from} to {to}");
    }
    play(&mut game, shift("t0", "t1")).unwrap();
    assert_eq!(play(&mut game, shift("t5", "t0")), Err(Refusal::DoesNotFit));
    play(&mut game, shift("t4", "t0")).unwrap();
    play(&mut game, shift("t3", "f3")).unwrap();
    assert_eq!(game.view().payout, chips(Terms::of(Difficulty::Easy).per_card / 10));
    assert_eq!(play(&mut game, Move::Finish), Err(Refusal::CannotFinish));
}

#[test]
fn undo_stops_at_a_card_that_was_turned_up() {
    let mut game = dealt(Difficulty::Easy, "9h Ts Td As Kd Qd 2h");
    let before = game.view().layout;
    play(&mut game, shift("t0", "t1")).unwrap();
    play(&mut game, Move::Undo).unwrap();
    assert_eq!(game.view().layout, before);
    for turning in [shift("t3", "f3"), Move::Draw] {
        play(&mut game, turning).unwrap();
        assert_eq!(play(&mut game, Move::Undo), Err(Refusal::NoUndo));
    }
}

#[test]
fn each_tier_has_its_draw_and_its_passes() {
    for (tier, draws) in
        [(Difficulty::Easy, 3 * 24 + 2), (Difficulty::Medium, 3 * 8 + 2), (Difficulty::Hard, 8)]
    {
        let mut game = dealt(tier, "9h Ts Td As Kd Qd 2h");
        assert_eq!(std::iter::from_fn(|| play(&mut game, Move::Draw).ok()).count(), draws);
        assert_eq!(play(&mut game, Move::Draw), Err(Refusal::NoPasses));
    }
}

#[test]
fn the_view_does_not_depend_on_the_face_down_cards() {
    let (deck, mut other) = (showing("9h Ts Td As Kd Qd 2h"), showing("9h Ts Td As Kd Qd 2h"));
    other[28..].reverse();
    other.swap(1, 40);
    other[21..27].reverse();
    let [one, other] = [deck, other].map(|deck| {
        let mut game = Solitaire::deal_from(start(Difficulty::Easy), rake(), deck).unwrap();
        play(&mut game, shift("t0", "t1")).unwrap();
        codec::encode(&game.view())
    });
    assert_eq!(one, other);
}

#[test]
fn a_game_is_finished_or_found_stuck_and_can_be_checked() {
    let (mut finished, mut stuck) = (0, 0);
    for seed in 0..200 {
        let mut game = Solitaire::deal(start(Difficulty::Easy), rake(), &mut dice(seed)).unwrap();
        let mut last = game.view();
        while game.payout().is_none() {
            last = game.view();
            play(&mut game, odds::reference_move(&last)).unwrap();
        }
        let view = game.view();
        assert!(!last.can_finish || view.layout.home() == 52);
        assert!(view.follows_from(&mut dice(seed)) && !view.follows_from(&mut dice(seed + 1)));
        (finished, stuck) = (finished + u32::from(last.can_finish), stuck + u32::from(last.stuck));
    }
    assert!(finished > 20 && stuck > 20, "{finished} {stuck}");
}

#[test]
fn a_move_that_needs_two_cards_brought_down_is_found() {
    let case: serde_json::Value =
        include_str!("../fixtures/solitaire-false-stuck.json").parse().unwrap();
    let mut view: View = serde_json::from_value(case["view_that_says_stuck"].clone()).unwrap();
    assert!(view.layout.best_shift().is_none() && view.layout.has_useful_shift());
    assert!(Solitaire::legal(&view).contains(&"move"));
    // With the seven of hearts out of reach, nothing is left.
    view.layout.tableau[0].cards.truncate(4);
    assert!(!view.layout.has_useful_shift());
}

#[test]
fn no_play_gets_anywhere_from_a_game_that_is_stuck() {
    let reached = |game: &Solitaire| {
        let Layout { stock, waste, tableau, .. } = game.view().layout;
        (
            usize::from(stock) + waste.len(),
            tableau.iter().map(|column| column.face_down).sum::<u8>(),
        )
    };
    let mut stuck_with_a_pass_left = 0;
    for (seed, tier) in (0..150).zip(Difficulty::ALL.into_iter().cycle()) {
        let mut game = Solitaire::deal(start(tier), rake(), &mut dice(seed)).unwrap();
        while let next @ (Move::Draw | Move::Shift { .. }) = odds::reference_move(&game.view()) {
            play(&mut game, next).unwrap();
        }
        let (view, before, mut wander) = (game.view(), reached(&game), dice(seed));
        stuck_with_a_pass_left += u32::from(view.stuck && view.can_draw);
        for _ in (0..400).filter(|_| view.stuck) {
            let shifts: Vec<_> = game.view().layout.shifts().collect();
            let next = shifts.get(wander.place(shifts.len() + 1)).copied();
            play(&mut game, next.map_or(Move::Draw, Move::from)).ok();
            assert!(reached(&game) == before && game.view().payout <= view.payout, "{seed}");
        }
    }
    assert!(stuck_with_a_pass_left > 3, "{stuck_with_a_pass_left}");
}

#[test]
fn a_limit_lowers_the_payout_and_the_deal_can_still_be_checked() {
    let mut limited = 0;
    for seed in 0..20 {
        let mut game = Solitaire::deal(start(Difficulty::Easy), rake(), &mut dice(seed)).unwrap();
        game.limit_payout(chips(120));
        while game.payout().is_none() {
            let next = odds::reference_move(&game.view());
            play(&mut game, next).unwrap();
        }
        let view = game.view();
        let full = pays(start(Difficulty::Easy), view.layout.home(), rake()).paid;
        assert_eq!([view.payout, game.payout().unwrap().paid], [full.min(chips(120)); 2]);
        assert_eq!(view.ending == Some(Ending::Completed), view.layout.home() == 52);
        assert!(view.follows_from(&mut dice(seed)));
        limited += u32::from(full > view.payout);
    }
    assert!(limited > 0);
}

#[test]
fn the_reference_player_gets_back_90_to_98_percent() {
    // Easy's games are the longest, and their returns vary least.
    for (tier, games) in Difficulty::ALL.into_iter().zip([1_500, 5_000, 5_000]) {
        let [back, home] = odds::reference_player(tier, games, rake(), Seed::numbered(1)).unwrap();
        assert!((0.90..0.98).contains(&back.mean()), "{tier:?}: {back}");
        // At the first release's price, 11 cards gave back 113%.
        assert!(tier != Difficulty::Medium || home.mean() > 11.0, "{}", home.mean());
    }
}

pub fn any_move(layout: &Layout, kind: u8, pick: Index, other: Index) -> Move {
    let (shifts, piles): (Vec<_>, Vec<_>) =
        (layout.shifts().collect(), Pile::all().chain([Pile::Tableau(9)]).collect());
    match kind {
        0..6 if !shifts.is_empty() => (*pick.get(&shifts)).into(),
        6 => Move::Undo,
        7 => Move::Shift {
            from: *pick.get(&piles),
            to: *other.get(&piles),
            count: Some(other.index(4) as u8),
        },
        _ => Move::Draw,
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// The payout is a function of the cards at home alone, so no cycle of moves can add to it.
    #[test]
    fn any_moves_keep_52_cards_and_pay_each_card_home_once(
        seed: u64,
        tier in proptest::sample::select(&Difficulty::ALL[..]),
        moves in proptest::collection::vec((0..10_u8, any::<Index>(), any::<Index>()), 300),
    ) {
        let mut game = Solitaire::deal(start(tier), rake(), &mut dice(seed)).unwrap();
        for (kind, pick, other) in moves {
            let before = game.clone();
            let refused = play(&mut game, any_move(&before.view().layout, kind, pick, other)).is_err();
            prop_assert!(!refused || game == before);
            let (mut cards, view) = (game.cards().collect::<Vec<_>>(), game.view());
            cards.sort_unstable();
            prop_assert!(cards.into_iter().eq(Card::all()));
            prop_assert_eq!(view.payout, pays(start(tier), view.layout.home(), rake()).paid);
            prop_assert_eq!(game.payout().is_some(), view.phase == Phase::Done);
        }
        game.abandon();
        prop_assert!(game.view().follows_from(&mut dice(seed)));
    }
}
