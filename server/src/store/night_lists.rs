//! Lists of a club's nights, and of a player's.

use pete_shared::{
    ids::{ClubId, NightId},
    protocol::{NightSummary, Nights},
    time::Timestamp,
};

use super::{
    Db, StoreError,
    columns::{Bind, from_row},
};
use crate::model::PlayerId;

const PAGE: u8 = 10;

from_row!(NightSummary {
    id,
    name,
    game,
    tier,
    status,
    starts_at_ms,
    ended_ms,
    weekly,
    club_name,
    players,
    winner,
    winner_net
});

#[derive(Clone, Copy)]
pub enum Whose {
    Club(ClubId),
    /// Those that they are a guest of, and the live ones of their clubs.
    Player(PlayerId),
}

macro_rules! nights {
    ($($part:literal),+) => {
        concat!(
            "SELECT nights.id, nights.name, game, tier, status, starts_at AS starts_at_ms,
                 ended_at AS ended_ms, weekly, clubs.name AS club_name, headcount AS players,
                 players.name AS winner, NULLIF(winner_net, 0) AS winner_net
             FROM nights LEFT JOIN clubs ON clubs.id = club_id
             LEFT JOIN players ON players.id = winner_id WHERE ",
            $($part),+
        )
    };
}

macro_rules! live_and_past {
    ($live:literal, $past:literal) => {
        (
            nights!(
                $live,
                " AND ended_at IS NULL
                 ORDER BY status DESC, COALESCE(starts_at, nights.created_at), nights.id LIMIT 50"
            ),
            nights!(
                $past,
                " AND ended_at <= $2 AND (ended_at < $2 OR nights.id < $3)
                 ORDER BY ended_at DESC, nights.id DESC LIMIT $4"
            ),
        )
    };
}

impl Db<'_, '_> {
    /// The live nights and a page of past ones or, with `before`, only the past ones after that.
    pub async fn list_nights(
        &mut self,
        whose: Whose,
        before: Option<NightId>,
    ) -> Result<Nights, StoreError> {
        let ((live, past), key): (_, &dyn Bind) = match &whose {
            Whose::Club(club) => (live_and_past!("club_id = $1", "club_id = $1"), club),
            Whose::Player(player) => (
                live_and_past!(
                    "nights.id IN (SELECT night_id FROM night_guests WHERE player_id = $1
                         UNION SELECT theirs.id FROM club_members JOIN nights AS theirs USING (club_id)
                         WHERE player_id = $1 AND theirs.ended_at IS NULL)",
                    "nights.id IN (SELECT night_id FROM night_guests WHERE player_id = $1)"
                ),
                player,
            ),
        };
        let (mut nights, until): (Vec<NightSummary>, Option<Timestamp>) = match before {
            None => (self.all(live, &[key]).await?, Some(Timestamp(i64::MAX))),
            Some(last) => {
                let sql = "SELECT ended_at FROM nights WHERE id = $1 AND ended_at IS NOT NULL";
                (Vec::new(), self.first(sql, &[&last]).await?)
            }
        };
        let mut page: Vec<NightSummary> =
            self.all(past, &[key, &until, &before, &(PAGE + 1)]).await?;
        let more = page.len() > PAGE.into();
        page.truncate(PAGE.into());
        let older = page.last().filter(|_| more).map(|night| night.id);
        nights.extend(page);
        Ok(Nights { nights, older })
    }
}
