//! Who is about, and where. Tables and rounds say so themselves, and each node writes down who has
//! the front room open.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use pete_shared::{
    protocol::{ApiError, Here, Present},
    time::Timestamp,
};
use tokio::sync::watch;

use super::Casino;
use crate::{
    auth::Caller,
    model::PlayerId,
    plumbing::Watched,
    store::{Sighting, StoreError, queries},
};

const MOST_LISTED: u8 = 40;
/// How long a node that has died goes on vouching for its people. It renews at half of this.
const LEASE: Duration = Duration::from_secs(60);
/// How long somebody counts as playing a round game after their last round of it.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Presence {
    shown: Watched<Here>,
    callers: parking_lot::Mutex<BTreeMap<PlayerId, Attendance>>,
}

#[derive(Default)]
struct Attendance {
    /// Each of their feeds holds a copy.
    feeds: Arc<()>,
    /// A poll's feed is gone again by the time of the roll call.
    looked_in: bool,
    written_until: Timestamp,
}

/// Follows the list, and keeps its caller in it.
pub(super) struct HereFeed {
    pub list: watch::Receiver<Here>,
    attending: Option<Arc<()>>,
}

impl HereFeed {
    pub async fn open(casino: &Casino, player: Option<PlayerId>) -> Result<Self, StoreError> {
        let attending = player.map(|player| {
            let mut callers = casino.presence.callers.lock();
            let attendance = callers.entry(player).or_default();
            attendance.looked_in = true;
            attendance.feeds.clone()
        });
        Ok(Self { list: casino.presence.shown.watch(read(casino)).await?, attending })
    }

    pub fn latest(&mut self) -> Here {
        shown_to(self.attending.is_some(), self.list.borrow_and_update().clone())
    }
}

pub async fn here(casino: &Casino, caller: Option<&Caller>) -> Result<Here, ApiError> {
    Ok(shown_to(caller.is_some(), read(casino).await?))
}

/// A stranger learns only what they could by watching the public tables.
fn shown_to(signed_in: bool, mut here: Here) -> Here {
    here.people.retain(|who| signed_in || who.table.is_some());
    here
}

async fn read(casino: &Casino) -> Result<Here, StoreError> {
    let (now, most) = (casino.world.now(), MOST_LISTED + 1);
    let seen: [Vec<Sighting>; 3] = queries!(casino.store.snapshot, db => Ok([
        db.seen_at_public_tables(most).await?,
        db.seen_in_front_room(most, now).await?,
        db.seen_at_rounds(most, now - BETWEEN_ROUNDS).await?,
    ]))
    .await?;
    let mut listed: BTreeSet<PlayerId> = BTreeSet::new();
    let mut people = seen.into_iter().flatten().filter(|who| listed.insert(who.id));
    Ok(Here {
        people: people.by_ref().take(MOST_LISTED.into()).map(Present::from).collect(),
        more: people.next().is_some(),
    })
}

impl Casino {
    /// Writes down who has come and gone, and tells whoever is watching.
    pub async fn call_roll(&self) -> Result<(), StoreError> {
        let now = self.world.now();
        let (mut renewed, mut gone) = (Vec::new(), Vec::new());
        self.presence.callers.lock().retain(|&player, who| {
            let is_here = std::mem::take(&mut who.looked_in) || Arc::strong_count(&who.feeds) > 1;
            if !is_here {
                gone.push(player);
            } else if who.written_until.since(now) < LEASE / 2 {
                who.written_until = now + LEASE;
                renewed.push((player, who.written_until));
            }
            is_here
        });
        if !(renewed.is_empty() && gone.is_empty()) {
            queries!(self.store.write, db => {
                db.mark_present(&renewed).await?;
                db.mark_gone(&gone).await
            })
            .await?;
        }
        self.presence.shown.refresh(read(self)).await
    }
}
