//! Lays the screen out.

use pete_shared::protocol::{ChatLine, Frame as TableFrame, Status};
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Stylize,
    text::{Line, Span},
    widgets::{Block, Borders, Paragraph},
};

use super::{choice::Does, games, lobby, night, screen::Screen, tournament};

pub fn draw(frame: &mut Frame<'_>, screen: &Screen) {
    let keys = wrap(keys(screen), frame.area().width);
    let reasons = wrap(hindrance(screen), frame.area().width);
    let [top, middle, why, notice, bottom] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(reasons.len() as u16),
        Constraint::Length(1),
        Constraint::Length(keys.len() as u16),
    ])
    .areas(frame.area());
    let heading = format!("Pete's Casino · wallet {} · {}", screen.state.chips, screen.name);
    frame.render_widget(heading.yellow().bold(), top);
    match (&screen.frame, &screen.night) {
        (Some(shown), _) => table(frame, middle, screen, shown),
        (None, _) if let Some(shown) = &screen.tournament => {
            let sentences = tournament::sentences(shown, screen.now());
            page(frame, middle, (&shown.name, &sentences), &screen.tournament_chat);
        }
        (None, Some(shown)) => {
            page(frame, middle, (&shown.name, &night::sentences(shown)), &screen.night_chat)
        }
        (None, None) => frame.render_widget(
            Paragraph::new(lobby::lines(&screen.lobby)).block(pane("Tables")),
            middle,
        ),
    }
    frame.render_widget(Paragraph::new(reasons).yellow(), why);
    frame.render_widget(status(screen), notice);
    frame.render_widget(Paragraph::new(keys), bottom);
    // Everything reaches the terminal through these cells, so no text can carry an escape code.
    for cell in &mut frame.buffer_mut().content {
        if cell.symbol().contains(char::is_control) {
            cell.set_char(' ');
        }
    }
}

/// A night's or a tournament's.
fn page(
    frame: &mut Frame<'_>,
    area: Rect,
    (name, sentences): (&str, &[String]),
    chat: &[ChatLine],
) {
    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(2).areas(area);
    let lines: Vec<Line<'_>> =
        sentences.iter().flat_map(|line| wrap(words(line), left.width)).collect();
    frame.render_widget(Paragraph::new(lines).block(pane(name)), left);
    latest(frame, right, "Chat", chat.iter().map(|line| format!("{}: {}", line.name, line.body)));
}

fn pane(title: &str) -> Block<'static> {
    Block::new().borders(Borders::TOP).title(format!("{title} "))
}

fn table(frame: &mut Frame<'_>, area: Rect, screen: &Screen, shown: &TableFrame) {
    let (offer, table) = (shown.game.offer(), &shown.table);
    let stakes = offer.level(&table.tier).map(|level| level.stakes()).unwrap_or_default();
    let stakes =
        table.tournament.map_or(stakes, |at| format!("table {}, {}", at.number, at.blinds));
    let title = format!("{}, {stakes} · {}/table/{}", offer.title, screen.site, table.id);
    let felt = shown.view.as_ref().map(|view| games::felt(view, area.width)).unwrap_or_default();
    let [above, below] =
        Layout::vertical([Constraint::Length(felt.len() as u16 + 1), Constraint::Fill(1)])
            .areas(area);
    frame.render_widget(Paragraph::new(felt).block(pane(&title)), above);
    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(2).areas(below);
    let chat = screen.chat.iter().map(|line| format!("{}: {}", line.name, line.body));
    latest(frame, left, "Play", screen.story.iter().cloned());
    latest(frame, right, "Chat", chat);
}

/// As many of the last sentences as fit.
fn latest(frame: &mut Frame<'_>, area: Rect, title: &str, sentences: impl Iterator<Item = String>) {
    let mut lines: Vec<Line<'_>> =
        sentences.flat_map(|sentence| wrap(words(&sentence), area.width)).collect();
    lines.drain(..lines.len().saturating_sub(area.height.saturating_sub(1).into()));
    frame.render_widget(Paragraph::new(lines).block(pane(title)), area);
}

/// A word too long for any pane, such as a link, is cut into pieces.
fn words(sentence: &str) -> Vec<Line<'static>> {
    let pieces = |word: &str| {
        let letters: Vec<char> = word.chars().collect();
        letters.chunks(14).map(|piece| Line::from(String::from_iter(piece))).collect::<Vec<_>>()
    };
    sentence.split_inclusive(' ').flat_map(pieces).collect()
}

/// Fills lines with pieces, each of which stays whole.
pub fn wrap(pieces: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for piece in pieces {
        match lines.last_mut().filter(|line| line.width() + piece.width() <= width.into()) {
            Some(line) => line.extend(piece.spans),
            None => lines.push(piece),
        }
    }
    lines
}

fn hindrance(screen: &Screen) -> Vec<Line<'static>> {
    let hindrance = screen.frame.as_ref().and_then(|frame| frame.table.hindrance.as_ref());
    let mut sentences = Vec::from_iter(hindrance.map(|hindrance| hindrance.message.clone()));
    sentences.extend(tournament::news(&screen.state, screen.frame.as_ref(), screen.now()));
    words(&sentences.join(" "))
}

fn status(screen: &Screen) -> Span<'_> {
    let table = screen.frame.as_ref().map(|frame| &frame.table);
    let you = table.and_then(|table| table.you);
    match (&screen.notice, screen.time_left()) {
        _ if !screen.connected => "Reconnecting…".red(),
        (Some(notice), _) => notice.as_str().light_red(),
        _ if table.is_some_and(|table| table.status == Status::Impounded) => {
            "This table is frozen until an admin settles it.".red()
        }
        _ if screen.is_awaited_elsewhere() => "Your own table is waiting for you.".yellow(),
        (None, None) if table.is_some_and(|table| table.paused) => {
            "The host has paused play.".into()
        }
        _ if you.is_some_and(|you| you.waiting) => "You sit down when this hand ends.".into(),
        (None, Some(left)) => format!("{} s on the clock", left.as_secs()).dim(),
        (None, None) => "".into(),
    }
}

fn keys(screen: &Screen) -> Vec<Line<'static>> {
    let key = |key: String, label: &str| {
        Line::from(vec![key.yellow().bold(), format!(" {label}   ").into()])
    };
    let mut pieces: Vec<Line<'static>> = match &screen.open {
        Some(Does::Ask { question, .. }) => words(&format!("{question}: {}▏  ", screen.typed)),
        _ => {
            let labelled = screen.choices().into_iter().filter(|choice| !choice.label.is_empty());
            labelled.map(|choice| key(choice.key.to_string(), &choice.label)).collect()
        }
    };
    pieces.extend(screen.open.is_some().then(|| key("Esc".to_owned(), "cancel")));
    pieces
}
