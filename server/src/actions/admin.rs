//! What admins can look up, and do to a player.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    ids::{NoSuchTable, TableId},
    protocol::{
        Action, ApiError, ChangeCause, Contradiction, ErrorCode, Move, Net, PlayerRef, TableMove,
        TournamentSummary, Unanswered, Way,
    },
    text::REASON,
    time::Timestamp,
};

use super::{Casino, accounts::is_admin, admin_only};
use crate::{
    auth::Caller,
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Said, Transfer},
    plumbing::Census,
    store::{
        Act, ActKind, ActRow, Cause, ChatSearch, Db, Member, PlayRow, Receipt, StoreError,
        TableLine, Take, Talk, queries,
    },
};

pub const DAY: Duration = Duration::from_hours(24);
pub const WEEK: Duration = Duration::from_hours(7 * 24);
/// Far more than any mistake needs, and far from where a balance could overflow.
const MOST_ADJUSTED: Chips = Chips::new(1_000_000);

/// A ban never traps a player's chips.
pub(super) fn check_ban(caller: &Caller, action: &Action) -> Result<(), ApiError> {
    match action {
        _ if !caller.banned => Ok(()),
        Action::Play(request) if request.play.winds_up() => Ok(()),
        Action::GetUp { .. }
        | Action::Leave { .. }
        | Action::Close { .. }
        | Action::Abandon { .. }
        | Action::Withdraw { .. }
        | Action::Unregister { .. }
        | Action::LeaveClub { .. }
        | Action::Cashout { .. }
        | Action::CancelRequest { .. }
        | Action::CancelOrder { .. } => Ok(()),
        Action::Move(request) if request.play == Move::Table(TableMove::FoldAndLeave) => Ok(()),
        _ => Err(banned()),
    }
}

pub(super) fn banned() -> ApiError {
    ErrorCode::Forbidden.because("An admin has banned you. You can still get up and cash out.")
}

pub(super) async fn member(db: &mut Db<'_, '_>, id: PlayerId) -> Result<Member, StoreError> {
    Ok(db
        .member(id)
        .await?
        .ok_or_else(|| ErrorCode::NotFound.because("There is no such player."))?)
}

pub(super) async fn adjust(
    casino: &Casino,
    caller: &Caller,
    PlayerRef(player): PlayerRef,
    (way, amount): (Way, Chips),
    reason: &str,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    admin_only(caller)?;
    if amount.is_zero() || amount > MOST_ADJUSTED {
        return Err(ErrorCode::Invalid.because(format!("Move 1 to {MOST_ADJUSTED} chips.")));
    }
    let (player, note) = (PlayerId(player), Some(REASON.clean(reason)?));
    let (wallet, house) = (LedgerAccount::Wallet(player), LedgerAccount::House);
    let (kind, debit, credit, net) = match way {
        Way::Give => (ActKind::Give, house, wallet, Net(amount.signed())),
        Way::Take => (ActKind::Take, wallet, house, Net(-amount.signed())),
    };
    let act =
        Act { player: Some(player), amount: Some(amount), note, ..Act::new(caller.id(), kind) };
    let adjusted = casino.node.write_for(player, Cause::House, |mut db, now| {
        Box::pin(async move {
            db.keep_receipt(receipt.as_ref(), now).await?;
            member(&mut db, player).await?;
            let key = EntryKey::Adjustment(db.record_act(&act, now).await?);
            db.record_change(player, net, ChangeCause::Adjustment, act.note, now).await?;
            db.post(&key, Transfer { debit, credit, amount, reason: Reason::Adjustment }, now).await
        })
    });
    adjusted.await.map_err(|error| match error {
        StoreError::Overdrawn(_) => {
            ErrorCode::Invalid.because("Their wallet does not hold that many chips.")
        }
        error => error.into(),
    })
}

pub(super) async fn ban(
    casino: &Casino,
    caller: &Caller,
    PlayerRef(player): PlayerRef,
    banned: bool,
    reason: &str,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    admin_only(caller)?;
    let (player, note) = (PlayerId(player), Some(REASON.clean(reason)?));
    let kind = if banned { ActKind::Ban } else { ActKind::Unban };
    let act = Act { player: Some(player), note, ..Act::new(caller.id(), kind) };
    let done = casino.node.write_for(player, Cause::House, |mut db, now| {
        Box::pin(async move {
            db.keep_receipt(receipt.as_ref(), now).await?;
            if is_admin(casino, &member(&mut db, player).await?) && banned {
                let why = "An admin cannot be banned. Take them out of `admins`, or use `pete admin --revoke`.";
                return Err(ErrorCode::Conflict.because(why).into());
            }
            db.record_act(&act, now).await?;
            db.set_banned(player, banned).await
        })
    });
    Ok(done.await?)
}

pub async fn metrics(casino: &Casino, caller: &Caller) -> Result<String, ApiError> {
    admin_only(caller)?;
    Ok(casino.metrics.report(&queries!(casino.store.read, db => db.census().await).await?))
}

pub struct Floor {
    pub census: Census,
    pub tables: Vec<TableLine>,
    pub tournaments: Vec<TournamentSummary>,
    pub unanswered: Vec<Unanswered>,
    pub contradictions: Vec<Contradiction>,
}

fn sought(typed: &str) -> String {
    typed.trim().chars().filter(|c| !c.is_control()).take(64).collect()
}

/// With a `part` of a name, its tables are those that have it.
pub async fn floor(casino: &Casino, caller: &Caller, part: &str) -> Result<Floor, ApiError> {
    admin_only(caller)?;
    let part: String = sought(part);
    let read = queries!(casino.store.snapshot, db => Ok(Floor {
        census: db.census().await?,
        tables: if part.is_empty() { db.unsettled_tables().await? } else { db.find_tables(&part).await? },
        tournaments: db.live_tournaments().await?,
        unanswered: db.unanswered_escrow().await?,
        contradictions: db.contradictions().await?,
    }));
    Ok(read.await?)
}

/// The seven UTC days that end with the one that holds `last`.
pub async fn take(
    casino: &Casino,
    caller: &Caller,
    last: Timestamp,
) -> Result<Vec<Take>, ApiError> {
    admin_only(caller)?;
    let until = last.start_of_day() + DAY;
    Ok(queries!(casino.store.read, db => db.take(until - WEEK, until).await).await?)
}

pub async fn find(casino: &Casino, caller: &Caller, part: &str) -> Result<Vec<Member>, ApiError> {
    admin_only(caller)?;
    let part: String = sought(part);
    Ok(queries!(casino.store.read, db => db.find_members(&part).await).await?)
}

pub struct Dossier {
    pub member: Member,
    pub wallet: Chips,
    pub in_game: Chips,
    pub plays: Vec<PlayRow>,
    pub acts: Vec<ActRow>,
}

pub async fn dossier(
    casino: &Casino,
    caller: &Caller,
    PlayerRef(player): PlayerRef,
    skip: u32,
) -> Result<Dossier, ApiError> {
    admin_only(caller)?;
    let player = PlayerId(player);
    let read = queries!(casino.store.snapshot, db => Ok(Dossier {
        member: member(&mut db, player).await?,
        wallet: db.balance(LedgerAccount::Wallet(player)).await?,
        in_game: db.chips_in_game(player).await?,
        plays: db.plays_of(player, skip).await?,
        acts: db.acts(Some(player), i64::MAX).await?,
    }));
    Ok(read.await?)
}

/// A table, with a page of the chat that is heard there.
pub async fn table_talk(
    casino: &Casino,
    caller: &Caller,
    id: TableId,
    search: ChatSearch,
) -> Result<(TableLine, Vec<Said>), ApiError> {
    admin_only(caller)?;
    let search = ChatSearch { words: sought(&search.words), ..search };
    let read = queries!(casino.store.snapshot, db => {
        let table = db.table_line(id).await?.ok_or(ApiError::from(NoSuchTable))?;
        let said = db.find_chat(Talk::at(id, table.funding), &search).await?;
        Ok((table, said))
    });
    Ok(read.await?)
}

pub async fn acts(casino: &Casino, caller: &Caller, before: i64) -> Result<Vec<ActRow>, ApiError> {
    admin_only(caller)?;
    Ok(queries!(casino.store.read, db => db.acts(None, before).await).await?)
}
