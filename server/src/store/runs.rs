//! Expeditions' logs.

use pete_shared::{
    adventure::{Beat, RunId, RunLine, Token},
    time::Timestamp,
};

use super::{Db, PushKind, StoreError, columns::from_row};

const MOST_RUNS: u32 = 1_000;
const MOST_BEATS: u32 = 500;
/// A full run still takes its start, its end and its summary, but not without limit.
const MOST_BEATS_WITH_ENDING: u32 = MOST_BEATS + 10;

from_row!(RunLine { run_id, token, name, zone, started_at, outcome });

impl Db<'_, '_> {
    /// A beat that is known already changes nothing.
    pub async fn add_beats(&mut self, beats: &[Beat], now: Timestamp) -> Result<(), StoreError> {
        let edition = self.save_push(PushKind::Runs, Vec::new(), now).await?.edition;
        for beat in beats {
            self.execute(
                "INSERT INTO runs (run_id, edition) VALUES ($1, $2)
                 ON CONFLICT (run_id) DO UPDATE SET edition = $2",
                &[&beat.run_id, &edition],
            )
            .await?;
            self.add_beat(beat).await?;
        }
        self.execute(
            "DELETE FROM runs WHERE run_id NOT IN
                 (SELECT run_id FROM runs ORDER BY edition DESC, run_id LIMIT $1)",
            &[&MOST_RUNS],
        )
        .await?;
        Ok(())
    }

    async fn add_beat(&mut self, beat: &Beat) -> Result<(), StoreError> {
        let (run, ending) = (&beat.run_id, beat.ending().map(str::to_owned));
        let frames_run = ending.is_some() || matches!(beat.kind.as_str(), "start" | "summary");
        let most = if frames_run { MOST_BEATS_WITH_ENDING } else { MOST_BEATS };
        let added: Option<i64> = self
            .first(
                "INSERT INTO beats (run_id, seq, beat)
                 SELECT $1, $2, $3 WHERE (SELECT COUNT(*) FROM beats WHERE run_id = $1) < $4
                 ON CONFLICT (run_id, seq) DO NOTHING RETURNING seq",
                &[run, &beat.seq, &serde_json::json!(beat), &most],
            )
            .await?;
        if added.is_some() && beat.kind == "start" {
            self.execute(
                "UPDATE runs SET token = $2, name = $3, zone = $4, started_at = $5 WHERE run_id = $1",
                &[run, &beat.token, &beat.name, &beat.zone, &beat.occurred_at],
            )
            .await?;
        } else if added.is_some() && ending.is_some() {
            // Crossing into the next region ends a run only if nothing else does.
            self.execute(
                "UPDATE runs SET outcome = $2 WHERE run_id = $1 AND COALESCE(outcome, 'moved_on') = 'moved_on'",
                &[run, &ending],
            )
            .await?;
        }
        Ok(())
    }

    pub async fn beats(&mut self, run: &RunId) -> Result<Vec<Beat>, StoreError> {
        let stored: Vec<String> =
            self.all("SELECT beat FROM beats WHERE run_id = $1 ORDER BY seq", &[run]).await?;
        let beats = stored.iter().map(|beat| serde_json::from_str(beat));
        beats.collect::<Result<_, _>>().map_err(|_| StoreError::failed("a stored beat is not JSON"))
    }

    /// The latest fifty that have started, everyone's or one adventurer's.
    pub async fn latest_runs(&mut self, of: Option<Token>) -> Result<Vec<RunLine>, StoreError> {
        self.all(
            "SELECT * FROM runs WHERE started_at IS NOT NULL AND (CAST($1 AS TEXT) IS NULL OR token = $1)
             ORDER BY started_at DESC, edition DESC, run_id LIMIT 50",
            &[&of],
        )
        .await
    }
}
