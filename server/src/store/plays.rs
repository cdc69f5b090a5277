//! The record of finished hands.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{HandNo, Seat, TableId},
    protocol::{AnyGame, Net},
    stored::Format,
    table::Play,
    time::Timestamp,
};

use super::{Db, StoreError, rows::Statement, standings::Tally};
use crate::model::{Funding, LedgerAccount, PlayerId};

/// For a hand with no story. It is no format, so that nothing is made of its moves instead.
const UNTOLD: Format = Format(0);

pub struct FinishedHand {
    pub hand: (TableId, HandNo),
    /// The seed and the moves, for disputes.
    pub record: serde_json::Value,
    /// What happened, for replays and proofs, with the format that it is in.
    pub story: Option<(Format, Vec<u8>)>,
    pub now: Timestamp,
}

/// One person's part in a hand.
pub struct TablePlay {
    pub player: PlayerId,
    pub game: Game,
    pub hand: (TableId, HandNo),
    pub play: Play,
    pub house_win: i64,
    /// Only the wallet's plays have the wallet in their balance, and are on the leaderboards.
    pub funding: Funding,
    /// What the player has at the table once the hand is paid.
    pub stack: Chips,
    pub now: Timestamp,
}

impl TablePlay {
    fn tally(&self) -> Tally {
        let (game, net) = (AnyGame::Table(self.game), Net::of(self.play.winnings, self.play.bet));
        let from_people = Net(net.0 - self.house_win);
        Tally { player: self.player, game, net, from_people, now: self.now }
    }
}

impl Db<'_, '_> {
    pub async fn record_hands(&mut self, hands: &[&FinishedHand]) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO hands (table_id, hand_no, record, format, story, created_at) VALUES $ROWS",
        );
        let recorded = self.execute_rows(statement, hands, |row, slots| {
            let FinishedHand { hand: (table, hand_no), record, story, now } = row;
            let (format, story) = story.clone().unzip();
            slots.fill([table, hand_no, &json_text(record), &format.unwrap_or(UNTOLD), &story, now])
        });
        recorded.await.map(drop)
    }

    pub async fn record_shown(
        &mut self,
        (table, hand_no): (TableId, HandNo),
        seat: Seat,
    ) -> Result<(), StoreError> {
        self.execute(
            "UPDATE hands SET shown = shown | $3 WHERE table_id = $1 AND hand_no = $2",
            &[&table, &hand_no, &1_i64.unbounded_shl(seat.0.into())],
        )
        .await?;
        Ok(())
    }

    pub async fn record_rabbit(
        &mut self,
        (table, hand_no): (TableId, HandNo),
    ) -> Result<(), StoreError> {
        let sql = "UPDATE hands SET rabbit = 1 WHERE table_id = $1 AND hand_no = $2";
        self.execute(sql, &[&table, &hand_no]).await.map(drop)
    }

    /// From sums that a trigger on `plays` keeps, one for each day.
    pub async fn house_win_since(
        &mut self,
        player: PlayerId,
        midnight: Timestamp,
    ) -> Result<i64, StoreError> {
        self.one(
            "SELECT CAST(COALESCE(SUM(won), 0) AS BIGINT) FROM house_wins
             WHERE player_id = $1 AND day >= $2",
            &[&player, &midnight],
        )
        .await
    }

    /// No player may be named twice.
    #[rustfmt::skip]
    pub async fn record_plays(&mut self, plays: &[&TablePlay]) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO plays (player_id, game_type, table_id, hand_no, bet_amount, winnings,
                 rake, outcome, details, created_at, house_win, balance_after, night_id, tournament_id)
             SELECT column1, column2, column3, column4, column5, column6, column7, column8, column9,
                 column10, column11, column12 + COALESCE(balance, 0), column14, column15
             FROM (VALUES $ROWS) AS play LEFT JOIN accounts ON accounts.id = column13",
        );
        let recorded = self.execute_rows(statement, plays, |row, slots| {
            let TablePlay { player, game, hand: (table, hand_no), play, house_win, funding, stack, now } = row;
            slots.fill([
                player, game, table, hand_no, &play.bet, &play.winnings, &play.rake,
                &play.outcome.to_owned(), &json_text(&play.details), now, house_win, stack,
                &(*funding == Funding::Wallet).then_some(LedgerAccount::Wallet(*player)),
                &funding.night(), &funding.tournament(),
            ])
        });
        recorded.await?;
        let of_wallets = plays.iter().filter(|play| play.funding == Funding::Wallet);
        let tallies: Vec<Tally> = of_wallets.map(|play| play.tally()).collect();
        self.tally_plays(&tallies).await
    }
}

/// Several times quicker than `to_string`, which goes through a formatter.
fn json_text(value: &serde_json::Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
