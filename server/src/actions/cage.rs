//! The cage: players ask, gogobee claims and answers, and admins decide what it never answered.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    euros::Euros,
    protocol::{
        ApiError, Bank, Cage, CageRequests, ChangeCause, Contradiction, ErrorCode, EscrowKind,
        Funds, Guid, Net, Unanswered,
    },
    time::Timestamp,
};

use super::{Casino, admin, admin_only};
use crate::{
    adventure::board,
    auth::Caller,
    bank::{
        escrow::{BUYIN_LAPSES, Change, Verdict},
        trade::Position,
    },
    model::{LedgerAccount, Player, PlayerId},
    store::{Act, ActKind, Cause, Db, Escrow, Poll, Receipt, StoreError, queries},
};

const PAGE: u8 = 50;
const ROUNDS_EVERY: Duration = Duration::from_secs(1);

/// What the last sweep found.
#[derive(Default)]
pub struct CageWatch {
    due: Timestamp,
    unattended: bool,
}

fn customer(casino: &Casino, player: &Player) -> Result<(PlayerId, String), ApiError> {
    match (casino.settings.bank, player.localpart(), &casino.settings.matrix_server) {
        (Bank::Gogobee, Some(name), Some(server)) => Ok((player.id, format!("@{name}:{server}"))),
        _ => Err(ErrorCode::Forbidden.because("Chips here cannot be traded for euros.")),
    }
}

fn no_such_request() -> ApiError {
    ErrorCode::NotFound.because("There is no such request at the cage.")
}

pub(super) async fn request(
    casino: &Casino,
    caller: &Caller,
    kind: EscrowKind,
    amount: Chips,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    let (who, guid) = (customer(casino, &caller.player)?, Guid::random(casino.world.seed()));
    let asked = casino.node.write_for(caller.id(), Cause::Command(receipt), move |mut db, now| {
        Box::pin(async move { Escrow::request(&mut db, guid, who, kind, amount, now).await })
    });
    Ok(asked.await?)
}

/// With an `owner`, anyone else's request does not exist.
async fn change(
    casino: &Casino,
    guid: &Guid,
    owner: Option<PlayerId>,
    cause: Cause,
    change: Change,
) -> Result<Escrow, StoreError> {
    let found = queries!(casino.store.read, db => db.escrow(guid).await).await?;
    let player = found.map(|row| row.player_id).filter(|id| owner.is_none_or(|own| own == *id));
    let changed =
        casino.node.write_for(player.ok_or_else(no_such_request)?, cause, |mut db, now| {
            Box::pin(async move {
                let row = db.escrow(guid).await?.ok_or_else(no_such_request)?;
                if let Change::Decide(Verdict { admin: Some(admin), ok, .. }) = change {
                    let kind = if ok { ActKind::EurosMoved } else { ActKind::EurosNotMoved };
                    let act = Act {
                        player: Some(row.player_id),
                        amount: Some(row.amount),
                        note: Some(guid.to_string()),
                        ..Act::new(admin, kind)
                    };
                    db.record_act(&act, now).await?;
                }
                row.change(&mut db, change, now).await
            })
        });
    changed.await
}

pub(super) async fn cancel(
    casino: &Casino,
    caller: &Caller,
    guid: &Guid,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    change(casino, guid, Some(caller.id()), Cause::Command(receipt), Change::Cancel).await?;
    Ok(())
}

pub(super) async fn decide_by_hand(
    casino: &Casino,
    caller: &Caller,
    guid: &Guid,
    ok: bool,
    receipt: Option<Receipt>,
) -> Result<(), ApiError> {
    admin_only(caller)?;
    let verdict = Verdict { ok, admin: Some(caller.id()), ..Verdict::default() };
    change(casino, guid, None, Cause::Command(receipt), Change::Decide(verdict)).await?;
    Ok(())
}

/// Oldest first claim first.
pub async fn unanswered(casino: &Casino, caller: &Caller) -> Result<Vec<Unanswered>, ApiError> {
    admin_only(caller)?;
    Ok(queries!(casino.store.read, db => db.unanswered_escrow().await).await?)
}

pub async fn contradictions(
    casino: &Casino,
    caller: &Caller,
) -> Result<Vec<Contradiction>, ApiError> {
    admin_only(caller)?;
    Ok(queries!(casino.store.read, db => db.contradictions().await).await?)
}

pub async fn requests(
    casino: &Casino,
    caller: &Caller,
    before: Option<Guid>,
) -> Result<CageRequests, ApiError> {
    let rows =
        queries!(casino.store.read, db => db.escrow_before(caller.id(), before, PAGE + 1).await);
    let mut requests: Vec<_> = rows.await?.into_iter().map(Escrow::shown).collect();
    let has_more = requests.len() > PAGE.into();
    requests.truncate(PAGE.into());
    let older = requests.last().filter(|_| has_more).map(|last| last.guid.clone());
    Ok(CageRequests { requests, older })
}

/// A verdict since the last push knows better than the push does.
pub async fn funds(casino: &Casino, caller: &Caller) -> Result<Funds, ApiError> {
    let pushed = board::balance(&casino.adventure, caller).await?;
    let since = pushed.map(|(_, at)| at).unwrap_or_default();
    let (answered, open) = queries!(casino.store.snapshot, db => {
        Ok((db.balance_after(caller.id(), since).await?, db.pending_buyins(caller.id()).await?))
    })
    .await?;
    let less_open =
        |euro: Euros| Euros { cents: euro.cents.saturating_sub(open.signed().saturating_mul(100)) };
    Ok(Funds { euro: answered.or(pushed.map(|(euro, _)| euro)).map(less_open) })
}

/// gogobee's poll.
pub async fn on_offer(casino: &Casino) -> Result<Vec<Escrow>, ApiError> {
    let (now, reoffer) = (casino.world.now(), casino.settings.escrow_reoffer);
    casino.store.note_poll(Poll::Escrow, now).await?;
    let rows = queries!(casino.store.read, db => db.escrow_on_offer(now - BUYIN_LAPSES, now - reoffer).await);
    Ok(rows.await?)
}

pub async fn claim(casino: &Casino, guid: &Guid) -> Result<Escrow, ApiError> {
    Ok(change(casino, guid, None, Cause::House, Change::Claim).await?)
}

pub async fn decide(casino: &Casino, guid: &Guid, verdict: Verdict) -> Result<Escrow, ApiError> {
    Ok(change(casino, guid, None, Cause::House, Change::Decide(verdict)).await?)
}

/// The player's pending buy-ins, and the rest of what the cage has to tell them.
pub(super) async fn standing(
    db: &mut Db<'_, '_>,
    caller: &Caller,
    now: Timestamp,
) -> Result<(Chips, Cage), StoreError> {
    let position = Position::of(db, caller.id()).await?;
    let (may_buy, buy_limit) = if caller.banned {
        (Chips::ZERO, admin::banned())
    } else {
        (position.may_buy(), position.buy_limit())
    };
    let cage = Cage {
        may_buy,
        unattended: db.is_unattended(Poll::Escrow, now).await?,
        requests: db.recent_escrow(caller.id()).await?.into_iter().map(Escrow::shown).collect(),
        buy_limit: buy_limit.error,
        no_cashout: position.no_cashout().map(|why| why.error),
    };
    Ok((position.pending, cage))
}

/// Ends lapsed buy-ins, cashes idle wallets out, and tells everyone when gogobee goes or returns.
pub(crate) async fn sweep(casino: &Casino) -> Result<(), StoreError> {
    let now = casino.world.now();
    if casino.settings.bank != Bank::Gogobee || now < casino.cage.lock().due {
        return Ok(());
    }
    let (lapsed, idle, unattended) = queries!(casino.store.read, db => {
        let lapsed = db.lapsed_buyins(now - BUYIN_LAPSES).await?;
        let idle = db.idle_wallets(now - casino.settings.idle, None).await?;
        Ok((lapsed, idle, db.is_unattended(Poll::Escrow, now).await?))
    })
    .await?;
    let watch = CageWatch { due: now + ROUNDS_EVERY, unattended };
    if std::mem::replace(&mut *casino.cage.lock(), watch).unattended != unattended {
        casino.node.notifier.notify_everyone();
    }
    for guid in lapsed {
        change(casino, &guid, None, Cause::House, Change::Age).await?;
    }
    for player in idle {
        cash_out_idle(casino, &player).await?;
    }
    Ok(())
}

async fn cash_out_idle(casino: &Casino, player: &Player) -> Result<(), StoreError> {
    let (id, who) = (player.id, customer(casino, player)?);
    let cashed = casino.node.write_for(id, Cause::House, move |mut db, now| {
        Box::pin(async move {
            // They may have come back, or another process may have got here first.
            if db.idle_wallets(now - casino.settings.idle, Some(id)).await?.is_empty() {
                return Ok(());
            }
            let all = db.balance(LedgerAccount::Wallet(id)).await?;
            let guid = Guid::random(casino.world.seed());
            Escrow::request(&mut db, guid, who, EscrowKind::Cashout, all, now).await?;
            db.record_change(id, Net(-all.signed()), ChangeCause::IdleCashout, None, now).await
        })
    });
    cashed.await
}
