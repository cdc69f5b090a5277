//! A round's chips: the stake goes to the house at the start, and the payout comes from it.

use pete_shared::{
    chips::Chips, ids::Decision, round::Payout, stored::Unreadable, time::Timestamp,
};
use serde_json::json;

use super::{Round, Rounds, games, round::unavailable};
use crate::{
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Transfer},
    store::{Db, RoundPlay, StoreError, StoredRound},
};

async fn post(
    db: &mut Db<'_, '_>,
    round: &StoredRound,
    reason: Reason,
    amount: Chips,
    now: Timestamp,
) -> Result<(), StoreError> {
    let (wallet, house) = (LedgerAccount::Wallet(round.player_id), LedgerAccount::House);
    let (debit, credit) = if reason == Reason::Payout { (house, wallet) } else { (wallet, house) };
    let key = EntryKey::Round(round.player_id, round.decision, reason);
    db.post(&key, Transfer { debit, credit, amount, reason }, now).await
}

pub(super) async fn take_stake(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    round: &Round,
    now: Timestamp,
) -> Result<(), StoreError> {
    post(db, &round.stored(player), Reason::Stake, round.engine.stake(), now).await
}

/// Stores the round, and pays it if it is over.
pub(super) async fn keep(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    round: &Round,
    now: Timestamp,
) -> Result<(), StoreError> {
    let stored = round.stored(player);
    db.save_round(&stored).await?;
    games::note(db, player, &round.engine).await?;
    let Some(payout) = round.engine.payout() else { return Ok(()) };
    let info = round.info();
    let outcome = match payout.paid.cmp(&stored.stake) {
        std::cmp::Ordering::Less => "lost",
        std::cmp::Ordering::Equal => "push",
        std::cmp::Ordering::Greater => "won",
    };
    pay(db, &stored, RoundPlay { payout, outcome, details: json!(info) }, now).await
}

async fn pay(
    db: &mut Db<'_, '_>,
    round: &StoredRound,
    play: RoundPlay,
    now: Timestamp,
) -> Result<(), StoreError> {
    let Payout { paid, rake } = play.payout;
    post(db, round, Reason::Payout, paid + rake, now).await?;
    post(db, round, Reason::Rake, rake, now).await?;
    db.release_seat(round.player_id).await?;
    db.record_round(round, &play, now).await
}

/// Does whatever is due to a round, and answers its decision afterwards.
pub(super) async fn catch_up(
    db: &mut Db<'_, '_>,
    rounds: &Rounds,
    stored: &StoredRound,
    now: Timestamp,
) -> Result<Decision, StoreError> {
    if stored.wake_at.is_none_or(|due| due > now) {
        return Ok(stored.decision);
    }
    let decision = stored.decision.next();
    match Round::load(stored) {
        Ok(mut round) => {
            round.run_clock(now);
            if round.engine.payout().is_none() && round.idle_at <= now {
                round.engine.idle_out();
                round.idle_at = now + rounds.idle;
            }
            round.decision = decision;
            keep(db, stored.player_id, &round, now).await?;
        }
        Err(Unreadable::Newer) => return Err(unavailable(Unreadable::Newer)),
        Err(why) => {
            tracing::error!(player = %stored.player_id, %why, "returning the stake of a round");
            let void =
                StoredRound { decision, wake_at: None, state: stored.state.clone(), ..*stored };
            db.save_round(&void).await?;
            let play = RoundPlay {
                payout: Payout::unraked(void.stake),
                outcome: "void",
                details: json!({}),
            };
            pay(db, &void, play, now).await?;
        }
    }
    Ok(decision)
}
