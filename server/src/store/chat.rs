//! Table talk. A night or a tournament keeps one chat for all its tables.

use pete_shared::ids::{ChatId, HandNo, NightId, TableId, TournamentId};

use super::{
    Db, StoreError,
    admin::{PAGE_ROWS, holding},
    columns::{Bind, from_row},
};
use crate::model::{Funding, Said};

from_row!(Said { id, hand_no, player_id, name, body, said_at });

/// Whose chat is meant.
#[derive(Clone, Copy)]
pub enum Talk {
    Table(TableId),
    Night(NightId),
    Tournament(TournamentId),
}

/// Which lines an admin wants.
pub struct ChatSearch {
    pub before: ChatId,
    pub up_to_hand: HandNo,
    /// What the line or its speaker's name holds.
    pub words: String,
}

/// The statements that add a line, read the latest, and search.
macro_rules! statements {
    ($table:literal, $key:literal) => {
        (
            concat!(
                "INSERT INTO ",
                $table,
                " (",
                $key,
                ", id, hand_no, player_id, name, body, said_at)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)"
            ),
            concat!("SELECT * FROM ", $table, " WHERE ", $key, " = $1 ORDER BY id DESC LIMIT 50"),
            concat!(
                "SELECT * FROM ",
                $table,
                " WHERE ",
                $key,
                " = $1 AND id < $2 AND hand_no <= $3
                   AND (LOWER(body) LIKE LOWER($4) ESCAPE '!' OR LOWER(name) LIKE LOWER($4) ESCAPE '!')
                 ORDER BY id DESC LIMIT $5"
            ),
        )
    };
}

impl Talk {
    /// The one that is heard at a table.
    pub fn at(table: TableId, funding: Funding) -> Self {
        match funding {
            Funding::Wallet => Self::Table(table),
            Funding::Night(night) => Self::Night(night),
            Funding::Tournament(tournament) => Self::Tournament(tournament),
        }
    }

    fn kept(&self) -> ((&'static str, &'static str, &'static str), &dyn Bind) {
        match self {
            Self::Table(id) => (statements!("chat", "table_id"), id),
            Self::Night(id) => (statements!("night_chat", "night_id"), id),
            Self::Tournament(id) => (statements!("tournament_chat", "tournament_id"), id),
        }
    }
}

impl Db<'_, '_> {
    pub async fn add_chat(&mut self, talk: Talk, said: &Said) -> Result<(), StoreError> {
        let (Said { id, hand_no, player_id, name, body, said_at }, ((add, ..), key)) =
            (said, talk.kept());
        self.execute(add, &[key, id, hand_no, player_id, name, body, said_at]).await.map(drop)
    }

    /// The last 50 lines, oldest first.
    pub async fn recent_chat(&mut self, talk: Talk) -> Result<Vec<Said>, StoreError> {
        let ((_, latest, _), key) = talk.kept();
        let mut lines = self.all(latest, &[key]).await?;
        lines.reverse();
        Ok(lines)
    }

    /// A page of them, newest first.
    pub async fn find_chat(
        &mut self,
        talk: Talk,
        by: &ChatSearch,
    ) -> Result<Vec<Said>, StoreError> {
        let ((.., search), key) = talk.kept();
        let (words, rows) = (holding(&by.words), PAGE_ROWS as i64);
        self.all(search, &[key, &by.before, &by.up_to_hand, &words, &rows]).await
    }
}
