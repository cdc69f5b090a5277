//! The end of a night: its last hands, its results, its season, and next week.

use pete_shared::{
    ids::NightId,
    protocol::{Net, NightStatus},
    table::Score,
    tournament::season_points,
};

use super::Update;
use crate::{
    nights::night::Outcome,
    store::{Db, NightResult, StoreError},
};

impl Update<'_> {
    /// It takes `status` once everyone has been cashed out.
    pub(super) fn close(&mut self, status: NightStatus) {
        let night = &mut self.scene.night;
        (night.closing, night.paused, night.opening) = (Some(status), false, None);
        (night.requests, night.waiting, night.moves) = Default::default();
    }

    /// Call once the tables' steps are written, so that the ledger has the last cash-outs.
    pub(super) async fn finish(&mut self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        let (is_empty, now, night) =
            (self.scene.tables.is_empty(), self.now, &mut self.scene.night);
        let Some(status) = night.closing.take_if(|_| is_empty) else { return Ok(()) };
        let results: Vec<NightResult> = match status {
            NightStatus::Ended => db.night_results(night.id).await?,
            _ => Vec::new(),
        };
        let level = night.terms.level().ok().filter(|_| night.terms.game.offer().has_blinds);
        let big_blind = level.map_or(0, |level| level.blinds().big.signed());
        let for_points = night.terms.play_to().is_some();
        let has_played = |result: &NightResult| for_points && result.hands > 0;
        let field = results.iter().filter(|result| has_played(result)).count();
        for result in &results {
            let tenths = result.net().0.saturating_mul(10).checked_div(big_blind).unwrap_or(0);
            let points = match has_played(result) {
                true => season_points(result.rank_among(&results), field.try_into().unwrap_or(0)),
                false => 0,
            };
            let (nets, wins) = ((result.net(), Net(tenths)), (points, result.games_won));
            db.count_in_season((night.id, result.player_id), nets, wins).await?;
        }
        let best = results.iter().rev().max_by_key(|result| result.merit());
        let winner = best.filter(|best| best.merit() > (0, 0, Score(0)));
        let winner = winner.map(|best| (best.player_id, best.net()));
        night.results = Some(Outcome { players: results.len().try_into().unwrap_or(0), winner });
        (night.status, night.ended_at) = (status, Some(now));

        let id = NightId::random(&mut self.nights.node.world.seed().rng());
        let is_tended = !results.is_empty() || status == NightStatus::Cancelled;
        if let Some(next) = night.successor(id, is_tended, now) {
            next.insert(db, None, now).await?;
            night.next = Some(id);
        }
        Ok(())
    }
}
