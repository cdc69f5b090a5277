//! The crash room's flights, and who rode each.

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    round::crash::{FlightNo, FlightPhase, Multiplier, Rider},
    seed::Seed,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::{Player, PlayerId};

pub struct StoredFlight {
    pub number: FlightNo,
    pub phase: FlightPhase,
    pub seed: Seed,
    /// Every rider's, joined at take-off.
    pub client_seed: ClientSeed,
    pub takes_off_at: Option<Timestamp>,
    pub bust: Option<Multiplier>,
    /// When a process last ran it.
    pub seen_at: Timestamp,
}
from_row!(StoredFlight { number, phase, seed, client_seed, takes_off_at, bust, seen_at });
from_row!(Rider { name, bet, cashed_at });

impl Db<'_, '_> {
    /// Newest first.
    pub async fn flights(&mut self, most: u8) -> Result<Vec<StoredFlight>, StoreError> {
        self.all("SELECT * FROM flights ORDER BY number DESC LIMIT $1", &[&most]).await
    }

    pub async fn add_flight(&mut self, seed: Seed, now: Timestamp) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO flights (number, phase, seed, client_seed, seen_at)
             SELECT COALESCE(MAX(number), 0) + 1, $1, $2, '', $3 FROM flights",
            &[&FlightPhase::Waiting, &seed, &now],
        )
        .await?;
        Ok(())
    }

    pub async fn save_flight(&mut self, flight: &StoredFlight) -> Result<(), StoreError> {
        let StoredFlight { number, phase, client_seed, takes_off_at, bust, seen_at, .. } = flight;
        self.execute(
            "UPDATE flights
             SET phase = $2, client_seed = $3, takes_off_at = $4, bust = $5, seen_at = $6
             WHERE number = $1",
            &[number, phase, client_seed, takes_off_at, bust, seen_at],
        )
        .await?;
        Ok(())
    }

    pub async fn add_rider(
        &mut self,
        flight: FlightNo,
        player: &Player,
        bet: Chips,
        client_seed: &ClientSeed,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO riders (flight, player_id, name, bet, client_seed)
             VALUES ($1, $2, $3, $4, $5)",
            &[&flight, &player.id, &player.name, &bet, client_seed],
        )
        .await?;
        Ok(())
    }

    pub async fn mark_cashed(
        &mut self,
        flight: FlightNo,
        player: PlayerId,
        at: Option<Multiplier>,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE riders SET cashed_at = $3 WHERE flight = $1 AND player_id = $2";
        self.execute(sql, &[&flight, &player, &at]).await?;
        Ok(())
    }

    pub async fn riders(&mut self, flight: FlightNo) -> Result<Vec<Rider>, StoreError> {
        self.all("SELECT * FROM riders WHERE flight = $1 ORDER BY id", &[&flight]).await
    }

    pub async fn rider_seeds(&mut self, flight: FlightNo) -> Result<Vec<ClientSeed>, StoreError> {
        self.all("SELECT client_seed FROM riders WHERE flight = $1 ORDER BY id", &[&flight]).await
    }
}
