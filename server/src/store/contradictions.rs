//! Verdicts from gogobee that came after something else had settled the matter.

use pete_shared::{
    protocol::{Contradiction, Guid},
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

from_row!(Contradiction { guid, username, about, stands, verdict, received_ms });

impl Db<'_, '_> {
    /// The same verdict is recorded once, however often it is sent.
    pub async fn record_contradiction(
        &mut self,
        (guid, player): (&Guid, PlayerId),
        [about, stands, verdict]: [String; 3],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        tracing::warn!(%guid, about, stands, verdict, "gogobee's verdict contradicts the one that stands");
        self.execute(
            "INSERT INTO contradictions (guid, player_id, about, stands, verdict, received_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guid, verdict) DO NOTHING",
            &[guid, &player, &about, &stands, &verdict, &now],
        )
        .await?;
        Ok(())
    }

    /// The latest hundred, newest first.
    pub async fn contradictions(&mut self) -> Result<Vec<Contradiction>, StoreError> {
        self.all(
            "SELECT guid, COALESCE(username, name) AS username, about, stands, verdict,
                 received_at AS received_ms
             FROM contradictions JOIN players ON players.id = player_id
             ORDER BY contradictions.id DESC LIMIT 100",
            &[],
        )
        .await
    }
}
