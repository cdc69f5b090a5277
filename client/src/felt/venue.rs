//! What a table is part of.

use pete_shared::{
    ids::{NightId, TournamentId},
    protocol::TableInfo,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Venue {
    /// It stands by itself, and plays for wallets' chips.
    #[default]
    Wallet,
    Night(NightId),
    Tournament(TournamentId),
}

impl Venue {
    pub fn of(table: &TableInfo) -> Self {
        match (table.night, table.tournament) {
            (Some(night), _) => Self::Night(night.id),
            (_, Some(tournament)) => Self::Tournament(tournament.id),
            _ => Self::Wallet,
        }
    }

    /// The page that the table is reached from.
    pub fn path(self) -> String {
        match self {
            Self::Wallet => "/".to_owned(),
            Self::Night(id) => format!("/night/{id}"),
            Self::Tournament(id) => format!("/tournament/{id}"),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Wallet => "front room",
            Self::Night(_) => "night",
            Self::Tournament(_) => "tournament",
        }
    }

    /// The words of a link to that page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Wallet => "Front room",
            Self::Night(_) => "The night",
            Self::Tournament(_) => "The tournament",
        }
    }
}
