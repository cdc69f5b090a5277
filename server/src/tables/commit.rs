//! A step as the store writes it: all of it in one transaction, or none.

use std::sync::Arc;

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{HandNo, Seat, TableId, Version},
    protocol::Status,
    table::Play,
    time::Timestamp,
};

use super::Script;
use crate::{
    auth::PlayerId,
    bank::{EntryKey, LedgerAccount, Transfer},
    store::{Act, Db, NewTable, NodeId, Receipt, SeatRow, StoreError, TableRow},
};

/// A write that goes with a step's new state. They are made in order.
pub(super) enum Effect {
    Transfer(Transfer),
    ClaimSeat {
        player: PlayerId,
        seat: Seat,
        checkpoint: Chips,
    },
    Checkpoint {
        player: PlayerId,
        chips: Chips,
    },
    ReleaseSeat(PlayerId),
    Hand {
        hand_no: HandNo,
        record: serde_json::Value,
    },
    /// A seat chose to show its cards after the hand.
    Shown {
        hand_no: HandNo,
        seat: Seat,
    },
    Play {
        player: PlayerId,
        game: Game,
        hand_no: HandNo,
        play: Play,
        house_win: i64,
        stack: Chips,
    },
    /// Fails the step unless the table's account is at exactly zero.
    ExpectEmpty,
    Delete,
    AdminAct(Act),
}

pub(super) enum Change {
    Insert(NewTable, TableRow),
    Update(TableRow),
    Freeze { status: Status, reason: String },
}

pub(super) struct Commit {
    pub table: TableId,
    /// The version that the step was decided on. It is 0 for a new table.
    pub from: Version,
    pub now: Timestamp,
    /// Whose command it is, if it is not the clock's.
    pub by: Option<PlayerId>,
    pub receipt: Option<Receipt>,
    pub change: Change,
    pub script: Arc<Script>,
    pub effects: Vec<Effect>,
}

impl Commit {
    pub async fn write(&self, db: &mut Db<'_, '_>, node: NodeId) -> Result<(), StoreError> {
        let Self { table, from, now, .. } = *self;
        db.keep_receipt(self.receipt.as_ref(), now).await?;
        match &self.change {
            Change::Insert(new, row) => db.insert_table(table, new, row, now).await?,
            Change::Update(row) => db.update_table(table, from, row, now).await?,
            Change::Freeze { status, reason } => {
                db.freeze_table(table, from, *status, reason).await?
            }
        }
        db.log_step(Some((table, from.next())), self.by, node, &self.script, now).await?;
        if let Some(said) = &self.script.said {
            db.add_chat(table, said).await?;
        }
        for (place, effect) in self.effects.iter().enumerate() {
            self.write_effect(db, place, effect).await?;
        }
        Ok(())
    }

    async fn write_effect(
        &self,
        db: &mut Db<'_, '_>,
        place: usize,
        effect: &Effect,
    ) -> Result<(), StoreError> {
        let Self { table, from, now, .. } = *self;
        match *effect {
            Effect::Transfer(transfer) => {
                db.post(&EntryKey::Step(table, from.next(), place), transfer, now).await?;
                db.tally_buy_in(transfer).await
            }
            Effect::ClaimSeat { player, seat, checkpoint } => {
                db.claim_seat(SeatRow { table_id: table, seat, player_id: player, checkpoint })
                    .await
            }
            Effect::Checkpoint { player, chips } => db.set_checkpoint(player, chips).await,
            Effect::ReleaseSeat(player) => db.release_seat(player).await,
            Effect::Hand { hand_no, ref record } => {
                db.record_hand((table, hand_no), record, now).await
            }
            Effect::Shown { hand_no, seat } => db.record_shown((table, hand_no), seat).await,
            Effect::Play { player, game, hand_no, ref play, house_win, stack } => {
                db.record_play(player, game, (table, hand_no), (play, house_win), stack, now).await
            }
            Effect::ExpectEmpty => {
                let account = LedgerAccount::Table(table);
                let empty = db.balance(account).await?.is_zero();
                if empty { Ok(()) } else { Err(StoreError::NotEmptied(account)) }
            }
            Effect::AdminAct(ref act) => db.record_act(act, now).await.map(drop),
            Effect::Delete => db.delete_table(table).await,
        }
    }
}
