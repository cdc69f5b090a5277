//! Changing the cards that a viewer may not see changes nothing that they are sent.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Holdem, Move, Street},
    ids::Seat,
    seed::GameRng,
    table::{Play, TableGame, Viewer},
};
use rand::seq::SliceRandom;

use crate::{
    evening::{Evening, legal_move, viewers},
    laws::bytes_sent,
};

/// The last step's frame, the viewer's row in the books, and their frame if the chairs emptied.
type Sent = ((Vec<u8>, String), Vec<Play>, Vec<(Vec<u8>, String)>);

fn sent(table: &Holdem, deck: &[Card], moves: &[(Seat, Move)], viewer: Viewer) -> Sent {
    let mut game = table.clone();
    let mut events = game.deal_from(deck).unwrap();
    for (seat, play) in moves {
        events = game.apply(*seat, play).unwrap();
    }
    let frame = bytes_sent(&game, &events, viewer);
    let mut plays = game.result().map(|result| result.plays).unwrap_or_default();
    plays.retain(|play| viewer == Viewer::Seat(play.seat));
    let leaving: Vec<Seat> = game.chairs().seats().filter(|&seat| !game.dealt_in(seat)).collect();
    let vacate = |seat| {
        game.vacate(seat);
        bytes_sent(&game, &[], viewer)
    };
    (frame, plays, leaving.into_iter().take(2).map(vacate).collect())
}

/// Reshuffles every place in the deck that the rules keep from the viewer at this point.
fn with_other_secrets(
    deck: &[Card],
    dealt: &[Seat],
    moves: &[(Seat, Move)],
    (game, viewer): (&Holdem, Viewer),
    rng: &mut GameRng,
) -> Vec<Card> {
    let stayed = |seat: Seat| !moves.contains(&(seat, Move::Fold));
    let showdown = game.awaited().is_none() && dealt.iter().filter(|&&s| stayed(s)).count() > 1;
    let board = match game.view(Viewer::Spectator).street {
        Street::Preflop => 0,
        Street::Flop => 3,
        Street::Turn => 4,
        Street::River => 5,
    };
    let visible = |at: usize| match dealt.get(at / 2) {
        Some(&seat) => viewer == Viewer::Seat(seat) || (showdown && stayed(seat)),
        None => at < 2 * dealt.len() + board,
    };
    let mut hidden: Vec<Card> = (0..52).filter(|&at| !visible(at)).map(|at| deck[at]).collect();
    hidden.shuffle(rng);
    (0..52).map(|at| if visible(at) { deck[at] } else { hidden.pop().unwrap() }).collect()
}

#[test]
fn hidden_cards_do_not_change_a_byte_of_what_a_viewer_is_sent() {
    let mut compared = 0;
    for number in 0..120 {
        let mut evening = Evening::<Holdem>::open(number);
        evening.play_hand(&mut |_| {});
        (0..6).for_each(|_| evening.stir());
        let Evening { game: table, mut rng, .. } = evening;
        let (mut game, deck) = (table.clone(), Card::shuffled_deck(&mut rng));
        if game.deal_from(&deck).is_err() {
            continue;
        }
        let chairs = table.chairs();
        let dealt: Vec<_> = chairs.seats().filter(|&s| chairs.is_ready(s, Chips::new(1))).collect();
        let mut moves = Vec::new();
        loop {
            for viewer in viewers(&game) {
                let other = with_other_secrets(&deck, &dealt, &moves, (&game, viewer), &mut rng);
                assert_ne!(deck, other);
                let [real, changed] = [&deck, &other].map(|d| sent(&table, d, &moves, viewer));
                assert_eq!(real, changed, "evening {number}, {viewer:?}");
                compared += 1;
            }
            let Some(seat) = game.awaited() else { break };
            let play = legal_move(&game, seat, &mut rng);
            game.apply(seat, &play).unwrap();
            moves.push((seat, play));
        }
    }
    assert!(compared > 2000, "only {compared} frames were compared");
}
