//! Takes a command to its table, or to the night or tournament that answers for that table.

use std::time::Duration;

use pete_shared::{
    fair::ClientSeed,
    ids::TableRef,
    protocol::{ApiError, Changes, ErrorCode, Move, MoveRequest, SitRequest, TableMove},
    text::TABLE_NAME,
};

use super::{Casino, Done, nights, tournaments, watching::own_table};
use crate::{
    auth::Caller,
    model::{Funding, PlayerId},
    store::{Receipt, queries},
    tables::{Obeyed, Opening, Order},
};

pub(super) async fn make_move(
    casino: &Casino,
    caller: &Caller,
    MoveRequest { game, table, decision, play }: MoveRequest,
    next_seed: Option<ClientSeed>,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let names_table = table.is_some();
    let order = |play: Move, next_seed: Option<ClientSeed>| Order::Move {
        game,
        decision,
        play,
        names_table,
        next_seed,
    };
    if let Some(seed) = &next_seed {
        seed.check()?;
        // At a night, a top-up is no step of its table's.
        if matches!(play, Move::Table(TableMove::Topup { .. })) {
            return Err(ErrorCode::Invalid.because("A top-up carries no seed. Send it by itself."));
        }
    }
    if play != Move::Table(TableMove::Deal) {
        return order_table(casino, caller, table, order(play, next_seed), receipt).await;
    }
    let deal = || {
        let order = order(play.clone(), next_seed.clone());
        Box::pin(order_table(casino, caller, table.clone(), order, receipt.clone()))
    };
    match deal().await {
        // A tournament's table may be holding only because its director has yet to hear it.
        Err(refusal) if tournaments::is_awaiting_director(&refusal) => {
            Box::pin(tournaments::catch_up_for(casino, caller)).await?;
            deal().await
        }
        outcome => outcome,
    }
}

pub(super) async fn tell_of_ban(
    casino: &Casino,
    admin: &Caller,
    player: PlayerId,
    banned: bool,
) -> Result<(), ApiError> {
    let seat = queries!(casino.store.read, db => db.seat_of(player).await).await?;
    if let Some(seat) = seat {
        casino.tables.order(seat.table_id, admin, Order::Ban { player, banned }, None).await?;
    }
    Ok(())
}

/// With no table named, it is the caller's own.
pub(super) async fn order_table(
    casino: &Casino,
    caller: &Caller,
    table: Option<TableRef>,
    order: Order,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let table = match table {
        Some(named) => named.id()?,
        None => own_table(casino, caller).await?,
    };
    if nights::may_concern_night(&order) {
        match casino.tables.funding(table).await? {
            Some(Funding::Night(_)) => {
                if let Some(asked) =
                    Box::pin(nights::passed_on(casino, caller, table, &order)).await?
                {
                    return Box::pin(nights::ask(casino, caller, asked, receipt)).await;
                }
            }
            Some(Funding::Tournament(id)) => {
                if let Some(ask) = tournaments::passed_on(&order) {
                    return Box::pin(tournaments::ask(casino, caller, (id.into(), ask), receipt))
                        .await;
                }
            }
            Some(Funding::Wallet) | None => {}
        }
    }
    Ok(match casino.tables.order(table, caller, order, receipt).await? {
        Obeyed::Now(step) => Done::Step(step),
        Obeyed::Before => {
            casino.node.notifier.notify(caller.id());
            Done::Repeat
        }
    })
}

pub(super) fn opening(
    casino: &Casino,
    caller: &Caller,
    request: SitRequest,
) -> Result<Opening, ApiError> {
    let SitRequest { buyin, private, auto_deal, turn_seconds, time_bank_seconds, .. } = request;
    Changes { turn_seconds, time_bank_seconds, ..Changes::default() }.check_clocks()?;
    let span = |seconds: u32| Duration::from_secs(seconds.into());
    let funding = Funding::Wallet;
    let (engine, level) = request.open(funding.rake(casino.settings.rake), casino.world.seed())?;
    let name = request.name.filter(|name| !name.trim().is_empty());
    Ok(Opening {
        engine,
        funding,
        name: name.map(|name| TABLE_NAME.clean(&name)).transpose()?,
        private: private.unwrap_or(false),
        auto_deal: auto_deal.unwrap_or(true),
        level,
        turn: turn_seconds.map_or(casino.settings.turn, span),
        time_bank: span(time_bank_seconds.unwrap_or(0)),
        host_name: caller.player.name.clone(),
        buy_in: buyin,
    })
}
