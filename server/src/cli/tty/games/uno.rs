//! UNO in the terminal.

use pete_shared::{
    games::{
        GameMove,
        uno::{Card, Color, Direction, Move, MoveKind, SeatView, View},
    },
    ids::Seat,
    narration::uno::cards,
};
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::Sitter;
use crate::cli::tty::{
    choice::{Choice, list_keys, menu},
    draw::wrap,
    table::Turn,
};

fn painted(text: String, color: Color) -> Span<'static> {
    match color {
        Color::Red => text.light_red(),
        Color::Yellow => text.light_yellow(),
        Color::Green => text.light_green(),
        Color::Blue => text.light_blue(),
        Color::Wild => text.light_magenta(),
    }
}

pub fn felt(view: &View, width: u16) -> Vec<Line<'static>> {
    let way = if view.dir == Direction::Clockwise { '↓' } else { '↑' };
    let mut middle = Line::from(format!("  Pot {}   Deck {}   {way}   ", view.pot, view.deck));
    if let (Some(top), Some(color)) = (view.top, view.color) {
        let named =
            if top.is_wild() { format!(", naming {}", color.name()) } else { String::new() };
        middle.extend(["Top ".into(), painted(format!("{top}{named}"), color).bold()]);
    }
    middle.extend((view.pending > 0).then(|| format!("   Bill {}", view.pending).bold()));
    let row = |(at, seat): (Seat, &SeatView)| {
        let holds = match seat {
            SeatView { out: true, .. } => "out".to_owned(),
            SeatView { dealt: false, .. } => String::new(),
            SeatView { uno: true, called: true, .. } => "1 card, UNO".to_owned(),
            _ => cards(seat.cards),
        };
        let SeatView { ref name, stack, away, .. } = *seat;
        Sitter { name, stack, away, to_act: view.turn == Some(at), you: view.your_seat == Some(at) }
            .row([holds.into()])
    };
    let seats = Seat::all().zip(&view.seats).filter(|(_, seat)| !seat.empty).map(row);
    let hand = view.hand.iter().map(|card| Line::from(painted(format!("  [{card}]"), card.color)));
    [middle].into_iter().chain(seats).chain(wrap(hand.collect(), width)).collect()
}

pub fn choices(view: &View, turn: Turn) -> Vec<Choice> {
    let play = |play: Move| turn.play(GameMove::Uno(play));
    let name =
        |seat: Seat| view.seats.get(seat.index()).map(|seat| seat.name.clone()).unwrap_or_default();
    let lay = |index: usize, card: Card| {
        let uno = view.uno_at.contains(&index);
        let with =
            |color: Option<Color>, seat: Option<Seat>| play(Move::Play { index, color, uno, seat });
        if card.is_wild() {
            menu(Color::PLAIN.map(|color| (color.name().to_owned(), with(Some(color), None))))
        } else if view.needs_seat(card) {
            menu(
                view.rivals()
                    .map(|(at, _)| (format!("swap with {}", name(at)), with(None, Some(at)))),
            )
        } else {
            with(None, None)
        }
    };
    let mut playable: Vec<(usize, Card)> = view.choices().collect();
    playable.dedup_by_key(|(_, card)| *card);
    let plays =
        list_keys().zip(playable).map(|(key, (index, card))| lay(index, card).on(key, card));
    let other = |kind: &MoveKind| {
        Some(match kind {
            MoveKind::Draw => play(Move::Draw).on('w', "draw"),
            MoveKind::Pass => play(Move::Pass).on('p', "pass"),
            MoveKind::Take => play(Move::Take).on('w', format!("take {}", view.pending)),
            MoveKind::Catch if !view.catchable.is_empty() => {
                menu(view.catchable.iter().map(|&seat| (name(seat), play(Move::Catch { seat }))))
                    .on('c', "catch")
            }
            _ => return None,
        })
    };
    let room = view.max_topup.max(view.max_queued_topup);
    let common = turn.deal_and_top_up(view.legal.contains(&MoveKind::Deal), room);
    plays.chain(view.legal.iter().filter_map(other)).chain(common).collect()
}
