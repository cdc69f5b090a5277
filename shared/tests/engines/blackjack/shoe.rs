use pete_shared::{
    fair::Unproven,
    games::blackjack::{Drawn, check_shoe, shuffled},
};

use super::*;
use crate::{evening::viewers, laws::bytes_sent};

#[test]
fn no_frame_depends_on_the_hole_card_or_the_rest_of_the_shoe() {
    for (up, holes) in [("9", ["2", "A"]), ("K", ["2", "K"]), ("A", ["2", "K"])] {
        let [one, other] = holes.map(|hole| {
            let mut table = table(&[500, 500], 0);
            let mut events = deal(&mut table, &format!("5 6 {up} 7 8 {hole} 2 {hole} {hole}"));
            let first = if up == "A" { Move::Insure { take: true } } else { Move::Hit };
            events.extend(table.apply(Seat(0), &first).unwrap());
            viewers(&table)
                .into_iter()
                .map(|viewer| bytes_sent(&table, &events, viewer))
                .collect::<Vec<_>>()
        });
        assert_eq!(one, other, "under a {up}");
    }
}

#[test]
fn a_shoe_lasts_to_the_cut_card_and_only_then_can_be_checked() {
    let (mut table, mut seen) = (table(&[1000, 1000], 0), Vec::new());
    let (commitment, secret) = (view(&table).shoe.proof.commitment, Seed::numbered(1).to_hex());
    while view(&table).shoe.last.is_none() {
        assert!(
            seen.len() < 234 && !bytes_sent(&table, &[], Viewer::Spectator).1.contains(&secret)
        );
        table.apply(Seat(0), &bet(10)).unwrap();
        table.deal(Seed::numbered(2)).unwrap();
        while let Some(seat) = table.awaited() {
            table.apply(seat, &table.idle_move(seat)).unwrap();
        }
        let View { seats, dealer, .. } = view(&table);
        let hands = seats.into_iter().flat_map(|seat| seat.spot.hands).chain([dealer]);
        seen.extend(hands.flat_map(|hand| hand.places.into_iter().zip(hand.cards)));
    }
    seen.sort_unstable();
    let (cards, shoe) = (seen.iter().map(|(_, card)| *card).collect::<Vec<_>>(), view(&table).shoe);
    let proof = shoe.last.unwrap();
    assert!(cards.len() >= 234 && shoe.proof.commitment != commitment);
    assert_eq!((&proof.commitment, proof.client_seed.0.as_str()), (&commitment, "seed10,seed100"));
    assert_eq!(proof.check(|dice| shuffled(dice, cards.len()).starts_with(&cards)), Ok(()));

    let mut seen: Vec<Drawn> =
        seen.into_iter().map(|(place, card)| Drawn { card, place }).collect();
    assert_eq!(check_shoe(&proof, &seen), Ok(()));
    assert_eq!(check_shoe(&proof, &[]), Err(Unproven::NothingSeen));
    seen[0].card = *cards.iter().find(|card| **card != cards[0]).unwrap();
    assert_eq!(check_shoe(&proof, &seen), Err(Unproven::WrongResult));
}

#[test]
fn the_shoe_is_revealed_when_the_last_person_leaves_and_not_before() {
    let mut table = table(&[500, 500], 0);
    deal(&mut table, "A A 9 K K 9");
    for (seat, revealed) in [(Seat(1), false), (Seat(0), true)] {
        table.vacate(seat);
        assert_eq!(table.chairs_mut().get_up(seat).count(), 650);
        assert_eq!(view(&table).shoe.last.is_some(), revealed);
    }
}
