//! Hold'em and Omaha in the terminal.

use pete_shared::{
    games::holdem::{Move, MoveKind, Rules, SeatState, SeatView, View},
    ids::Seat,
};
use ratatui::{style::Stylize, text::Line};

use super::{Sitter, cards};
use crate::cli::tty::{
    choice::{Choice, Does},
    draw::wrap,
    table::Turn,
};

/// The pot and the boards, with any rabbit after the cards that were dealt.
fn middle(view: &View) -> impl Iterator<Item = Line<'static>> {
    let heading = format!("  Hand {}   Pot {}   Board ", view.hand_no, view.pot);
    let rests = view.rabbit.iter().flat_map(|rest| [&rest.cards, &rest.second]).map(Some);
    let leads = [heading.clone(), format!("{:>1$}", "Second ", heading.len())];
    view.boards().zip(leads).zip(rests.chain([None; 2])).map(|((board, lead), rest)| {
        let mut line = Line::from(lead);
        line.extend(cards(board));
        line.extend(rest.map(|_| "  rabbit ".dim()));
        line.extend(rest.into_iter().flat_map(|rest| cards(rest)));
        line
    })
}

/// What plain hold'em has no need to say.
fn notes(view: &View, width: u16) -> Vec<Line<'static>> {
    let (mut notes, hand) = (Vec::new(), view.hand_rules);
    if view.table_rules() != Rules::default() {
        notes.push(format!("Rules: {}", view.table_rules().summary()));
    }
    if hand.is_bomb() || !view.rules.rotation.is_empty() {
        notes.push(format!("This hand: {}", hand.name()));
    }
    notes.extend(view.next_hand.map(|next| format!("Next hand: {}", next.name())));
    let holding = view.your_seat.filter(|_| !hand.is_plain()).and_then(|seat| view.holding(seat));
    notes.extend(holding.map(|holding| format!("You have {holding}")));
    let words = |note: &String| {
        note.split_inclusive(' ').map(|word| word.to_owned().dim().into()).collect()
    };
    notes.iter().flat_map(|note| wrap(words(note), width)).collect()
}

pub fn felt(view: &View, width: u16) -> Vec<Line<'static>> {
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
    middle(view).chain(seats.map(row)).chain(notes(view, width)).collect()
}

pub fn choices(view: &View, turn: Turn) -> Vec<Choice> {
    let play = move |play: Move| turn.play(turn.game.poker_move(play));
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
            MoveKind::Straddle => {
                let label = if view.straddle { "stop straddling" } else { "straddle" };
                play(Move::Straddle { on: !view.straddle }).on('s', label)
            }
            MoveKind::RunTwice => {
                let label = if view.run_twice { "run it once" } else { "run it twice" };
                play(Move::RunTwice { on: !view.run_twice }).on('i', label)
            }
            MoveKind::Rabbit => play(Move::Rabbit).on('u', "rabbit"),
            _ => return None,
        })
    };
    let room = view.max_topup.max(view.max_queued_topup);
    let common = turn.deal_and_top_up(view.legal.contains(&MoveKind::Deal), room);
    view.legal.iter().filter_map(choice).chain(common).collect()
}
