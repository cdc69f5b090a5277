//! Changing a night's name, time and terms.

use pete_shared::{
    ids::TableRef,
    protocol::{ApiError, Changes, ErrorCode, NightChanges, NightStatus, NightTerms},
    table::AskedOptions,
    text::NIGHT_NAME,
};

use super::Update;
use crate::{nights::plan::filled, store::StoreError, tables::Errand};

impl Update<'_> {
    pub(super) fn change(&mut self, changes: NightChanges) -> Result<(), StoreError> {
        self.change_night(&changes)?;
        let terms = &self.scene.night.terms;
        let has_new_blinds = changes.tables.tier.is_some() && terms.game.offer().has_blinds;
        let tier = has_new_blinds.then(|| terms.tier.clone());
        let at_tables = Changes { tier, ..changes.tables };
        if at_tables != Changes::default() {
            for table in self.live_tables() {
                self.send(table, Errand::Change(at_tables.clone()))?;
            }
        }
        Ok(())
    }

    /// With no table named, it is at each of them.
    pub(super) fn order_bomb(&mut self, at: Option<TableRef>) -> Result<(), StoreError> {
        let mut tables = self.live_tables();
        tables.retain(|table| at.as_ref().is_none_or(|at| at.id() == Ok(*table)));
        if tables.is_empty() {
            return Err(ErrorCode::Conflict.because("The night has no such table in play.").into());
        }
        tables.into_iter().try_for_each(|table| self.send(table, Errand::Bomb))
    }

    /// A night's results are either nets or scores.
    fn check_prize_stays(&self, rules: &AskedOptions) -> Result<(), ApiError> {
        let (scene, night) = (&self.scene, &self.scene.night);
        let for_points = night.terms.game.play_to(Some(rules))?.is_some();
        let has_asked = !night.requests.is_empty() || !night.waiting.is_empty();
        let has_begun = has_asked || !scene.tables.is_empty() || scene.has_dealt();
        if has_begun && for_points != night.terms.play_to().is_some() {
            let why = "Once anyone has sat down, a night cannot change between chips and points, \
                       so `play_to` stays on or off.";
            return Err(ErrorCode::Conflict.because(why));
        }
        Ok(())
    }

    fn change_night(&mut self, changes: &NightChanges) -> Result<(), ApiError> {
        changes.tables.rules.iter().try_for_each(|rules| self.check_prize_stays(rules))?;
        let (is_in_use, night) = (!self.scene.tables.is_empty(), &mut self.scene.night);
        let (old, asked) = (night.terms.clone(), &changes.tables);
        if *changes == NightChanges::default() {
            return Err(ErrorCode::Invalid.because("Name something to change."));
        }
        if changes.starts_at_ms.is_some() && night.status != NightStatus::Planned {
            return Err(ErrorCode::Conflict.because("The night has started, so its time stays."));
        }
        let tier_before = old.tier.clone();
        night.terms = filled(NightTerms {
            tier: asked.tier.clone().unwrap_or(old.tier),
            seats: asked.seats.or(old.seats),
            bots: asked.bots.or(old.bots),
            min_buyin: changes.min_buyin.or(old.min_buyin),
            max_buyin: changes.max_buyin.or(old.max_buyin),
            approve: changes.approve.or(old.approve),
            rules: asked.rules.clone().or(old.rules),
            auto_deal: asked.auto_deal.or(old.auto_deal),
            turn_seconds: asked.turn_seconds.or(old.turn_seconds),
            time_bank_seconds: asked.time_bank_seconds.or(old.time_bank_seconds),
            ..old
        })?;
        let keeps_its_tier = is_in_use && !night.terms.game.offer().has_blinds;
        if keeps_its_tier && night.terms.tier != tier_before {
            let why = "This game keeps its tier while anyone is seated.";
            return Err(ErrorCode::Conflict.because(why));
        }
        if let Some(name) = &changes.name {
            night.name = NIGHT_NAME.clean(name)?;
        }
        night.schedule(
            (changes.starts_at_ms, changes.weekly, changes.time_zone.as_deref()),
            self.now,
        )
    }
}
