//! Hold'em in the terminal.

use pete_shared::{
    games::{
        GameMove,
        holdem::{Move, MoveKind, SeatState, SeatView, View},
    },
    ids::Seat,
};
use ratatui::text::Line;

use super::{Sitter, cards};
use crate::cli::tty::{
    choice::{Choice, Does},
    table::Turn,
};

pub fn felt(view: &View, _width: u16) -> Vec<Line<'static>> {
    let mut middle = Line::from(format!("  Hand {}   Pot {}   Board ", view.hand_no, view.pot));
    middle.extend(cards(&view.board));
    let row = |(at, seat): (Seat, &SeatView)| {
        let doing = match seat.state {
            _ if !seat.won.is_zero() => format!("wins {}", seat.won),
            SeatState::Folded => "folded".to_owned(),
            SeatState::AllIn => format!("all in {}", seat.bet),
            _ if !seat.bet.is_zero() => format!("bet {}", seat.bet),
            _ => String::new(),
        };
        let standing = format!("{:<6}{doing:<15}", seat.pos.map_or("", |pos| pos.label()));
        let SeatView { ref name, stack, away, .. } = *seat;
        Sitter {
            name,
            stack,
            away,
            to_act: view.to_act == Some(at),
            you: view.your_seat == Some(at),
        }
        .row([standing.into()].into_iter().chain(cards(&seat.cards)))
    };
    let seats = Seat::all().zip(&view.seats).filter(|(_, seat)| seat.state != SeatState::Empty);
    [middle].into_iter().chain(seats.map(row)).collect()
}

pub fn choices(view: &View, turn: Turn) -> Vec<Choice> {
    let play = move |play: Move| turn.play(GameMove::Holdem(play));
    let choice = |kind: &MoveKind| {
        Some(match kind {
            MoveKind::Fold => play(Move::Fold).on('f', "fold"),
            MoveKind::Check => play(Move::Check).on('k', "check"),
            MoveKind::Call => play(Move::Call).on('c', format!("call {}", view.owed)),
            MoveKind::Raise => {
                let limits = [view.min_raise, view.max_raise, view.min_raise];
                Does::ask_chips("Raise to", limits, move |to| play(Move::Raise { to }))
                    .on('r', "raise")
            }
            MoveKind::Shove => {
                let sure = play(Move::Shove).on('y', format!("yes, all {}", view.stack));
                Does::Menu(vec![sure]).on('a', "all in")
            }
            MoveKind::Show => play(Move::Show).on('w', "show cards"),
            _ => return None,
        })
    };
    let room = view.max_topup.max(view.max_queued_topup);
    let common = turn.deal_and_top_up(view.legal.contains(&MoveKind::Deal), room);
    view.legal.iter().filter_map(choice).chain(common).collect()
}
