//! A step as the store writes it: all of it in one transaction, or none.

use std::{borrow::Borrow, sync::Arc};

use pete_shared::{
    chips::Chips,
    ids::{HandNo, NightId, Seat, TableId, Version},
    protocol::Status,
    time::Timestamp,
};

use crate::{
    model::{
        EntryKey, Funding, LedgerAccount, NightEntry, PlayerId, Posting, ProfileChange, Reason,
        StepReport, Transfer,
    },
    store::{
        Act, Advance, Db, Entry, FinishedHand, Listing, LoggedStep, NewTable, NightScore, NodeId,
        Pot, Progress, Receipt, SeatRow, StoreError, TablePlay, TableReport, Talk,
    },
};

/// A write that goes with a step's new state. They are made in order.
pub(super) enum Effect {
    Transfer(Transfer),
    NightEntry(NightEntry),
    /// A chair has come free or a hand has ended, and the night may be waiting for that.
    WakeNight(NightId),
    Pot(Pot),
    Score(NightScore),
    /// What came to a tournament's table or, below zero, left it.
    TournamentChips(i64),
    Report(TableReport),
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
    Profile(PlayerId, ProfileChange),
    Hand(Box<FinishedHand>),
    /// A seat chose to show its cards after the hand.
    Shown {
        hand_no: HandNo,
        seat: Seat,
    },
    /// The rest of this hand's board was shown.
    Rabbit(HandNo),
    Play(Box<TablePlay>),
    /// Fails the step unless the table's account is at exactly zero.
    ExpectEmpty,
    Delete,
    AdminAct(Act),
}

impl From<Posting> for Effect {
    fn from(posting: Posting) -> Self {
        match posting {
            Posting::Wallet(transfer) => Self::Transfer(transfer),
            Posting::Night(entry) => Self::NightEntry(entry),
            Posting::Tournament(amount) => Self::TournamentChips(amount),
        }
    }
}

pub(super) enum Change {
    Insert(NewTable, Listing, Progress),
    Update(Listing, Progress),
    /// The listing is as it was.
    Advance(Progress),
    /// The same, by a move whose id is kept in the state and needs no receipt.
    Answer(Progress),
    Freeze {
        status: Status,
        reason: String,
    },
}

pub(super) struct Commit {
    pub table: TableId,
    pub funding: Funding,
    /// The version that the step was decided on. It is 0 for a new table.
    pub from: Version,
    /// When that version was made.
    pub previous_at: Timestamp,
    pub now: Timestamp,
    /// Whose command it is, if it is not the clock's.
    pub by: Option<PlayerId>,
    pub receipt: Option<Receipt>,
    pub change: Change,
    pub report: Arc<StepReport>,
    pub effects: Vec<Effect>,
}

/// Writes steps of different tables. What most steps consist of goes in a few shared statements.
pub(super) async fn write_all(
    db: &mut Db<'_, '_>,
    commits: &[impl Borrow<Commit> + Sync],
    node: NodeId,
) -> Result<(), StoreError> {
    let commits: Vec<&Commit> = commits.iter().map(Borrow::borrow).collect();
    let mut advances: Vec<Advance> = Vec::with_capacity(commits.len());
    for commit in &commits {
        advances.extend(commit.write_row(db).await?);
    }
    db.advance_tables(&advances).await?;
    let steps: Vec<LoggedStep> = commits.iter().map(|commit| commit.logged()).collect();
    db.log_steps(&steps, node).await?;
    let mut results = Results::default();
    for &commit in &commits {
        // A night keeps one chat for all its tables.
        if let (Some(said), Funding::Wallet) = (&commit.report.said, commit.funding) {
            db.add_chat(Talk::Table(commit.table), said).await?;
        }
        if commit.is_a_plain_step() {
            (0..commit.effects.len()).for_each(|place| results.gather(commit, place));
            continue;
        }
        for (place, effect) in commit.effects.iter().enumerate() {
            commit.write_effect(db, place, effect).await?;
        }
    }
    results.write(db).await
}

impl Effect {
    /// These read nothing that one another write, so their order does not matter.
    fn is_a_hands_result(&self) -> bool {
        matches!(self, Self::Hand(_) | Self::Checkpoint { .. } | Self::Play(_) | Self::Report(_))
    }
}

#[derive(Default)]
struct Results<'a> {
    hands: Vec<&'a FinishedHand>,
    checkpoints: Vec<(PlayerId, Chips)>,
    plays: Vec<&'a TablePlay>,
    rakes: Vec<Entry<'a>>,
    reports: Vec<&'a TableReport>,
}

impl<'a> Results<'a> {
    fn gather(&mut self, commit: &'a Commit, place: usize) {
        let now = commit.now;
        match commit.effects.get(place) {
            Some(Effect::Hand(hand)) => self.hands.push(hand),
            Some(Effect::Checkpoint { player, chips }) => self.checkpoints.push((*player, *chips)),
            Some(Effect::Play(play)) => self.plays.push(play),
            Some(Effect::Report(report)) => self.reports.push(report),
            Some(&Effect::Transfer(transfer)) => {
                self.rakes.push(Entry { key: commit.entry_key(place), transfer, now });
            }
            _ => {}
        }
    }

    async fn write(&self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        db.record_hands(&self.hands).await?;
        db.set_checkpoints(&self.checkpoints).await?;
        db.record_plays(&self.plays).await?;
        db.file_reports(&self.reports).await?;
        db.post_all(&self.rakes).await
    }
}

impl Commit {
    /// Whether it writes only what belongs to its table and to those who stay seated there.
    pub fn keeps_to_its_table(&self) -> bool {
        let is_local = |effect: &Effect| {
            effect.is_a_hands_result()
                || matches!(
                    effect,
                    Effect::Shown { .. } | Effect::Rabbit(_) | Effect::Pot(_) | Effect::Score(_)
                )
        };
        self.effects.iter().all(is_local)
    }

    /// Whether it does no more than end a hand and pay the rake.
    fn is_a_plain_step(&self) -> bool {
        let rest = match self.effects.as_slice() {
            [rest @ .., Effect::Transfer(Transfer { reason: Reason::Rake, .. })] => rest,
            all => all,
        };
        rest.iter().all(Effect::is_a_hands_result)
    }

    fn entry_key(&self, place: usize) -> EntryKey<'static> {
        EntryKey::Step(self.table, self.from.next(), place)
    }

    /// Writes the receipt and the table's row, or answers with a row that can share a statement.
    async fn write_row(&self, db: &mut Db<'_, '_>) -> Result<Option<Advance<'_>>, StoreError> {
        let Self { table, from, now, .. } = *self;
        let unused = self.receipt.as_ref().filter(|_| matches!(self.change, Change::Answer(_)));
        db.keep_receipt(self.receipt.as_ref().filter(|_| unused.is_none()), now).await?;
        match &self.change {
            Change::Advance(progress) | Change::Answer(progress) => {
                return Ok(Some(Advance { table, from, now, progress, unused }));
            }
            Change::Insert(new, listing, row) => {
                db.insert_table(table, new, (listing, row), now).await?
            }
            Change::Update(listing, row) => {
                db.update_table(table, from, (listing, row), now).await?
            }
            Change::Freeze { status, reason } => {
                db.freeze_table(table, from, *status, reason, now).await?
            }
        }
        Ok(None)
    }

    fn logged(&self) -> LoggedStep<'_> {
        let at = Some((self.table, self.from.next(), self.previous_at));
        LoggedStep { at, by: self.by, report: &self.report, now: self.now }
    }

    async fn write_effect(
        &self,
        db: &mut Db<'_, '_>,
        place: usize,
        effect: &Effect,
    ) -> Result<(), StoreError> {
        let Self { table, now, .. } = *self;
        match *effect {
            Effect::Transfer(transfer) => {
                db.post(&self.entry_key(place), transfer, now).await?;
                db.tally_buy_in(transfer).await
            }
            Effect::NightEntry(entry) => db.post_at_night(&self.entry_key(place), entry, now).await,
            Effect::WakeNight(night) => db.wake_night(night, now).await,
            Effect::TournamentChips(by) => db.count_tournament_chips(table, by).await,
            Effect::Score(score) => db.note_score(score).await,
            Effect::Pot(ref pot) => db.note_pot(pot).await,
            Effect::ClaimSeat { player, seat, checkpoint } => {
                db.claim_seat(SeatRow { table_id: table, seat, player_id: player, checkpoint })
                    .await
            }
            Effect::ReleaseSeat(player) => db.release_seat(player).await,
            Effect::Profile(player, ref change) => db.change_profile(player, change).await,
            Effect::Hand(_) | Effect::Checkpoint { .. } | Effect::Play(_) | Effect::Report(_) => {
                let mut one = Results::default();
                one.gather(self, place);
                one.write(db).await
            }
            Effect::Rabbit(hand_no) => db.record_rabbit((table, hand_no)).await,
            Effect::Shown { hand_no, seat } => db.record_shown((table, hand_no), seat).await,
            Effect::ExpectEmpty => {
                let account = LedgerAccount::Table(table);
                let empty = db.table_balance(table, self.funding).await?.is_zero();
                if empty { Ok(()) } else { Err(StoreError::NotEmptied(account)) }
            }
            Effect::AdminAct(ref act) => db.record_act(act, now).await.map(drop),
            Effect::Delete => db.delete_table(table).await,
        }
    }
}
