//! Changing the cards that a viewer may not see changes nothing that they are sent.

use pete_shared::{
    games::uno::{Card, Move, Phase, Piles, Uno},
    ids::Seat,
    seed::{GameRng, Seed},
    table::{TableGame, Viewer},
};
use rand::seq::SliceRandom;

use crate::{
    evening::{Evening, Subject, legal_move, viewers},
    laws::bytes_sent,
};

/// Reshuffles the deck, the buried discards and every hand but the viewer's, leaving the card
/// that `kept` points to where it is.
fn with_other_secrets(
    game: &Uno,
    viewer: Viewer,
    kept: Option<(Seat, usize)>,
    rng: &mut GameRng,
) -> Uno {
    let mut piles = game.piles().unwrap().clone();
    let Piles { deck, under, hands, .. } = &mut piles;
    let rivals = Seat::all().zip(hands).filter(|(seat, _)| viewer != Viewer::Seat(*seat));
    let held = rivals.flat_map(|(seat, hand)| {
        let places = hand.iter_mut().enumerate();
        places.filter(move |(index, _)| kept != Some((seat, *index))).map(|(_, card)| card)
    });
    let places: Vec<&mut Card> = held.chain(deck).chain(under).collect();
    let mut hidden: Vec<Card> = places.iter().map(|card| **card).collect();
    hidden.shuffle(rng);
    places.into_iter().zip(hidden).for_each(|(place, card)| *place = card);
    let mut twin = game.clone();
    twin.restack(piles);
    twin
}

/// What anyone in the room could count, and the viewer's own cards.
fn plain_to_see(game: &Uno, viewer: Viewer) -> impl PartialEq + use<> {
    let piles = game.piles().unwrap();
    let counts: Vec<usize> = piles.hands.iter().map(Vec::len).collect();
    let own = viewer.seat().map(|seat| piles.hand(seat).to_vec());
    let sheet = game.view(Viewer::Spectator).sheet;
    (game.awaited(), game.phase(), piles.top, piles.deck.len(), counts, own, sheet)
}

/// The same move at the twin table, where the card being played may sort to another index.
fn same_move(play: Move, seat: Seat, game: &Uno, twin: &Uno) -> Move {
    let moved = |index: usize| {
        let card = game.piles().unwrap().hand(seat)[index];
        twin.piles().unwrap().hand(seat).iter().position(|held| *held == card).unwrap()
    };
    match play {
        Move::Play { index, color, uno, seat } => {
            Move::Play { index: moved(index), color, uno, seat }
        }
        Move::Jump { index, uno, seat } => Move::Jump { index: moved(index), uno, seat },
        other => other,
    }
}

#[test]
fn hidden_cards_do_not_change_a_byte_of_what_a_viewer_is_sent() {
    let (mut steps, mut draws) = (0, 0);
    for number in 0..60 {
        let Evening { mut game, mut rng, .. } = Evening::<Uno>::open(number);
        if game.deal(Seed::numbered(number)).is_err() {
            continue;
        }
        while let Some(seat) = game.awaited() {
            let (before, racing) = (game.clone(), game.out_of_turn(&mut rng));
            let (seat, play) = racing.unwrap_or_else(|| (seat, legal_move(&game, seat, &mut rng)));
            let events = game.apply(seat, &play).unwrap();
            let kept = match play {
                Move::Play { index, .. } | Move::Jump { index, .. } => Some((seat, index)),
                _ => None,
            };
            for viewer in viewers(&game) {
                let other = with_other_secrets(&game, viewer, None, &mut rng);
                let mut twin = with_other_secrets(&before, viewer, kept, &mut rng);
                // The room is told of a bot that is about to jump in ahead of a person's turn.
                if (other.awaited(), twin.awaited()) != (game.awaited(), before.awaited()) {
                    assert!(game.view(viewer).house_rules.jump_in);
                    continue;
                }
                assert_eq!(bytes_sent(&game, &[], viewer), bytes_sent(&other, &[], viewer));

                let told = twin.apply(seat, &same_move(play, seat, &before, &twin)).unwrap();
                // Other cards can take the move another way, which the whole room would see.
                let grew = |game: &Uno, at| game.view(Viewer::Seat(at)).hand.len();
                let saw_new_cards = viewer.seat().is_some_and(|at| {
                    grew(&game, at) > grew(&before, at) + 1
                        || game.view(viewer).seats[at.index()].out
                });
                if plain_to_see(&game, viewer) != plain_to_see(&twin, viewer) || saw_new_cards {
                    continue;
                }
                let sent = bytes_sent(&game, &events, viewer);
                assert_eq!(sent, bytes_sent(&twin, &told, viewer), "evening {number}, {viewer:?}");
                let plays = |game: &Uno| game.result().map(|result| result.plays);
                assert_eq!(plays(&game), plays(&twin));
                steps += 1;
                draws += u32::from(play == Move::Draw && game.view(viewer).phase == Phase::Drawn);
            }
        }
    }
    assert!(steps > 10_000 && draws > 300, "only {steps} steps and {draws} draws were compared");
}

#[test]
fn a_deal_shows_a_viewer_their_own_cards_and_the_opening_card_alone() {
    for number in 0..60 {
        let Evening { mut game, .. } = Evening::<Uno>::open(number);
        let Ok(events) = game.deal(Seed::numbered(number)) else { continue };
        let piles = game.piles().unwrap();
        for viewer in viewers(&game) {
            let own = viewer.seat().map_or(&[][..], |seat| piles.hand(seat));
            let told = serde_json::json!(Uno::redact(&events[0], viewer));
            assert_eq!(told["cards"], serde_json::json!(own));
            assert_eq!(told.to_string().matches("\"value\"").count(), own.len() + 1);
        }
    }
}
