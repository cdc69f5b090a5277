//! An entry's result as a play, and what an audit reads of tournaments.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{TableId, TournamentId},
    protocol::{AnyGame, Net},
    time::Timestamp,
};

use super::{Db, StoreError, StoredTournament, TableReport, standings::Tally};
use crate::model::{LedgerAccount, PlayerId};

pub struct TournamentResult {
    pub player: PlayerId,
    pub game: Game,
    pub buy_in: Chips,
    /// The prize and any bounties.
    pub winnings: Chips,
    pub house_win: i64,
    pub details: serde_json::Value,
}

pub struct TournamentBooks {
    /// Each with the reports that it has yet to hear.
    pub live: Vec<(StoredTournament, Vec<TableReport>)>,
    /// Every table that holds any tournament chips.
    pub chips: Vec<(TableId, i64)>,
    /// Each player's buy-ins that have no result yet.
    pub staked: Vec<(PlayerId, i64)>,
    /// Tables whose plays are raked, count towards the daily limit, or name another tournament.
    pub miscounted: Vec<TableId>,
}

impl Db<'_, '_> {
    /// Call once the prize is in the wallet. It is no hand, so the figures have nothing to count.
    pub async fn record_result(
        &mut self,
        result: &TournamentResult,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let TournamentResult { player, game, buy_in, winnings, house_win, details } = result;
        let net = Net::of(*winnings, *buy_in);
        let outcome = if net.0 > 0 {
            "won"
        } else if net.0 < 0 {
            "lost"
        } else {
            "push"
        };
        // Bounties can be spent before the end, and a balance before a play is never below zero.
        let balance =
            self.balance(LedgerAccount::Wallet(*player)).await?.max(winnings.above(*buy_in));
        self.execute(
            "INSERT INTO plays (player_id, game_type, bet_amount, winnings, rake, outcome, details,
                 created_at, house_win, balance_after, counted)
             VALUES ($1, $2, $3, $4, 0, $5, $6, $7, $8, $9, 1)",
            &[
                player,
                game,
                buy_in,
                winnings,
                &outcome.to_owned(),
                details,
                &now,
                house_win,
                &balance,
            ],
        )
        .await?;
        let (game, from_people) = (AnyGame::Table(*game), Net(net.0 - house_win));
        self.tally_plays(&[Tally { player: *player, game, net, from_people, now }]).await
    }

    pub(super) async fn tournament_books(&mut self) -> Result<TournamentBooks, StoreError> {
        let mut live = Vec::new();
        let sql = "SELECT * FROM tournaments WHERE wake_at IS NOT NULL";
        for stored in self.all::<StoredTournament>(sql, &[]).await? {
            let id: TournamentId = stored.id;
            live.push((stored, self.reports(id).await?));
        }
        let chips = "SELECT table_id, balance FROM tournament_chips WHERE balance <> 0";
        let staked = "SELECT player_id, staked FROM tournament_players WHERE staked <> 0";
        let miscounted = "SELECT DISTINCT table_id FROM plays JOIN tables ON tables.id = table_id
             WHERE COALESCE(plays.tournament_id, '') <> COALESCE(tables.tournament_id, '')
                 OR (plays.tournament_id IS NOT NULL AND (rake <> 0 OR house_win <> 0))";
        Ok(TournamentBooks {
            live,
            chips: self.all(chips, &[]).await?,
            staked: self.all(staked, &[]).await?,
            miscounted: self.all(miscounted, &[]).await?,
        })
    }
}
