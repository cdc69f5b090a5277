//! What anyone at a night can ask: chips, a chair, another table, or to be heard.

use pete_shared::{chips::Chips, protocol::ErrorCode, table::BuyIn};

use super::{Ask, Update};
use crate::{
    model::{PlayerId, Said},
    nights::{
        night::{Request, Wish},
        rights::Right,
    },
    store::StoreError,
    tables::Errand,
};

impl Update<'_> {
    pub(super) fn obey(&mut self, player: PlayerId, ask: Ask) -> Result<(), StoreError> {
        match ask {
            Ask::Sit { buy_in, table, seat } => {
                self.permit(player, Right::Sit)?;
                let buy_in = buy_in.filter(|_| self.scene.night.terms.play_to().is_none());
                let amount = buy_in.unwrap_or(self.scene.buy_in_for(Some(player)).max);
                self.check_buy_in(player, amount)?;
                self.guest_mut(player)?.coming = Some(true);
                self.ask_for(Wish { player, amount, table, seat }, false)?;
            }
            Ask::Rebuy(amount) => {
                self.permit(player, Right::Rebuy)?;
                if let Some(table) = self.scene.table_of(player) {
                    self.floor.check(table, Errand::TopUp(player, amount))?;
                }
                self.ask_for(Wish { player, amount, table: None, seat: None }, true)?;
            }
            Ask::Rsvp(coming) => {
                self.permit(player, Right::Rsvp)?;
                self.guest_mut(player)?.coming = Some(coming);
            }
            Ask::Withdraw => {
                self.permit(player, Right::Withdraw)?;
                self.scene.night.withdraw(player);
            }
            Ask::ChangeTable(table) => {
                self.permit(player, Right::ChangeTo(table))?;
                self.direct(player, table);
            }
            Ask::Say(body) => {
                self.permit(player, Right::Talk)?;
                self.say(player, body)?;
            }
            Ask::Host(order) => self.obey_host(player, order)?,
        }
        Ok(())
    }

    pub(super) fn check_buy_in(&self, player: PlayerId, amount: Chips) -> Result<(), StoreError> {
        let allowed @ BuyIn { min, max } = self.scene.buy_in_for(Some(player));
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let why = match allowed == self.scene.buy_in() {
            _ if (min..=max).contains(&amount) => return Ok(()),
            true => format!("The buy-in here is {range} chips."),
            false => format!("Someone who left with {min} chips comes back with {range}."),
        };
        Err(ErrorCode::Invalid.because(why).into())
    }

    /// A host's own chips need nobody's approval.
    fn ask_for(&mut self, wish: Wish, rebuy: bool) -> Result<(), StoreError> {
        let guest = self.guest_mut(wish.player)?;
        guest.declined = false;
        if guest.host || !self.scene.night.approves() {
            return self.grant(wish, rebuy);
        }
        let night = &mut self.scene.night;
        night.last_request = night.last_request.next();
        night.requests.push(Request { number: night.last_request, rebuy, wish });
        Ok(())
    }

    pub(super) fn grant(&mut self, wish: Wish, rebuy: bool) -> Result<(), StoreError> {
        match self.scene.table_of(wish.player) {
            Some(table) if rebuy => self.send(table, Errand::TopUp(wish.player, wish.amount))?,
            _ => self.scene.night.waiting.push(wish),
        }
        Ok(())
    }

    /// For when a host has turned approval off.
    pub(super) fn grant_what_needs_no_approval(&mut self) {
        if !self.scene.night.approves() {
            for Request { wish, rebuy, .. } in std::mem::take(&mut self.scene.night.requests) {
                // A rebuy that no longer fits is dropped, and can be asked for again.
                self.grant(wish, rebuy).ok();
            }
        }
    }

    fn say(&mut self, player: PlayerId, body: String) -> Result<(), StoreError> {
        let id = self.scene.night.last_chat.next();
        let said = Said {
            id,
            hand_no: self.scene.seat_of(player).map(|(table, _)| table.hand_no).unwrap_or_default(),
            player_id: player,
            name: self.scene.name(player),
            body,
            said_at: self.now,
        };
        for table in self.live_tables() {
            self.send(table, Errand::Hear(said.clone()))?;
        }
        (self.scene.night.last_chat, self.said) = (id, Some(said));
        Ok(())
    }
}
