//! UNO in the terminal.

use pete_shared::{
    chips::Chips,
    games::{
        GameMove,
        uno::{Card, Color, Direction, Move, MoveKind, ScoreLine, SeatView, View},
    },
    ids::Seat,
    narration::uno::{cards, owed},
};
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::Sitter;
use crate::cli::tty::{
    choice::{Choice, Does, list_keys, menu},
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
    let prize = match view.house_rules.play_to {
        Some(total) => format!("To {total}"),
        None => format!("Pot {}", view.pot),
    };
    let mut middle = Line::from(format!("  {prize}   Deck {}   {way}   ", view.deck));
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
        let gave = |line: &ScoreLine| format!(", worth {}", line.points);
        let line = view.sheet.iter().find(|line| line.seat == at && line.name == seat.name);
        let gave = line.filter(|line| line.points.0 > 0).map(gave).unwrap_or_default();
        let SeatView { ref name, stack, away, score, .. } = *seat;
        // A score stands where the stack would.
        let stack = if view.is_for_points() { Chips::new(score.0.into()) } else { stack };
        Sitter { name, stack, away, to_act: view.turn == Some(at), you: view.your_seat == Some(at) }
            .row([holds.into(), gave.into()])
    };
    let seats = Seat::all().zip(&view.seats).filter(|(_, seat)| !seat.empty).map(row);
    let spread = |cards: &[Card]| {
        let card = |card: &Card| Line::from(painted(format!("  [{card}]"), card.color));
        wrap(cards.iter().map(card).collect(), width)
    };
    let mut lines: Vec<Line<'static>> = [middle].into_iter().chain(seats).collect();
    lines.extend(spread(&view.hand));
    lines.extend(owed(view).map(|words| Line::from(format!("  {words}"))));
    if let Some(shown) = &view.shown {
        lines.push(format!("  When you challenged, {} held:", name(view, shown.seat)).dim().into());
        lines.extend(spread(&shown.cards));
    }
    lines
}

fn name(view: &View, seat: Seat) -> String {
    view.seats.get(seat.index()).map(|seat| seat.name.clone()).unwrap_or_default()
}

fn rules(view: &View) -> Option<Choice> {
    let words = view.house_rules.in_words();
    let each = words.iter().map(|(title, words)| format!("{title}: {words}"));
    (!words.is_empty()).then(|| Does::Tell(each.collect()).on('r', "rules"))
}

pub fn choices(view: &View, turn: Turn) -> Vec<Choice> {
    let play = |play: Move| turn.play(GameMove::Uno(play));
    let swapping = |card: Card, with: &dyn Fn(Option<Seat>) -> Does| {
        let swap = |(at, _)| (format!("swap with {}", name(view, at)), with(Some(at)));
        if view.needs_seat(card) { menu(view.rivals().map(swap)) } else { with(None) }
    };
    let lay = |index: usize, card: Card| {
        let uno = view.uno_at.contains(&index);
        let with =
            |color: Option<Color>, seat: Option<Seat>| play(Move::Play { index, color, uno, seat });
        if card.is_wild() {
            menu(Color::PLAIN.map(|color| (color.name().to_owned(), with(Some(color), None))))
        } else {
            swapping(card, &|seat| with(None, seat))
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
            MoveKind::Challenge => play(Move::Challenge)
                .on('h', format!("challenge: had they {}?", view.challenge_color?.name())),
            // These are races, so each takes one key where it can.
            MoveKind::Catch => match view.catchable[..] {
                [seat] => play(Move::Catch { seat }).on('c', format!("catch {}", name(view, seat))),
                ref seats => {
                    menu(seats.iter().map(|&seat| (name(view, seat), play(Move::Catch { seat }))))
                        .on('c', "catch")
                }
            },
            MoveKind::Jump if view.playable.is_empty() => {
                let (index, card) = (*view.jumpable.first()?, view.top?);
                let uno = view.uno_at.contains(&index);
                swapping(card, &|seat| play(Move::Jump { index, uno, seat })).on('j', "jump in")
            }
            _ => return None,
        })
    };
    let room = view.max_topup.max(view.max_queued_topup);
    let common = turn.deal_and_top_up(view.legal.contains(&MoveKind::Deal), room);
    plays.chain(view.legal.iter().filter_map(other)).chain(common).chain(rules(view)).collect()
}
