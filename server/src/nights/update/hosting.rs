//! A host's orders.

use pete_shared::{
    chips::Chips,
    ids::RequestNo,
    protocol::{ApiError, ErrorCode, NightOrder, NightStatus, PlayerRef},
};

use super::Update;
use crate::{
    model::PlayerId,
    nights::{
        night::{Request, Wish},
        rights::Right,
    },
    store::StoreError,
    tables::Errand,
};

fn needs(order: &NightOrder) -> Result<Right, ApiError> {
    Ok(match order {
        NightOrder::Start => Right::Start,
        NightOrder::Pause => Right::Pause,
        NightOrder::Resume => Right::Resume,
        NightOrder::AddTable => Right::AddTable,
        NightOrder::EvenOut => Right::EvenOut,
        NightOrder::BreakTable { table } => Right::Break(table.id()?),
        NightOrder::End => Right::End,
        NightOrder::Cancel => Right::Cancel,
        NightOrder::CoHost { .. } => Right::NameHosts,
        NightOrder::Mute { .. } | NightOrder::Unmute { .. } => Right::Mute,
        NightOrder::Approve { .. }
        | NightOrder::Decline { .. }
        | NightOrder::MovePlayer { .. }
        | NightOrder::Change(_)
        | NightOrder::Bomb { .. }
        | NightOrder::Remove { .. }
        | NightOrder::Unbar { .. } => Right::Host,
    })
}

impl Update<'_> {
    pub(super) fn obey_host(
        &mut self,
        host: PlayerId,
        order: NightOrder,
    ) -> Result<(), StoreError> {
        self.permit(host, needs(&order)?)?;
        let (night, now) = (&mut self.scene.night, self.now);
        match order {
            NightOrder::Start => night.starts_at = Some(now),
            NightOrder::Pause => night.paused = true,
            NightOrder::Resume => night.paused = false,
            NightOrder::Approve { request, amount } => self.approve(request, amount)?,
            NightOrder::Decline { request } => {
                let Request { wish, .. } = self.take_request(request)?;
                self.guest_mut(wish.player)?.declined = true;
            }
            NightOrder::AddTable => self.add_table()?,
            NightOrder::EvenOut => self.even_out(),
            NightOrder::BreakTable { table } => {
                self.break_table(table.id().map_err(ApiError::from)?)
            }
            NightOrder::MovePlayer { player, table } => {
                let (player, table) = (PlayerId(player.0), table.id().map_err(ApiError::from)?);
                self.scene.may_move(player, table)?;
                self.direct(player, table);
            }
            NightOrder::End => self.close(NightStatus::Ended),
            NightOrder::Cancel => self.close(NightStatus::Cancelled),
            NightOrder::Change(changes) => self.change(changes)?,
            NightOrder::Bomb { table } => self.order_bomb(table)?,
            NightOrder::CoHost { player, host: named } => {
                let guest = self.guest_mut(self.another(host, player)?)?;
                guest.host = named.unwrap_or(true);
                (guest.muted, guest.barred) =
                    (guest.muted && !guest.host, guest.barred && !guest.host);
            }
            NightOrder::Remove { player, bar } => {
                self.remove(self.another(host, player)?, bar.unwrap_or(false))?;
            }
            NightOrder::Unbar { player } => self.guest_mut(PlayerId(player.0))?.barred = false,
            NightOrder::Mute { player } => self.mute(host, player, true)?,
            NightOrder::Unmute { player } => self.mute(host, player, false)?,
        }
        Ok(())
    }

    /// Someone whom this host has a say over. Only the owner has one over other hosts.
    fn another(&self, host: PlayerId, PlayerRef(other): PlayerRef) -> Result<PlayerId, ApiError> {
        let (night, other) = (&self.scene.night, PlayerId(other));
        if other == host {
            Err(ErrorCode::Invalid.because("That is you. Name somebody else."))
        } else if night.guest(other).is_some_and(|guest| guest.by_club) {
            Err(ErrorCode::Forbidden.because("They are a host of the club, and so of its nights."))
        } else if host != night.owner && night.guest(other).is_some_and(|guest| guest.host) {
            Err(ErrorCode::Forbidden.because("Only the night's owner can do that to a host."))
        } else {
            Ok(other)
        }
    }

    fn take_request(&mut self, number: Option<RequestNo>) -> Result<Request, ApiError> {
        let requests = &mut self.scene.night.requests;
        let at =
            requests.iter().position(|asked| number.is_none_or(|number| asked.number == number));
        at.map(|at| requests.remove(at)).ok_or_else(|| {
            ErrorCode::Conflict.because("No such request is waiting. It may have been answered.")
        })
    }

    fn approve(
        &mut self,
        number: Option<RequestNo>,
        amount: Option<Chips>,
    ) -> Result<(), StoreError> {
        let Request { wish, rebuy, .. } = self.take_request(number)?;
        let amount = match amount {
            // They may have won a pot since they asked.
            None if rebuy => wish.amount.min(self.scene.rebuy_for(wish.player).max),
            None => wish.amount,
            Some(amount) if rebuy => amount,
            Some(amount) => self.check_buy_in(wish.player, amount).map(|()| amount)?,
        };
        self.grant(Wish { amount, ..wish }, rebuy)
    }

    /// They play out a hand that they are in, or a host could fold a rival's cards.
    fn remove(&mut self, player: PlayerId, bar: bool) -> Result<(), StoreError> {
        let guest = self.guest_mut(player)?;
        if bar {
            (guest.barred, guest.host, guest.coming) = (true, false, None);
        }
        self.scene.night.withdraw(player);
        match self.scene.table_of(player) {
            Some(table) => self.send(table, Errand::Remove(player)),
            None => Ok(()),
        }
    }

    fn mute(
        &mut self,
        host: PlayerId,
        player: Option<PlayerRef>,
        muted: bool,
    ) -> Result<(), StoreError> {
        match player {
            Some(player) => self.guest_mut(self.another(host, player)?)?.muted = muted,
            None => self.scene.night.quiet = muted,
        }
        Ok(())
    }
}
