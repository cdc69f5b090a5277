//! Each table game's felt and moves.

mod blackjack;
mod holdem;
mod uno;

use pete_shared::{cards::Card, chips::Chips, games::GameView};
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{choice::Choice, table::Turn};

const NAME_WIDTH: usize = 18;

/// Each game's module has a `felt` and its `choices`.
macro_rules! table_games {
    ($($name:ident => $module:ident,)+) => {
        pub fn felt(view: &GameView, width: u16) -> Vec<Line<'static>> {
            let (mut lines, queued) = match view {
                $(GameView::$name(view) => ($module::felt(view, width), view.queued_topup),)+
            };
            let coming = format!("  Your top-up of {queued} arrives when this hand ends.");
            lines.extend((!queued.is_zero()).then(|| coming.dim().into()));
            lines
        }

        pub fn choices(view: &GameView, turn: Turn) -> Vec<Choice> {
            match view { $(GameView::$name(view) => $module::choices(view, turn),)+ }
        }
    };
}

table_games! {
    Holdem => holdem,
    Uno => uno,
    Blackjack => blackjack,
    Omaha => holdem,
}

fn cards(cards: &[Card]) -> impl Iterator<Item = Span<'static>> {
    cards.iter().flat_map(|card| {
        let pip = match card.suit().letter() {
            'c' => '♣',
            'd' => '♦',
            'h' => '♥',
            _ => '♠',
        };
        let face = format!("{}{pip}", card.rank().letter()).bold();
        [if card.suit().is_red() { face.light_red() } else { face }, " ".into()]
    })
}

/// The start of a seat's row.
struct Sitter<'a> {
    name: &'a str,
    stack: Chips,
    to_act: bool,
    you: bool,
    away: bool,
}

impl Sitter<'_> {
    fn row(self, rest: impl IntoIterator<Item = Span<'static>>) -> Line<'static> {
        let width = |text: &str| Span::raw(text).width();
        let mut name = self.name.to_owned();
        if width(&name) > NAME_WIDTH {
            // The end is kept, since a number there tells two people with one name apart.
            let number = self.name.rfind(" (").map(|at| &self.name[at..]);
            let end = format!("…{}", number.filter(|end| width(end) <= 5).unwrap_or_default());
            while width(&name) + width(&end) > NAME_WIDTH {
                name.pop();
            }
            name += &end;
        }
        name += &" ".repeat(NAME_WIDTH.saturating_sub(width(&name)));
        let mut row = Line::from(vec![
            (if self.to_act { "▶ " } else { "  " }).yellow(),
            if self.you { name.cyan().bold() } else { name.into() },
            format!(" {:>7}  ", self.stack.to_string()).into(),
        ]);
        row.extend(rest.into_iter().chain(self.away.then(|| " away".dim())));
        row
    }
}
