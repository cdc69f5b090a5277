//! A night's own ledger, and the results that are read from it.

use pete_shared::{
    chips::Chips,
    ids::{HandNo, NightId, TableId},
    protocol::Net,
    table::{Score, Scored},
    time::Timestamp,
};

use super::{Db, StoreError, StoredNight, columns::from_row};
use crate::model::{EntryKey, Funding, LedgerAccount, NightEntry, PlayerId};

from_row!(NightEntry { night_id, table_id, player_id, amount, reason });

/// One person's sums at a night.
pub struct NightResult {
    pub player_id: PlayerId,
    pub bought_in: Chips,
    pub cashed_out: Chips,
    pub stack: Chips,
    pub hands: u32,
    pub hands_won: u32,
    pub best_hand: Chips,
    pub score: Score,
    pub games_won: u32,
}
#[rustfmt::skip]
from_row!(NightResult {
    player_id, bought_in, cashed_out, stack, hands, hands_won, best_hand, score, games_won
});

impl NightResult {
    pub fn net(&self) -> Net {
        Net::of(self.cashed_out + self.stack, self.bought_in)
    }

    /// More is better. A night has either nets or scores, and never both.
    pub fn merit(&self) -> (i64, u32, Score) {
        (self.net().0, self.games_won, self.score)
    }

    /// From 1. Equal results share one.
    pub fn rank_among(&self, all: &[Self]) -> u32 {
        let ahead = all.iter().filter(|other| other.merit() > self.merit()).count();
        u32::try_from(ahead + 1).unwrap_or(u32::MAX)
    }
}

/// A person's win of a hand for points.
#[derive(Clone, Copy)]
pub struct NightScore {
    pub night: NightId,
    pub player: PlayerId,
    pub scored: Scored,
}

pub struct Pot {
    pub table_id: TableId,
    pub hand_no: HandNo,
    pub amount: Chips,
    pub winner: String,
}
from_row!(Pot { table_id, hand_no, amount, winner });

/// What an audit reads of nights.
pub struct NightBooks {
    /// The sum of the entries of each table, party and reason.
    pub flows: Vec<NightEntry>,
    pub live: Vec<StoredNight>,
    /// Tables whose plays are raked, count towards the daily limit, or name another night.
    pub miscounted: Vec<TableId>,
    /// Nights' tables that have an account in the casino's own ledger.
    pub with_accounts: Vec<TableId>,
    /// Clubs and players whose standing in a season is not the sum of its ended nights.
    pub wrong_standings: Vec<(String, PlayerId)>,
}

impl Db<'_, '_> {
    pub async fn post_at_night(
        &mut self,
        key: &EntryKey<'_>,
        NightEntry { night_id, table_id, player_id, amount, reason }: NightEntry,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO night_ledger (key, night_id, table_id, player_id, amount, reason, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            &[&key.to_string(), &night_id, &table_id, &player_id, &amount, &reason, &now],
        )
        .await?;
        Ok(())
    }

    /// The chips that its funding's books have at a table.
    pub async fn table_balance(
        &mut self,
        table: TableId,
        funding: Funding,
    ) -> Result<Chips, StoreError> {
        let sql =
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM night_ledger WHERE table_id = $1";
        match funding {
            Funding::Wallet => self.balance(LedgerAccount::Table(table)).await,
            Funding::Night(_) => self.one(sql, &[&table]).await,
            Funding::Tournament(_) => self.tournament_chips_at(table).await,
        }
    }

    /// Everyone who has bought in, by their first buy-in.
    pub async fn night_results(&mut self, night: NightId) -> Result<Vec<NightResult>, StoreError> {
        self.all(
            "SELECT sums.player_id, bought_in, cashed_out, COALESCE(seated.checkpoint, 0) AS stack,
                 COALESCE(hands, 0) AS hands, COALESCE(best_hand, 0) AS best_hand,
                 COALESCE(scores.hands_won, played.hands_won, 0) AS hands_won,
                 COALESCE(score, 0) AS score, COALESCE(games_won, 0) AS games_won
             FROM (SELECT player_id, MIN(id) AS first_line,
                       CAST(SUM(CASE WHEN amount > 0 THEN amount ELSE 0 END) AS BIGINT) AS bought_in,
                       CAST(SUM(CASE WHEN amount < 0 THEN -amount ELSE 0 END) AS BIGINT) AS cashed_out
                   FROM night_ledger
                   WHERE night_id = $1 AND player_id IS NOT NULL AND reason <> 'move'
                   GROUP BY player_id) AS sums
             LEFT JOIN (SELECT player_id, checkpoint FROM seats JOIN tables ON tables.id = table_id
                        WHERE night_id = $1) AS seated ON seated.player_id = sums.player_id
             LEFT JOIN (SELECT player_id, COUNT(*) AS hands,
                            COUNT(CASE WHEN winnings > bet_amount THEN 1 END) AS hands_won,
                            MAX(CASE WHEN winnings > bet_amount THEN winnings - bet_amount END) AS best_hand
                        FROM plays WHERE night_id = $1
                        GROUP BY player_id) AS played ON played.player_id = sums.player_id
             LEFT JOIN night_scores AS scores
                 ON scores.night_id = $1 AND scores.player_id = sums.player_id
             ORDER BY first_line",
            &[&night],
        )
        .await
    }

    pub async fn note_score(&mut self, score: NightScore) -> Result<(), StoreError> {
        let NightScore { night, player, scored: Scored { points, won_game, .. } } = score;
        self.execute(
            "INSERT INTO night_scores AS kept (night_id, player_id, hands_won, score, games_won)
             VALUES ($1, $2, 1, $3, $4)
             ON CONFLICT (night_id, player_id) DO UPDATE SET hands_won = kept.hands_won + 1,
                 score = kept.score + $3, games_won = kept.games_won + $4",
            &[&night, &player, &points, &won_game],
        )
        .await?;
        Ok(())
    }

    /// Keeps it if it is the table's biggest.
    pub async fn note_pot(&mut self, pot: &Pot) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO night_pots (table_id, hand_no, amount, winner) VALUES ($1, $2, $3, $4)
             ON CONFLICT (table_id) DO UPDATE SET hand_no = $2, amount = $3, winner = $4
             WHERE night_pots.amount < $3",
            &[&pot.table_id, &pot.hand_no, &pot.amount, &pot.winner],
        )
        .await?;
        Ok(())
    }

    pub async fn biggest_pot(&mut self, night: NightId) -> Result<Option<Pot>, StoreError> {
        let sql = "SELECT night_pots.* FROM night_pots JOIN tables ON tables.id = table_id
                   WHERE night_id = $1 AND amount > 0 ORDER BY amount DESC, created_at, id LIMIT 1";
        self.first(sql, &[&night]).await
    }

    pub(super) async fn night_books(&mut self) -> Result<NightBooks, StoreError> {
        let flows =
            "SELECT night_id, table_id, player_id, reason, CAST(SUM(amount) AS BIGINT) AS amount
                     FROM night_ledger GROUP BY night_id, table_id, player_id, reason";
        let live = "SELECT id, format, state FROM nights WHERE wake_at IS NOT NULL";
        let miscounted = "SELECT DISTINCT table_id FROM plays JOIN tables ON tables.id = table_id
                          WHERE COALESCE(plays.night_id, '') <> COALESCE(tables.night_id, '')
                             OR (plays.night_id IS NOT NULL AND (rake <> 0 OR house_win <> 0))";
        let with_accounts = "SELECT tables.id FROM tables
                             JOIN accounts ON accounts.id = 'table:' || tables.id
                             WHERE night_id IS NOT NULL";
        let wrong_standings = "SELECT club_id, player_id FROM (
                 SELECT club_id, season, player_id, nights, net FROM season_standings
                 UNION ALL
                 SELECT club_id, season, player_id, -COUNT(DISTINCT night_id), SUM(amount)
                 FROM night_ledger JOIN nights ON nights.id = night_id
                 WHERE status = 'ended' AND club_id IS NOT NULL AND player_id IS NOT NULL
                 GROUP BY club_id, season, player_id
             ) AS both_ways
             GROUP BY club_id, season, player_id HAVING SUM(nights) <> 0 OR SUM(net) <> 0";
        Ok(NightBooks {
            flows: self.all(flows, &[]).await?,
            live: self.all(live, &[]).await?,
            miscounted: self.all(miscounted, &[]).await?,
            with_accounts: self.all(with_accounts, &[]).await?,
            wrong_standings: self.all(wrong_standings, &[]).await?,
        })
    }
}
