//! Keeps people who have reached `daily_house_win` out of new hands against the house.

use pete_shared::{ids::Seat, protocol::ApiError};

use super::Step;
use crate::{bank::cap::HousePlayer, model::PlayerId, tables::state::Absence};

impl Step<'_> {
    /// Who the daily limit counts wins from. Ask before any chair changes hands.
    pub(super) fn house_player(&self) -> Option<HousePlayer> {
        self.state.funding.has_daily_limit().then_some(())?;
        let bots = self.state.engine.chairs().occupied().any(|(_, who)| who.bot);
        self.state.has_dealer().then_some(HousePlayer::Dealer).or(bots.then_some(HousePlayer::Bots))
    }

    pub(super) fn check_cap(&self, player: PlayerId) -> Result<(), ApiError> {
        match self.at.capped.iter().find(|(capped, _)| *capped == player) {
            Some((_, why)) if self.state.next_hand_is_limited() => Err(why.clone()),
            _ => Ok(()),
        }
    }

    pub(super) fn sit_out_the_capped(&mut self) {
        let chairs = self.state.engine.chairs();
        let present = self.state.seated().filter(|who| !chairs.is_away(who.seat));
        let capped = present.filter(|who| self.check_cap(who.player).is_err());
        let capped: Vec<(PlayerId, Seat)> = capped.map(|who| (who.player, who.seat)).collect();
        for (player, seat) in capped {
            // This also hands back anything that they had staked on the next hand.
            self.state.engine.vacate(seat);
            self.mark_away(seat, Absence::SatOut);
            // Their own state says why.
            self.report.touched.push(player);
        }
    }
}
