//! Decides a step and commits it, deciding again whenever another process got there first.

use std::{sync::Arc, time::Duration};

use pete_shared::{
    ids::{NoSuchTable, Version},
    protocol::{ApiError, ErrorCode},
    time::Timestamp,
};

use super::{Obeyed, Request, Task};
use crate::{
    bank::cap,
    model::{LedgerAccount, PlayerId, StepReport},
    store::{FirstOutcome, Receipt, StoreError, queries},
    tables::{
        Onlooker, Order, Snapshot, TableState,
        commit::{Change, Commit, Effect},
        permit,
        rights::frozen,
        snapshot::Contents,
        step::{Context, Step, StepError},
    },
};

/// How many races one command may lose before its caller is told to try again.
pub(super) const TRIES: usize = 8;
/// Long enough for a client to send a command again once the database is back.
const CLOCK_HOLD: Duration = Duration::from_secs(10);

/// A step that has been decided and not yet committed.
pub(in crate::tables) struct Proposal {
    pub change: Change,
    pub contents: Contents,
    pub report: StepReport,
    pub effects: Vec<Effect>,
}

impl Proposal {
    pub fn opening(Step { state, report, effects, .. }: Step<'_>) -> Self {
        let change = Change::Insert(state.new_table(), state.listing(), state.progress());
        Self { change, contents: Contents::Live(state.into()), report, effects }
    }

    /// `answer` is the id of a move that named the decision that it answers.
    pub fn after(before: &TableState, step: Step<'_>, answer: Option<&Receipt>) -> Self {
        let Step { mut state, report, effects, .. } = step;
        let listing = state.listing();
        let change = if listing != before.listing() {
            Change::Update(listing, state.progress())
        } else if let Some(receipt) = answer.filter(|_| state.decision != before.decision) {
            let is_here = |player: PlayerId| before.person(player).is_some();
            state.answered.keep(receipt, listing.seats.into(), is_here);
            Change::Answer(state.progress())
        } else {
            Change::Advance(state.progress())
        };
        Self { change, contents: Contents::Live(state.into()), report, effects }
    }
}

impl Task {
    pub(super) async fn obey(&mut self, request: &Request) -> Result<Obeyed, ApiError> {
        let opening = matches!(request.order, Order::Open(_));
        if self.unsure || (self.latest.is_none() && !opening) {
            self.catch_up().await?;
        }
        for _ in 0..TRIES {
            if let Some(first) = self.recall(request) {
                return first.again().map(|()| Obeyed::Before);
            }
            let capped = self.capped(Some(request)).await.inspect_err(|_| self.hold_clock())?;
            let failure = match self.decide(request, self.context(&capped)) {
                Ok(proposal) => match self.commit(proposal, Some(request)).await {
                    Ok(step) => return Ok(Obeyed::Now(step)),
                    Err(StoreError::Stale) => {
                        self.catch_up().await?;
                        continue;
                    }
                    Err(error) => self.blame(error),
                },
                Err(failure) => failure,
            };
            match failure {
                // A refusal holds only if it was made on the stored version.
                StepError::Refused(refusal) if refusal.code.is_temporary() => return Err(refusal),
                _ if self.catch_up().await? => {}
                StepError::Refused(refusal) => return Err(refusal),
                StepError::Broken(why) => {
                    self.impound(why).await?;
                    return Err(frozen());
                }
            }
        }
        Err(ErrorCode::Unavailable.because("The table is busy. Try again."))
    }

    fn recall(&self, request: &Request) -> Option<FirstOutcome> {
        let answered = match &self.latest.as_ref()?.contents {
            Contents::Live(state) => &state.answered,
            Contents::Impounded(impounded) => &impounded.answered,
        };
        answered.recall(request.receipt.as_ref()?)
    }

    /// Sorts a failed commit into the caller's trouble and the table's.
    fn blame(&mut self, error: StoreError) -> StepError {
        match error {
            StoreError::Overdrawn(LedgerAccount::Table(_)) | StoreError::NotEmptied(_) => {
                StepError::Broken(error.to_string())
            }
            StoreError::Failed(_) => {
                self.hold_clock();
                error.into()
            }
            _ => error.into(),
        }
    }

    fn hold_clock(&mut self) {
        self.clock_held_until = self.runtime.world.now() + CLOCK_HOLD;
    }

    /// Who has reached `daily_house_win`, of those whom this step could seat or deal to. Nobody
    /// in a running hand is asked about, so that it is never cut short.
    async fn capped(
        &self,
        request: Option<&Request>,
    ) -> Result<Vec<(PlayerId, ApiError)>, StoreError> {
        let limit = self.runtime.daily_house_win;
        let players: Vec<PlayerId> =
            match (request, self.latest.as_ref().map(|table| &table.contents)) {
                _ if limit.is_none() => Vec::new(),
                (Some(Request { player, order: Order::Open(_) | Order::Join { .. }, .. }), _) => {
                    vec![*player]
                }
                (
                    None | Some(Request { order: Order::Move { .. }, .. }),
                    Some(Contents::Live(state)),
                ) if !state.in_hand() => state.seated().map(|person| person.player).collect(),
                _ => Vec::new(),
            };
        let (mut capped, now) = (Vec::new(), self.runtime.world.now());
        for player in players {
            let read = queries!(self.runtime.store.read, db => cap::reached(&mut db, limit, player, now).await);
            capped.extend(read.await?.map(|why| (player, why)));
        }
        Ok(capped)
    }

    fn decide(&self, request: &Request, at: Context<'_>) -> Result<Proposal, StepError> {
        let Request { player, admin, order, .. } = request;
        let table = match (&self.latest, order) {
            (Some(table), _) => table,
            (None, Order::Open(opening)) => {
                return Ok(Proposal::opening(Step::open(opening, *player, at)?));
            }
            (None, _) => return Err(NoSuchTable.into()),
        };
        if table.status().is_live() && order.game().is_some_and(|named| named != table.game()) {
            let why = format!("This table plays {}.", table.game().offer().title);
            return Err(ErrorCode::Conflict.because(why).into());
        }
        let subject = table.contents.subject();
        let right = order.needs(*player, subject);
        permit(
            Onlooker { player: Some(*player), admin: *admin, ..Onlooker::default() },
            right,
            subject,
        )?;
        Ok(match (&table.contents, order) {
            (Contents::Live(state), Order::Impound) => {
                state.impounded(self.id).impound(self.id, format!("admin {player} froze it"))
            }
            (Contents::Live(state), _) => {
                let answer = request.receipt.as_ref().filter(|_| order.names_its_decision());
                Proposal::after(state, Step::obey(state, *player, (order, right), at)?, answer)
            }
            (Contents::Impounded(table), Order::Settle) => table.clone().settle(self.id),
            (Contents::Impounded(_), _) => return Err(frozen().into()),
        })
    }

    /// A tick that loses a race is not tried again: the next sweep sees what is still due.
    pub(super) async fn tick(&mut self) -> Result<(), StoreError> {
        if self.runtime.world.now() < self.clock_held_until {
            return Ok(());
        }
        self.catch_up().await?;
        let capped = self.capped(None).await?;
        match self.step_unasked(&capped, |state, at: Context<'_>| Step::tick(state, at)).await {
            Err(StoreError::Stale) => Ok(()),
            outcome => outcome,
        }
    }

    /// Makes a step that nobody ordered, if there is one. Having nobody to refuse, it impounds.
    pub(super) async fn step_unasked(
        &mut self,
        capped: &[(PlayerId, ApiError)],
        decide: impl for<'a> Fn(&TableState, Context<'a>) -> Result<Option<Step<'a>>, StepError>,
    ) -> Result<(), StoreError> {
        let Some(Contents::Live(state)) = self.latest.as_ref().map(|table| &table.contents) else {
            return Ok(());
        };
        let why = match decide(state, self.context(capped)) {
            Ok(None) => return Ok(()),
            Ok(Some(step)) => match self.commit(Proposal::after(state, step, None), None).await {
                Ok(_) => return Ok(()),
                Err(error @ (StoreError::Stale | StoreError::Failed(_))) => return Err(error),
                Err(error) => error.to_string(),
            },
            Err(StepError::Broken(why)) => why,
            Err(StepError::Refused(refusal)) => format!("its own deal was refused: {refusal}"),
        };
        self.impound(why).await
    }

    fn context<'a>(&'a self, capped: &'a [(PlayerId, ApiError)]) -> Context<'a> {
        let world = &*self.runtime.world;
        let (now, has_cap) = (world.now(), self.runtime.daily_house_win.is_some());
        let woke = self.runtime.pulse.lock().resumed(now).filter(|woke| self.active_at < *woke);
        let resumed = self.resumed.max(woke);
        let (idle, bank) = (self.runtime.idle, self.runtime.bank);
        Context { table: self.id, now, idle, bank, world, capped, has_cap, resumed }
    }

    async fn commit(
        &mut self,
        proposal: Proposal,
        request: Option<&Request>,
    ) -> Result<Arc<Snapshot>, StoreError> {
        let from = self.latest.as_ref().map_or(Version::default(), |table| table.version);
        self.commit_from((from, self.active_at), proposal, request).await
    }

    pub(super) async fn commit_from(
        &mut self,
        (from, previous_at): (Version, Timestamp),
        Proposal { change, contents, report, mut effects }: Proposal,
        request: Option<&Request>,
    ) -> Result<Arc<Snapshot>, StoreError> {
        let (table, now, report) = (self.id, self.runtime.world.now(), Arc::new(report));
        let by = request.map(|request| request.player);
        let receipt = request.and_then(|request| request.receipt.clone());
        effects.extend(request.and_then(|request| request.admin_act(table)).map(Effect::AdminAct));
        let commit = Commit {
            table,
            funding: contents.funding(),
            from,
            previous_at,
            now,
            by,
            receipt,
            change,
            report: report.clone(),
            effects,
        };
        let committed = self.runtime.committer.commit(commit).await;
        self.unsure |= matches!(committed, Err(StoreError::Failed(_)));
        committed?;
        (self.active_at, self.resumed) = (now, None);
        Ok(self.publish(from.next(), contents, vec![report]))
    }
}
