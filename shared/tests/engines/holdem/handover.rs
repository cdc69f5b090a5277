//! Between hands: going broke, topping up, chairs changing hands, and the record.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Move, MoveKind, Refusal, SeatState},
    ids::Seat,
    seed::Seed,
    table::TableGame,
};

use super::felt::{Felt, cards};

#[test]
fn a_broke_player_sees_the_hand_sits_out_and_is_offered_a_rebuy() {
    let mut felt = Felt::new(&[500, 300, 500]);
    let view = felt.deal("Ks Kd | 7c 2d | 8c 8d | Qh 9s 4c 3d Jh").play("shove fold call").view(1);
    assert_eq!((view.pot, view.board.len()), (Chips::ZERO, 5));
    assert_eq!([&view.seats[0].cards, &view.seats[1].cards], [&cards("Ks Kd"), &cards("7c 2d")]);
    assert_eq!(view.awards[0].sentence(view.your_seat), "Ana wins 605 with a pair of kings.");
    assert_eq!(view.max_topup, Chips::new(1000));
    assert_eq!(view.legal, [MoveKind::Deal, MoveKind::Topup]);
    let sitting_out = felt.deal("").view(1);
    assert_eq!(sitting_out.seats[1].state, SeatState::Out);
    assert_eq!(sitting_out.legal, [MoveKind::Topup]);
}

#[test]
fn top_ups_are_offered_only_between_hands_and_up_to_the_maximum() {
    let mut felt = Felt::new(&[1000, 400]);
    assert_eq!((felt.view(0).legal, felt.view(1).max_topup.count()), (vec![MoveKind::Deal], 600));
    assert!(felt.rail().legal.is_empty());
    let waiting = felt.deal("").view(0);
    assert_eq!((waiting.legal, waiting.max_topup), (vec![], Chips::ZERO));
}

#[test]
fn cards_can_be_shown_once_and_only_after_the_hand() {
    let mut felt = Felt::new(&[500, 500, 0]);
    felt.deal("As Ad | 7c 2d").sit(2, 500);
    assert_eq!(felt.game.apply(Seat(1), &Move::Show).err(), Some(Refusal::NothingToShow));
    assert!(felt.play("fold").view(1).legal.contains(&MoveKind::Show));
    felt.game.apply(Seat(1), &Move::Show).unwrap();
    let shown: Vec<_> = felt.rail().seats.into_iter().map(|seat| seat.cards).collect();
    assert_eq!(shown, [vec![], cards("7c 2d"), vec![]]);
    for seat in [Seat(1), Seat(2)] {
        assert_eq!(felt.game.apply(seat, &Move::Show).err(), Some(Refusal::NothingToShow));
    }
}

#[test]
fn the_house_rebuys_a_short_bot_at_the_next_deal() {
    let mut felt = Felt::with(&[900, 0], 1, 0);
    felt.deal("Ks Kd | 7c 2d | Qh 9s 4c 3d Jh").play("shove call");
    assert_eq!(felt.stacks(), [1800, 100]);
    assert_eq!(felt.deal("").stacks(), [1795, 990]);
    assert_eq!(felt.game.chairs().house().put_in, Chips::new(1900));
}

#[test]
fn a_chairs_next_occupant_inherits_nothing() {
    let mut felt = Felt::with(&[500; 2], 0, 500);
    felt.deal("").play("50 call 50 fold").get_up(0);
    felt.sit(0, 500);
    for view in [felt.view(0), felt.view(1), felt.rail()] {
        let chair = &view.seats[0];
        assert_eq!((chair.state, chair.won, chair.pos), (SeatState::Out, Chips::ZERO, None));
        assert!(chair.cards.is_empty() && chair.last.is_none() && view.rake.is_zero());
    }
    assert!(felt.result().is_empty());
    assert_eq!(felt.rail().awards[0].sentence(None), "Ana wins 95.");
}

#[test]
fn a_deck_that_is_short_or_repeats_a_card_is_refused() {
    let mut felt = Felt::new(&[500; 2]);
    let before = felt.game.clone();
    for deck in ["As Ks Qs Js Ts 9s 8s 7s", "As Ks Qs Js Ts 9s 8s 7s As"] {
        assert_eq!(felt.game.deal_from(&cards(deck)).err(), Some(Refusal::BadDeck));
    }
    assert!(felt.game == before);
}

#[test]
fn the_record_is_enough_to_play_the_hand_again() {
    let mut felt = Felt::new(&[500, 300, 0, 80]);
    felt.game.deal(Seed::numbered(7)).unwrap();
    let record = felt.play("30 shove call call 100 call").finish().game.result().unwrap().record;

    let mut stacks = [0; 4];
    for player in record["players"].as_array().unwrap() {
        stacks[player["seat"].as_u64().unwrap() as usize] = player["stack"].as_u64().unwrap();
    }
    let hex = record["seed"].as_str().unwrap();
    let seed = std::array::from_fn(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap());
    let mut again = Felt::new(&stacks);
    again.game.deal_from(&Card::shuffled_deck(&mut Seed::new(seed).rng())).unwrap();
    for (seat, play) in
        serde_json::from_value::<Vec<(Seat, Move)>>(record["moves"].clone()).unwrap()
    {
        again.game.apply(seat, &play).unwrap();
    }
    assert_eq!((again.stacks(), again.rail().awards), (felt.stacks(), felt.rail().awards));
    assert_eq!(record["button"], 1);
}
