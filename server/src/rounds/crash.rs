//! The room's crash flight. Its state is one row, which any process may move on.

use std::{sync::Arc, time::Duration};

use futures::TryFutureExt;
use pete_shared::{
    fair::{ClientSeed, Dice, Proof},
    protocol::{ApiError, ErrorCode},
    round::{
        RoundEngine, RoundGame, RoundKind, RoundRefusal,
        crash::{BETTING_WINDOW, Bet, Flight, FlightNo, FlightPhase, Multiplier, Room, Start},
    },
    time::Timestamp,
};
use tokio::sync::watch;

use super::{Round, Rounds};
use crate::{
    model::Player,
    plumbing::Pace,
    store::{Db, StoreError, StoredFlight, queries},
};

/// How often a process records that it is running the flight.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A flight that nobody ran for this long was interrupted: its players could not cash out.
const INTERRUPTED_AFTER: Duration = Duration::from_secs(3);

impl StoredFlight {
    fn is_running(&self) -> bool {
        matches!(self.phase, FlightPhase::Betting | FlightPhase::Climbing)
    }

    /// When the phase next changes by itself.
    fn turns_at(&self) -> Option<Timestamp> {
        Some(self.takes_off_at? + self.bust.map_or(Duration::ZERO, Multiplier::busts_after))
    }

    fn is_due(&self, now: Timestamp) -> bool {
        let needs_beat = self.seen_at + HEARTBEAT <= now || self.is_interrupted(now);
        self.is_running() && (self.turns_at() <= Some(now) || needs_beat)
    }

    /// A clock that was set back would hold its riders in the air for as long.
    fn is_interrupted(&self, now: Timestamp) -> bool {
        now.since(self.seen_at).max(self.seen_at.since(now)) >= INTERRUPTED_AFTER
    }
}

/// Puts a bet on the flight. The first one opens the betting window.
pub(super) async fn board(
    db: &mut Db<'_, '_>,
    player: &Player,
    start: Start,
    client_seed: &ClientSeed,
    now: Timestamp,
) -> Result<Bet, StoreError> {
    let late = || ErrorCode::Conflict.because("Betting has closed. Bet on the next flight.");
    let flight = db.flights(1).await?.pop().filter(|flight| flight.phase != FlightPhase::Climbing);
    let mut flight = flight.ok_or_else(late)?;
    let takes_off_at = *flight.takes_off_at.get_or_insert(now + BETTING_WINDOW);
    let bet = Bet::place(start, flight.number, takes_off_at);
    let bet = bet.map_err(|refusal| ApiError::from(RoundRefusal::Crash(refusal)))?;
    (flight.phase, flight.seen_at) = (FlightPhase::Betting, now);
    db.save_flight(&flight).await?;
    db.add_rider(flight.number, player, start.bet, client_seed).await?;
    Ok(bet)
}

/// Brings the flight up to `now`. Call it before touching any round, so that no bet is settled on
/// a flight that turns out to have been interrupted.
pub(super) async fn advance(
    db: &mut Db<'_, '_>,
    rounds: &Rounds,
    now: Timestamp,
) -> Result<(), StoreError> {
    let Some(mut flight) = db.flights(1).await?.pop() else {
        return db.add_flight(rounds.node.world.seed(), now).await;
    };
    if !flight.is_due(now) {
        return Ok(());
    }
    if flight.is_interrupted(now) {
        flight.phase = FlightPhase::Interrupted;
        tell_bets(db, &flight, Bet::interrupt).await?;
    }
    if flight.phase == FlightPhase::Betting && flight.turns_at() <= Some(now) {
        flight.client_seed = ClientSeed::joined(&db.rider_seeds(flight.number).await?);
        let bust = Multiplier::bust_point(&mut Dice::new(flight.seed, &flight.client_seed));
        (flight.phase, flight.bust) = (FlightPhase::Climbing, Some(bust));
        tell_bets(db, &flight, move |bet| bet.take_off(bust)).await?;
    }
    if flight.phase == FlightPhase::Climbing && flight.turns_at() <= Some(now) {
        flight.phase = FlightPhase::Busted;
    }
    flight.seen_at = now;
    db.save_flight(&flight).await?;
    if flight.is_running() { Ok(()) } else { db.add_flight(rounds.node.world.seed(), now).await }
}

/// When a command for a round counts as having come. A clock that was set back, or is behind another
/// node's, must not let a rider out of a flight whose bust has been shown.
pub(super) async fn arrival(
    db: &mut Db<'_, '_>,
    round: &Round,
    (arrived, now): (Timestamp, Timestamp),
) -> Result<Timestamp, StoreError> {
    let RoundEngine::Crash(bet) = &round.engine else { return Ok(arrived) };
    let Some(deadline) = bet.deadline().filter(|deadline| now < *deadline) else {
        return Ok(arrived);
    };
    let is_over = db.flights(1).await?.pop().is_some_and(|latest| latest.number > bet.flight());
    Ok(if is_over { deadline } else { arrived })
}

async fn tell_bets(
    db: &mut Db<'_, '_>,
    flight: &StoredFlight,
    tell: impl Fn(&mut Bet) + Send,
) -> Result<(), StoreError> {
    for stored in db.running_rounds(RoundKind::Crash).await? {
        // One that will not load is given its stake back when it falls due.
        let Ok(mut round) = Round::load(&stored) else { continue };
        if let RoundEngine::Crash(bet) = &mut round.engine
            && bet.flight() == flight.number
        {
            tell(bet);
            db.save_round(&round.stored(stored.player_id)).await?;
        }
    }
    Ok(())
}

/// Writes nothing while the room is idle.
pub async fn sweep(rounds: &Rounds) -> Result<(), StoreError> {
    let flight = queries!(rounds.node.store.read, db => db.flights(1).await).await?.pop();
    if flight.is_none_or(|flight| flight.is_due(rounds.node.world.now())) {
        queries!(rounds.node.store.write, db => advance(&mut db, rounds, rounds.node.world.now()).await)
            .await?;
    }
    Ok(())
}

pub async fn room(rounds: &Rounds) -> Result<Room, StoreError> {
    queries!(rounds.node.store.snapshot, db => {
        let mut flights = Vec::new();
        for stored in db.flights(Room::FLIGHTS_SHOWN).await? {
            let over = matches!(stored.phase, FlightPhase::Busted | FlightPhase::Interrupted);
            let is_recent = flights.len() < Room::FLIGHTS_WITH_RIDERS;
            let riders = if is_recent { db.riders(stored.number).await? } else { Vec::new() };
            flights.push(Flight {
                number: stored.number,
                phase: stored.phase,
                takes_off_ms: stored.takes_off_at,
                bust: stored.bust.filter(|_| over),
                proof: Proof::new(stored.seed, &stored.client_seed, over),
                riders,
            });
        }
        Ok(Room { flights })
    })
    .await
}

/// A crowd may hear late of who has bet or cashed out, but never of a take-off or a bust.
pub(super) fn pace() -> Pace<Arc<Room>> {
    fn stage(room: &Room) -> Option<(FlightNo, FlightPhase)> {
        room.flights.first().map(|flight| (flight.number, flight.phase))
    }
    Pace::new(
        |room| room.flights.iter().map(|flight| flight.riders.len()).sum(),
        |before, after| stage(before) != stage(after),
    )
}

pub async fn watch(rounds: &Rounds) -> Result<watch::Receiver<Arc<Room>>, StoreError> {
    rounds.crash.watch(room(rounds).map_ok(Arc::new)).await
}

pub(super) async fn refresh(rounds: &Rounds) -> Result<(), StoreError> {
    rounds.crash.refresh(room(rounds).map_ok(Arc::new)).await
}
