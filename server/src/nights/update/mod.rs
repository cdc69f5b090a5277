//! One command or deadline of a night, with all that follows from it at its tables.
//!
//! It is read, decided and written in one transaction, so a refusal changes nothing.

mod ending;
mod guests;
mod hosting;
mod seating;
mod terms;

use pete_shared::{
    chips::Chips,
    ids::{NightId, Seat, TableId},
    protocol::{ErrorCode, NightOrder, NightStatus, Role},
    time::Timestamp,
};

use super::{Asker, Night, Nights, night::Attendee, rights::Right, scene::Scene};
use crate::{
    auth::{Place, admit, shut_out},
    model::{PlayerId, Said},
    store::{Db, StoreError, Talk},
    tables::{Errand, Floor},
};

const MOST_GUESTS: usize = 200;

/// What one person asks of a night.
pub enum Ask {
    Sit {
        buy_in: Option<Chips>,
        table: Option<TableId>,
        seat: Option<Seat>,
    },
    Rsvp(bool),
    Withdraw,
    ChangeTable(TableId),
    Rebuy(Chips),
    /// A line that has been cleaned.
    Say(String),
    Host(NightOrder),
}

pub(super) struct Update<'a> {
    nights: &'a Nights,
    now: Timestamp,
    scene: Scene,
    floor: Floor,
    said: Option<Said>,
    /// Who this update gave a chair to.
    newly_seated: Vec<PlayerId>,
}

impl<'a> Update<'a> {
    /// Answers the tables that it stepped, and the players whose seats changed.
    pub async fn run(
        nights: &'a Nights,
        db: &mut Db<'_, '_>,
        id: NightId,
        command: Option<(PlayerId, Ask)>,
    ) -> Result<(Vec<TableId>, Vec<PlayerId>), StoreError> {
        let mut update = Self::begin(nights, db, id, command.as_ref().map(|(by, _)| *by)).await?;
        // A command meets the night as it should be by now, even if the sweep is late.
        update.tend()?;
        if let Some((player, ask)) = command {
            update.obey(player, ask)?;
            update.scene.night.touched_at = update.now;
            update.tend()?;
        }
        update.write(db).await
    }

    async fn begin(
        nights: &'a Nights,
        db: &mut Db<'_, '_>,
        id: NightId,
        by: Option<PlayerId>,
    ) -> Result<Self, StoreError> {
        let mut night = Night::read(db, id).await?;
        if let Some(club) = night.club.filter(|_| night.status.is_live()) {
            for host in night.take_club_hosts(&db.club_members(club).await?) {
                db.add_guest(id, host).await?;
            }
        }
        if let Some(player) = by {
            admit(db, by, Place::Night(id)).await?;
            if night.guest(player).is_none() {
                if night.guests.len() >= MOST_GUESTS {
                    let why = format!("A night has room for {MOST_GUESTS} guests. You can watch.");
                    return Err(ErrorCode::Conflict.because(why).into());
                }
                night.guests.push(Attendee::new(player, false));
                db.add_guest(id, player).await?;
            }
        }
        let hopeful = night.requests.iter().map(|request| &request.wish).chain(&night.waiting);
        let hopeful: Vec<PlayerId> = hopeful.map(|wish| wish.player).collect();
        for player in hopeful {
            if night.club.is_some() && shut_out(db, Some(player), Place::Night(id)).await?.is_some()
            {
                night.withdraw(player);
            }
        }
        let floor = Floor::take(&nights.tables, db, id).await?;
        night.touched_at = night.touched_at.max(db.last_step_at(id).await?);
        let scene = Scene::read(db, night, floor.sketches()).await?;
        Ok(Self { nights, now: floor.now(), scene, floor, said: None, newly_seated: Vec::new() })
    }

    fn permit(&self, player: PlayerId, right: Right) -> Result<(), StoreError> {
        let row = self.scene.row(player);
        let who = Asker {
            player: Some(player),
            banned: row.is_some_and(|row| row.banned),
            in_game: row.is_some_and(|row| row.in_game),
        };
        Ok(self.scene.permit(who, right)?)
    }

    fn guest_mut(&mut self, player: PlayerId) -> Result<&mut Attendee, StoreError> {
        let found = self.scene.night.guests.iter_mut().find(|guest| guest.player == player);
        Ok(found.ok_or_else(|| ErrorCode::NotFound.because("This night has no such guest."))?)
    }

    fn send(&mut self, table: TableId, errand: Errand) -> Result<(), StoreError> {
        self.floor.send(table, errand)?;
        self.scene.tables = self.floor.sketches();
        Ok(())
    }

    /// The tables that can be sent an errand.
    fn live_tables(&self) -> Vec<TableId> {
        self.scene.tables.iter().filter(|table| !table.frozen).map(|table| table.id).collect()
    }

    /// Does whatever the clock, the free chairs and the finished hands now allow.
    fn tend(&mut self) -> Result<(), StoreError> {
        let (night, now) = (&mut self.scene.night, self.now);
        if !night.status.is_live() {
            return Ok(());
        }
        if night.is_open() && night.starts_at.is_some_and(|start| start <= now) {
            night.status = NightStatus::Running;
        }
        if night.is_open() && night.expires_at() <= now {
            let has_started = night.status == NightStatus::Running;
            self.close(if has_started { NightStatus::Ended } else { NightStatus::Cancelled });
        }
        self.forget_the_gone();
        self.grant_what_needs_no_approval();
        self.change_tables()?;
        self.seat_those_waiting()?;
        self.brief_tables()
    }

    async fn write(
        mut self,
        db: &mut Db<'_, '_>,
    ) -> Result<(Vec<TableId>, Vec<PlayerId>), StoreError> {
        let (changed, id) = (self.floor.write(db).await?, self.scene.night.id);
        if let Some(said) = &self.said {
            db.add_chat(Talk::Night(id), said).await?;
        }
        // Playing at an open club's night is joining it, so that closing it shuts nobody seated out.
        if let Some(club) = self.scene.night.club {
            for &player in &self.newly_seated {
                if db.role(club, player).await? < Some(Role::Member) {
                    let seed = self.nights.node.world.seed();
                    db.set_role((club, player), Role::Member, seed, self.now).await?;
                }
            }
        }
        self.finish(db).await?;
        db.update_night(id, &self.scene.night.listing(self.now)).await?;
        Ok(changed)
    }
}
