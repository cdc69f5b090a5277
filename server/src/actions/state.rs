//! A player's own state: their wallet, and the table that they are at.

use pete_shared::{
    chips::Chips,
    ids::TableId,
    protocol::{ApiError, Bank, ErrorCode, Frame, PlayerState},
};

use super::{Done, watching::onlooker};
use crate::{
    auth::Caller,
    bank::{LedgerAccount, house},
    casino::Casino,
    store::queries,
};

/// `after` is the command being answered, if any. Its step's events come with the state.
pub async fn state(
    casino: &Casino,
    caller: &Caller,
    after: Option<&Done>,
) -> Result<PlayerState, ApiError> {
    let who = onlooker(Some(caller), true);
    let step = match after {
        Some(Done::Step(step)) => Some(step),
        _ => None,
    };
    let events = step.map(|step| step.events_for(who)).unwrap_or_default();
    // The player can leave between reading their seat and looking at its table.
    for _ in 0..3 {
        let (wallet, at) = wallet(casino, caller).await?;
        let Some(at) = at else { return Ok(PlayerState { events, ..wallet }) };
        let stepped = step.filter(|step| step.id == at).map(|step| step.view_for(who));
        let Frame { game, table, view, .. } =
            match stepped.filter(|frame| frame.table.you.is_some()) {
                Some(frame) => frame,
                None => match casino.tables.look(at).await {
                    Err(error) if error.code == ErrorCode::NotFound => continue,
                    look => look?.snapshot.view_for(who),
                },
            };
        if table.you.is_some() {
            return Ok(PlayerState {
                game: Some(game),
                table: Some(table),
                view,
                events,
                ..wallet
            });
        }
    }
    Err(ErrorCode::Unavailable.because("Your seat keeps changing. Try again."))
}

async fn wallet(
    casino: &Casino,
    caller: &Caller,
) -> Result<(PlayerState, Option<TableId>), ApiError> {
    let (player, bank, now) = (caller.id(), casino.settings.bank, casino.world.now());
    let read = queries!(casino.store.snapshot, db => {
        let chips = db.balance(LedgerAccount::Wallet(player)).await?;
        let seat = db.seat_of(player).await?;
        let in_all = chips + seat.map_or(Chips::ZERO, |seat| seat.checkpoint);
        let refill = match bank {
            Bank::House => house::refill_due(&mut db, player, in_all, now).await?,
            Bank::Gogobee => Chips::ZERO,
        };
        Ok((PlayerState { chips, refill, ..PlayerState::default() }, seat.map(|seat| seat.table_id)))
    });
    Ok(read.await?)
}
