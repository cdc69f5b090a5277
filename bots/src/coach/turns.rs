//! What a player saw at each of their turns, from the hand as they were told it.

use pete_shared::{
    games::holdem::{Act, Blind, Entrant, Holdem, Line, Move, PublicEvent, Retelling},
    ids::Seat,
    table::TableGame,
};

use crate::Sight;

fn player(line: &mut Line, seat: Seat) -> Option<&mut (Entrant, Option<Blind>)> {
    line.players.iter_mut().find(|(entrant, _)| entrant.seat == seat)
}

/// Each with the move that they made. Absent for someone who was not dealt in.
pub(super) fn own_turns(told: &Retelling) -> Option<Vec<(Sight, Move)>> {
    let (mut view, me) = (told.view.clone(), told.view.your_seat?);
    let (mut line, mut turns) = (Line { players: Vec::new(), moves: Vec::new() }, Vec::new());
    for event in &told.events {
        match *event {
            PublicEvent::Dealt { ref players, button, .. } => {
                line.players = players.iter().map(|&entrant| (entrant, None)).collect();
                line.players.sort_by_key(|(who, _)| (who.seat <= button, who.seat));
            }
            PublicEvent::Anted { seat, amount, .. } => {
                player(&mut line, seat)?.0.stack.take(amount);
            }
            PublicEvent::Posted { seat, blind, .. } => player(&mut line, seat)?.1 = Some(blind),
            PublicEvent::Acted { seat, act, bet, .. } => {
                let play = match act {
                    Act::Fold => Move::Fold,
                    Act::Check => Move::Check,
                    Act::Call => Move::Call,
                    Act::Bet | Act::Raise => Move::Raise { to: bet },
                };
                if seat == me {
                    let hole = *view.own_seat()?.cards.first_chunk()?;
                    turns.push((Sight { view: view.clone(), line: line.clone(), hole }, play));
                }
                line.moves.push(play);
            }
            _ => {}
        }
        Holdem::advance(&mut view, event);
    }
    Some(turns)
}
