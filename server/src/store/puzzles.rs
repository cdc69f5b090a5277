//! Imported phrases and questions, and which ones each player has been shown.

use pete_shared::round::{RoundKind, skill::Difficulty};

use super::{Db, StoreError, rows::Statement};
use crate::model::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId(pub i64);

/// One game's puzzles at one tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSet(pub RoundKind, pub Difficulty);

impl Db<'_, '_> {
    /// Each comes with its cells. Answers how many were new.
    pub async fn add_puzzles(
        &mut self,
        puzzles: &[(PuzzleSet, PuzzleId, String)],
    ) -> Result<usize, StoreError> {
        let add = Statement(
            "INSERT INTO puzzles (id, game, tier, cells) VALUES $ROWS ON CONFLICT DO NOTHING",
        );
        let added = self.execute_rows(add, puzzles, |(PuzzleSet(game, tier), id, cells), row| {
            row.fill([id, game, tier, cells])
        });
        Ok(added.await? as usize)
    }

    pub async fn puzzles(
        &mut self,
        PuzzleSet(game, tier): PuzzleSet,
    ) -> Result<Vec<PuzzleId>, StoreError> {
        let sql = "SELECT id FROM puzzles WHERE game = $1 AND tier = $2 ORDER BY id";
        self.all(sql, &[&game, &tier]).await
    }

    pub async fn puzzle_cells(&mut self, id: PuzzleId) -> Result<String, StoreError> {
        self.one("SELECT cells FROM puzzles WHERE id = $1", &[&id]).await
    }

    /// Each with its turn, which is greater the later it was last shown.
    pub async fn puzzles_shown(
        &mut self,
        player: PlayerId,
        PuzzleSet(game, tier): PuzzleSet,
    ) -> Result<Vec<(PuzzleId, i64)>, StoreError> {
        self.all(
            "SELECT puzzle_id, turn FROM puzzles_shown
             WHERE player_id = $1 AND game = $2 AND tier = $3",
            &[&player, &game, &tier],
        )
        .await
    }

    /// How many the keenest player has been shown.
    pub async fn most_shown(
        &mut self,
        PuzzleSet(game, tier): PuzzleSet,
    ) -> Result<usize, StoreError> {
        let sql = "SELECT COUNT(*) FROM puzzles_shown WHERE game = $1 AND tier = $2
                   GROUP BY player_id ORDER BY 1 DESC LIMIT 1";
        let most: Option<i64> = self.first(sql, &[&game, &tier]).await?;
        Ok(most.and_then(|most| most.try_into().ok()).unwrap_or(0))
    }

    pub async fn mark_shown(
        &mut self,
        player: PlayerId,
        PuzzleSet(game, tier): PuzzleSet,
        id: PuzzleId,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO puzzles_shown (player_id, game, tier, puzzle_id, turn)
             VALUES ($1, $2, $3, $4, (SELECT COALESCE(MAX(turn), 0) + 1 FROM puzzles_shown
                                      WHERE player_id = $1 AND game = $2 AND tier = $3))
             ON CONFLICT (player_id, game, tier, puzzle_id) DO UPDATE SET turn = excluded.turn",
            &[&player, &game, &tier, &id],
        )
        .await?;
        Ok(())
    }
}
