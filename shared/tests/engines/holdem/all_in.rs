//! The odds that are shown while a board runs out.

use pete_shared::{
    cards::Card,
    games::holdem::{Holdem, Holding, Race, RunOut},
    ids::Seat,
    seed::Seed,
    table::TableGame,
};

use super::felt::{Felt, cards};

fn odds(hands: &[Vec<Card>], board: &[Card]) -> Vec<u8> {
    let race = Race { hands: Seat::all().zip(hands.to_vec()).collect(), board: board.to_vec() };
    race.odds().into_iter().map(|(_, percent)| percent.0).collect()
}

#[test]
fn odds_are_counted_from_the_flop_and_sampled_before_it() {
    // Seven hearts of 44 make the flush without filling up the kings.
    assert_eq!(odds(&[cards("Ah 4h"), cards("Ks Kd")], &cards("Kh 9h 2c 7s")), [16, 84]);
    // One board of 990 makes quads, which is not nothing.
    assert_eq!(odds(&[cards("2h 2d"), cards("As Ad")], &cards("Ah Kc Kd")), [1, 99]);
    assert_eq!(odds(&[cards("2h 3d"), cards("As Ks")], &cards("Qs Js Ts")), [0, 100]);
    // Over all 1,712,304 boards the aces take 81.3%.
    assert!((80..=82).contains(&odds(&[cards("As Ad"), cards("Kh Kc")], &[])[0]));
}

#[test]
fn the_odds_rank_hands_as_the_showdown_does() {
    let mut rng = Seed::numbered(0).rng();
    for number in 0..20_000 {
        let mut deck = Card::shuffled_deck(&mut rng);
        // Fewer ranks or suits make the rare hands common.
        deck.retain(|card| match number % 4 {
            0 => (card.rank() as u8 + 1) % 13 < 6,
            1 => card.suit().is_red(),
            _ => true,
        });
        let (hands, board) = ([deck[..2].to_vec(), deck[2..4].to_vec()], &deck[4..9]);
        let [a, b] = [0, 1].map(|at| Holding::default().and(board).and(&hands[at]).strength());
        let share = (50 + 50 * a.cmp(&b) as i8) as u8;
        assert_eq!(odds(&hands, board), [share, 100 - share], "{hands:?} {board:?}");
    }
}

#[test]
fn there_is_a_race_from_when_the_hands_are_up_until_the_river() {
    let mut felt = Felt::new(&[500; 3]);
    let mut view = felt.deal("").play("shove fold").rail();
    assert_eq!(felt.view(0).race(), None);
    let before = felt.seen.len();
    let boards = felt.play("call").seen[before..].iter().filter_map(|event| {
        Holdem::advance(&mut view, event);
        view.race().map(|race| (race.hands.len(), race.board.len()))
    });
    assert_eq!(boards.collect::<Vec<_>>(), [(2, 0), (2, 3), (2, 4)]);
}

#[test]
fn odds_that_are_worked_out_in_parts_come_to_the_same() {
    let hands = Vec::from_iter(Seat::all().zip([cards("As Ad"), cards("Kh Qh"), cards("7c 6c")]));
    for (board, second, endings) in [("", None, 20_000), ("2h 9h 8c Td", Some("3s 4s Ks"), 741)] {
        let race = Race { hands: hands.clone(), board: cards(board) };
        let run_out = RunOut { race, hi_lo: false, second_board: second.map(cards) };
        let mut reckoning = run_out.reckoning();
        for _ in 0..endings / 100 {
            assert_eq!(reckoning.advance(100), None);
        }
        assert_eq!(reckoning.advance(100), Some(run_out.odds()));
    }
}
