//! Hands in PokerStars' text format.

use std::{collections::BTreeMap, env, fs::File, io::Write};

use pete_server::export::stars;
use pete_shared::{
    cards::Card,
    games::holdem::{Move, MoveKind, Retelling},
    ids::{HandNo, Seat},
    protocol::PastHand,
    seed::{GameRng, Seed},
    table::TableGame,
    time::UnixSeconds,
};
use rand::{Rng, seq::IndexedRandom};

use crate::support::*;

const AWKWARD_NAMES: [&str; 9] = [
    "Ana (2)",
    "Bo: folds",
    "Seat 1",
    "PokerStars",
    "*** FLOP *** [As]",
    "x collected 9",
    "李 é",
    "Dealt to Di",
    "Seat_1",
];

fn written(told: Retelling, number: u32) -> String {
    let (table, played_at) = ("AAAAAAAAAAAA".parse().unwrap(), UnixSeconds(1_700_000_000));
    stars::write(&PastHand { table, hand_no: HandNo(number), played_at, told }).unwrap()
}

#[test]
fn a_hand_with_a_side_pot_is_told_line_by_line() {
    let mut felt = Felt::with(&[200, 600, 1000, 1000], 0, 500);
    felt.deal("As Ad | Ks Kd | Qs Qd | 2d 3d | 2h 7c 9s 4c Jh");
    felt.play("30 call fold call").play("shove call shove call");
    let text = written(felt.told(Some(3), &[]), 7);
    let (number, rest) = text.strip_prefix("PokerStars Hand #").unwrap().split_once(':').unwrap();
    assert!(number.parse::<u64>().is_ok() && number.ends_with("00007"), "{number}");
    let expected = "  Hold'em No Limit (5/10) - 2023/11/14 22:13:20 UTC
Table 'AAAAAAAAAAAA' 4-max (Play Money) Seat #3 is the button
Seat 1: Ana (200 in chips)
Seat 2: Bo (600 in chips)
Seat 3: Cy (1000 in chips)
Seat 4: Di (1000 in chips)
Di: posts small blind 5
Ana: posts big blind 10
*** HOLE CARDS ***
Dealt to Di [2d 3d]
Bo: raises 20 to 30
Cy: calls 30
Di: folds
Ana: calls 20
*** FLOP *** [2h 7c 9s]
Ana: bets 170 and is all-in
Bo: calls 170
Cy: raises 800 to 970 and is all-in
Bo: calls 400 and is all-in
Uncalled bet (400) returned to Cy
*** TURN *** [2h 7c 9s] [4c]
*** RIVER *** [2h 7c 9s 4c] [Jh]
*** SHOW DOWN ***
Ana: shows [As Ad] (a pair of aces)
Bo: shows [Ks Kd] (a pair of kings)
Cy: shows [Qs Qd] (a pair of queens)
Bo collected 782 from side pot
Ana collected 593 from main pot
*** SUMMARY ***
Total pot 1405 Main pot 593. Side pot 782. | Rake 30
Board [2h 7c 9s 4c Jh]
Seat 1: Ana (big blind) showed [As Ad] and won (593) with a pair of aces
Seat 2: Bo showed [Ks Kd] and won (782) with a pair of kings
Seat 3: Cy (button) showed [Qs Qd] and lost with a pair of queens
Seat 4: Di (small blind) folded before Flop



";
    assert_eq!(rest, expected);
}

#[test]
fn a_newcomers_blind_comes_last_and_a_raise_that_nobody_could_call_is_a_call() {
    let mut felt = Felt::new(&[300, 1000, 600, 0]);
    felt.deal("").play("fold fold");
    felt.sit(3, 200);
    felt.deal("").finish();
    let text = written(felt.told(None, &[]), 2);
    let blinds = "Ana: posts small blind 5\nBo: posts big blind 10\nDi: posts big blind 10\n";
    assert!(text.contains(blinds) && !text.contains("Dealt to"), "{text}");

    let mut felt = Felt::new(&[300, 600, 1000]);
    felt.deal("").play("shove shove fold");
    let text = written(felt.told(None, &[]), 1);
    assert!(text.contains("Cy: calls 595\nAna: folds\n*** FLOP"), "{text}");
}

fn any_move(felt: &Felt, seat: Seat, rng: &mut GameRng) -> Move {
    let view = felt.view(seat.0);
    match rng.random_range(0..20) {
        0 if view.legal.contains(&MoveKind::Shove) => Move::Shove,
        1..4 if view.can_raise => Move::Raise { to: view.raise_to(rng.random_range(0..4), 3) },
        _ if view.can_check => Move::Check,
        4..12 => Move::Fold,
        _ => Move::Call,
    }
}

/// Random hands at raked tables where people come and go. `check` gets each as one player saw it.
fn play_hands(tables: u64, mut check: impl FnMut(&Felt, u8, String)) {
    let mut number = 0;
    for table in 0..tables {
        let mut rng = Seed::numbered(table).rng();
        let seats: u8 = rng.random_range(2..=9);
        let mut felt = Felt::with(&vec![0; seats.into()], 0, 500);
        for _ in 0..25 {
            for seat in 0..seats {
                if felt.stacks()[usize::from(seat)] > 0 && rng.random_ratio(1, 15) {
                    felt.get_up(seat);
                } else if felt.stacks()[usize::from(seat)] == 0 && rng.random_ratio(1, 2) {
                    felt.get_up(seat);
                    felt.sit(seat, rng.random_range(1..=1000));
                    felt.game
                        .chairs_mut()
                        .rename(Seat(seat), AWKWARD_NAMES[usize::from(seat)].into());
                }
            }
            let dealt: Vec<u8> =
                (0..seats).filter(|seat| felt.stacks()[usize::from(*seat)] > 0).collect();
            if felt.game.deal(Seed::new(rng.random())).is_err() {
                continue;
            }
            while let Some(seat) = felt.game.awaited() {
                felt.game.apply(seat, &any_move(&felt, seat, &mut rng)).unwrap();
            }
            let reader = *dealt.choose(&mut rng).unwrap();
            number += 1;
            check(&felt, reader, written(felt.told(Some(reader), &[]), number));
        }
    }
}

/// Each seat's last stack and the chips left in the middle, going by the text alone.
fn read_back(text: &str) -> (BTreeMap<usize, i64>, i64) {
    let mut players: BTreeMap<&str, (usize, i64, i64)> = BTreeMap::new();
    let (mut middle, chips) =
        (0, |word: &str| word.trim_matches(['(', ')', ':']).parse::<i64>().unwrap());
    for line in text.lines().skip(2).take_while(|line| *line != "*** SUMMARY ***") {
        let (name, paid) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["Seat", seat, name, stack, "in", "chips)"] => {
                assert!(
                    players.insert(name, (chips(seat) as usize - 1, chips(stack), 0)).is_none()
                );
                continue;
            }
            ["***", "FLOP" | "TURN" | "RIVER", ..] => {
                players.values_mut().for_each(|(_, _, bet)| *bet = 0);
                continue;
            }
            ["***" | "Dealt", ..] | [_, "folds" | "checks" | "shows", ..] => continue,
            [name, "posts", _, _, amount, ..] | [name, "calls" | "bets", amount, ..] => {
                (name, chips(amount))
            }
            [name, "raises", by, "to", to, ..] => {
                assert_eq!(
                    players.values().map(|(_, _, bet)| *bet).max(),
                    Some(chips(to) - chips(by))
                );
                (name, chips(to) - players[name.trim_end_matches(':')].2)
            }
            ["Uncalled", _, amount, _, _, name] | [name, "collected", amount, ..] => {
                (name, -chips(amount))
            }
            _ => panic!("{line}"),
        };
        let (_, stack, bet) = players.get_mut(name.trim_end_matches(':')).unwrap();
        (*stack, *bet, middle) = (*stack - paid, *bet + paid, middle + paid);
        assert_eq!(*stack == 0, line.ends_with("all-in"), "{line}");
    }
    (players.into_values().map(|(seat, stack, _)| (seat, stack)).collect(), middle)
}

#[test]
fn the_text_alone_gives_every_stack_and_has_no_card_that_its_reader_did_not_see() {
    let mut kinds =
        BTreeMap::from(["side pot-2", "Uncalled", "all-in", "Rake 30"].map(|kind| (kind, 0)));
    // The file is for trying another program's parser on.
    let mut file = env::var_os("PETE_TEST_HANDS").map(|path| File::create(path).unwrap());
    play_hands(if file.is_some() { 400 } else { 40 }, |felt, reader, text| {
        if let Some(file) = &mut file {
            writeln!(file, "{}", json!({"text": text, "stacks": felt.stacks()})).unwrap();
        }
        let (stacks, rake) = read_back(&text);
        assert!(stacks.iter().all(|(seat, stack)| felt.stacks()[*seat] as i64 == *stack), "{text}");
        assert!(text.contains(&format!("| Rake {rake}\n")), "{text}");
        let view = felt.view(reader);
        let seen: Vec<&Card> =
            view.seats.iter().flat_map(|seat| &seat.cards).chain(&view.board).collect();
        let words: Vec<&str> = text.split([' ', '[', ']']).collect();
        for card in Card::all() {
            assert_eq!(
                words.contains(&&*card.to_string()),
                seen.contains(&&card),
                "{card}: {text}"
            );
        }
        kinds.iter_mut().for_each(|(kind, count)| *count += usize::from(text.contains(*kind)));
    });
    assert!(kinds.values().all(|count| *count > 0), "{kinds:?}");
}

#[tokio::test]
async fn the_download_has_the_callers_hands_oldest_first_and_cards_shown_afterwards() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    pair.bo.play("fold").await;
    let shown = pair.bo.play("show").await["events"][0]["cards"].clone();
    pair.ana.play("deal").await;
    pair.ana.play("fold").await;
    pair.ana.play("deal").await;
    let file = pair.ana.get("/api/history/hands.txt").await;
    assert_eq!(file.header("content-type"), "text/plain; charset=utf-8");
    let hands: Vec<&str> = file.text.split_terminator("\n\n\n\n").collect();
    let shows = format!("\nBo: shows [{} {}]\n", shown[0], shown[1]).replace('"', "");
    assert!(
        hands.len() == 2 && hands[0].contains(&shows) && !hands[1].contains("shows"),
        "{hands:#?}"
    );
    let bos = pair.bo.get("/api/history/hands.txt").await.text;
    assert!(
        bos.lines().next() == hands[0].lines().next() && !bos.contains("Dealt to Ana"),
        "{bos}"
    );
    assert_eq!(app.guest("Cy").await.get("/api/history/hands.txt").await.text, "");
    app.visitor().get("/api/history/hands.txt").await.refused("signin_required");
}
