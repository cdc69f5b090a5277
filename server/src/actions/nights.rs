//! Reading and commanding nights, and the commands of a table that its night answers for.

use std::sync::Arc;

use pete_shared::{
    ids::{ChatId, CommandId, NightId, NightRef, NoSuchNight, Seat, TableId, TableRef},
    protocol::{
        ApiError, ChatLine, ErrorCode, HostOrder, Move, NightChanges, NightOrder, NightPlan,
        NightSeatRequest, NightView, Nights, PlayerRef, TableMove,
    },
};

use super::{Casino, Done};
use crate::{
    auth::{Caller, Place, admit, shut_out},
    nights::{Ask, Asker, Facts},
    store::{Receipt, Whose, queries},
    tables::{Onlooker, Order, Snapshot},
};

async fn facts(
    casino: &Casino,
    caller: Option<&Caller>,
    id: NightId,
) -> Result<(Arc<Facts>, Asker), ApiError> {
    let (player, banned) = (caller.map(Caller::id), caller.is_some_and(|caller| caller.banned));
    let read = queries!(casino.store.snapshot, db => {
        admit(&mut db, player, Place::Night(id)).await?;
        let in_game = match player {
            Some(player) => db.is_in_game(player).await?,
            None => false,
        };
        Ok((Facts::read(&mut db, id, None).await?, Asker { player, banned, in_game }))
    });
    let (facts, who) = read.await?;
    Ok((facts.ok_or(NoSuchNight)?, who))
}

pub async fn view(
    casino: &Casino,
    caller: Option<&Caller>,
    id: NightId,
) -> Result<NightView, ApiError> {
    let (facts, who) = facts(casino, caller, id).await?;
    Ok(facts.view_for(who))
}

/// The last 50 lines, oldest first.
pub async fn chat(
    casino: &Casino,
    caller: Option<&Caller>,
    id: NightId,
) -> Result<Vec<ChatLine>, ApiError> {
    let (facts, who) = facts(casino, caller, id).await?;
    Ok(facts.chat_for(who.player, ChatId::default()))
}

/// The caller's own nights, and the coming ones of their clubs.
pub async fn list(
    casino: &Casino,
    caller: &Caller,
    before: Option<NightId>,
) -> Result<Nights, ApiError> {
    let player = caller.id();
    let read = queries!(casino.store.snapshot, db => {
        let Nights { nights: all, older } = db.list_nights(Whose::Player(player), before).await?;
        let mut nights = Vec::new();
        for night in all {
            let place = Place::Night(night.id);
            if night.club_name.is_none() || shut_out(&mut db, Some(player), place).await?.is_none() {
                nights.push(night);
            }
        }
        Ok(Nights { nights, older })
    });
    Ok(read.await?)
}

pub(super) async fn plan(
    casino: &Casino,
    caller: &Caller,
    plan: NightPlan,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    Ok(Done::Planned(casino.nights.plan(&caller.player, plan, receipt).await?))
}

/// What a repeat of `plan_night` is answered with.
pub(super) async fn planned_by(
    casino: &Casino,
    caller: &Caller,
    command: &CommandId,
) -> Result<Done, ApiError> {
    let read = queries!(casino.store.read, db => db.night_planned_by(caller.id(), command).await);
    Ok(read.await?.map_or(Done::Repeat, Done::Planned))
}

pub(super) async fn ask(
    casino: &Casino,
    caller: &Caller,
    (night, ask): (NightRef, Ask),
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    casino.nights.update(night.id()?, Some((caller.id(), ask)), receipt).await?;
    Ok(Done::Night)
}

pub(super) fn sitting(request: NightSeatRequest) -> Result<(NightRef, Ask), ApiError> {
    let NightSeatRequest { night, buyin, table, seat } = request;
    let table = table.as_ref().map(TableRef::id).transpose()?;
    Ok((night, Ask::Sit { buy_in: buyin, table, seat }))
}

/// Whether an order could be for the table's night or tournament to answer, if it has one.
pub(super) fn may_concern_night(order: &Order) -> bool {
    matches!(
        order,
        Order::Join { .. }
            | Order::Say { .. }
            | Order::Host(_)
            | Order::Move { play: Move::Table(TableMove::Topup { .. }), .. }
    )
}

/// What an order to a night's table asks of the night, if anything.
pub(super) async fn passed_on(
    casino: &Casino,
    caller: &Caller,
    table: TableId,
    order: &Order,
) -> Result<Option<(NightRef, Ask)>, ApiError> {
    let table = casino.tables.look(table, Onlooker::of(Some(caller), false)).await?.snapshot;
    let ask = match *order {
        // The table itself says which game it plays.
        _ if order.game().is_some_and(|named| named != table.game()) => return Ok(None),
        Order::Join { seat, buy_in, .. } => {
            Ask::Sit { buy_in: Some(buy_in), table: Some(table.id), seat }
        }
        Order::Say { ref body, .. } => Ask::Say(body.clone()),
        Order::Host(ref order) => match for_the_night(order.clone(), &table)? {
            Some(order) => Ask::Host(order),
            None => return Ok(None),
        },
        Order::Move { play: Move::Table(TableMove::Topup { amount }), .. }
            if table.needs_approval() =>
        {
            Ask::Rebuy(amount)
        }
        _ => return Ok(None),
    };
    Ok(table.night().map(|night| (night.into(), ask)))
}

/// `None` for an order that is the table's own business.
fn for_the_night(order: HostOrder, table: &Snapshot) -> Result<Option<NightOrder>, ApiError> {
    let at = |seat: Seat| {
        let player = table.player_at(seat).map(|player| PlayerRef(player.0));
        player.ok_or_else(|| ErrorCode::Conflict.because("No person has that seat."))
    };
    Ok(Some(match order {
        HostOrder::Gentle { .. } => return Ok(None),
        HostOrder::Change(tables) => {
            NightOrder::Change(NightChanges { tables, ..Default::default() })
        }
        HostOrder::Bomb => NightOrder::Bomb { table: Some(table.id.into()) },
        HostOrder::Pause => NightOrder::Pause,
        HostOrder::Resume => NightOrder::Resume,
        HostOrder::Remove { seat, bar } => NightOrder::Remove { player: at(seat)?, bar },
        HostOrder::Mute { seat } => NightOrder::Mute { player: seat.map(at).transpose()? },
        HostOrder::Unmute { seat } => NightOrder::Unmute { player: seat.map(at).transpose()? },
        HostOrder::HandOver { seat } => NightOrder::CoHost { player: at(seat)?, host: None },
    }))
}
