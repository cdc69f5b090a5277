//! What a key can do. The screen lists exactly the choices that the keyboard obeys.

use std::rc::Rc;

use pete_shared::{
    chips::Chips,
    ids::{NightRef, TableRef, TournamentRef},
    protocol::Action,
};

#[derive(Clone)]
pub struct Choice {
    pub key: char,
    pub label: String,
    pub does: Does,
}

/// Turns what was typed into a deed, or says what is wrong with it.
type Reader = Rc<dyn Fn(&str) -> Result<Does, String>>;

#[derive(Clone)]
pub enum Does {
    Send(Action),
    /// Offers these choices, and no others.
    Menu(Vec<Choice>),
    Ask {
        question: String,
        read: Reader,
    },
    /// Adds these sentences to the account of the play.
    Tell(Vec<String>),
    /// Looks at a table, or with none at the player's own or the lobby.
    Watch(Option<TableRef>),
    /// Follows a night, whose page then stands in for the lobby.
    WatchNight(Option<NightRef>),
    /// The same for a tournament.
    WatchTournament(Option<TournamentRef>),
    Quit,
}

impl Does {
    pub fn on(self, key: char, label: impl ToString) -> Choice {
        Choice { key, label: label.to_string(), does: self }
    }

    pub fn ask(
        question: impl ToString,
        read: impl Fn(&str) -> Result<Self, String> + 'static,
    ) -> Self {
        Self::Ask { question: question.to_string(), read: Rc::new(read) }
    }

    /// Enter alone means `usual`.
    pub fn ask_chips(
        what: &str,
        [least, most, usual]: [Chips; 3],
        then: impl Fn(Chips) -> Self + 'static,
    ) -> Self {
        Self::ask(format!("{what} ({least} to {most}, or Enter for {usual})"), move |typed| {
            let amount = if typed.trim().is_empty() { Some(usual) } else { typed.parse().ok() };
            let amount = amount.filter(|amount| (least..=most).contains(amount));
            amount.map(&then).ok_or_else(|| format!("Type a whole number from {least} to {most}."))
        })
    }
}

/// The keys for the items of a list. Small letters are left for everything else.
pub fn list_keys() -> impl Iterator<Item = char> {
    ('1'..='9').chain('A'..='Z')
}

pub fn menu(items: impl IntoIterator<Item = (String, Does)>) -> Does {
    Does::Menu(list_keys().zip(items).map(|(key, (label, does))| does.on(key, label)).collect())
}
