//! Carries out a player's command, at most once for each id.

use std::{sync::Arc, time::Instant};

use pete_shared::{
    ids::{ClubId, NightId, TableId, TableRef, TournamentId},
    protocol::{
        Action, ApiError, Bank, ClubHostRequest, Command, ErrorCode, EscrowKind, HostRequest,
        NightHostRequest, SitRequest, TournamentHostRequest,
    },
    text::{CHAT_LINE, DISPLAY_NAME},
};

use super::{
    Casino, admin, cage, clubs, nights, profile,
    receipts::{receipt, unless_repeat},
    table_orders::{make_move, opening, order_table, tell_of_ban},
    tournaments,
};
use crate::{
    adventure::{mischief, orders, sheet_orders},
    auth::Caller,
    bank::house,
    clubs::Ask as ClubAsk,
    model::{PlayerId, ProfileChange},
    nights::Ask,
    rounds,
    store::{Cause, Receipt},
    tables::{Order, Snapshot},
    tournaments::Ask as TournamentAsk,
};

/// A command that is on disk.
pub enum Done {
    /// It made this step at a table.
    Step(Arc<Snapshot>),
    /// It changed the wallet or the account alone.
    Wallet,
    /// It began or moved the caller's round, now or the first time that it was sent.
    Round,
    /// It gave this order to gogobee.
    Order(Box<orders::Standing>),
    /// It planned this night, now or the first time that it was sent.
    Planned(NightId),
    /// It changed a night.
    Night,
    /// It founded or changed this club, now or the first time that it was sent.
    Club(ClubId),
    /// It planned or changed this tournament, now or the first time that it was sent.
    Tournament(TournamentId),
    /// It had been carried out before, and nothing happened this time.
    Repeat,
}

/// What a repeat of a command is answered with.
enum Again {
    Round,
    Planned,
    Founded,
    Club(ClubId),
    PlannedTournament,
    Tournament(TournamentId),
    Nothing,
}

impl Again {
    fn of(action: &Action) -> Self {
        match action {
            Action::Start(_) | Action::Play(_) | Action::Abandon { .. } => Self::Round,
            Action::PlanNight(_) => Self::Planned,
            Action::FoundClub(_) => Self::Founded,
            Action::JoinClub { club }
            | Action::LeaveClub { club }
            | Action::HostClub(ClubHostRequest { club, .. }) => {
                club.id().map_or(Self::Nothing, Self::Club)
            }
            Action::PlanTournament(_) => Self::PlannedTournament,
            Action::TournamentDeal { tournament, .. }
            | Action::HostTournament(TournamentHostRequest { tournament, .. }) => {
                tournament.id().map_or(Self::Nothing, Self::Tournament)
            }
            _ => Self::Nothing,
        }
    }
}

pub async fn perform(casino: &Casino, caller: &Caller, command: Command) -> Result<Done, ApiError> {
    let began = Instant::now();
    let outcome = perform_once(casino, caller, command).await;
    casino.metrics.command(outcome.as_ref().err().map(|refusal| refusal.code), began.elapsed());
    outcome
}

async fn perform_once(
    casino: &Casino,
    caller: &Caller,
    command: Command,
) -> Result<Done, ApiError> {
    casino.limits.write(caller.id())?;
    let receipt = receipt(caller, command.id, &command.action)?;
    let again = Again::of(&command.action);
    let attempted = match (admin::check_ban(caller, &command.action), command.action) {
        (Err(banned), _) => Err(banned),
        (Ok(()), Action::Move(request)) => {
            make_move(casino, caller, request, None, receipt.clone()).await
        }
        (Ok(()), Action::SeedAndMove { next_seed, request }) => {
            make_move(casino, caller, request, Some(next_seed), receipt.clone()).await
        }
        // Boxed so that a move, which is most commands, need not have room for the others.
        (Ok(()), action) => Box::pin(attempt(casino, caller, action, receipt.clone())).await,
    };
    match attempted {
        Ok(done) => Ok(done),
        Err(refusal) => {
            let id = receipt.as_ref().map(|receipt| receipt.id.clone());
            Box::pin(unless_repeat(casino, receipt, refusal)).await?;
            match (again, id) {
                (Again::Round, _) => Ok(Done::Round),
                (Again::Club(club), _) => Ok(Done::Club(club)),
                (Again::Planned, Some(id)) => nights::planned_by(casino, caller, &id).await,
                (Again::Founded, Some(id)) => clubs::founded_by(casino, caller, &id).await,
                (Again::PlannedTournament, Some(id)) => {
                    tournaments::planned_by(casino, caller, &id).await
                }
                (Again::Tournament(tournament), _) => Ok(Done::Tournament(tournament)),
                _ => Ok(Done::Repeat),
            }
        }
    }
}

async fn attempt(
    casino: &Casino,
    caller: &Caller,
    action: Action,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    if matches!(action, Action::Sit(_) | Action::SitAtNight(_)) {
        casino.check_capacity()?;
    }
    let at_cage = |served: Result<(), ApiError>| served.map(|()| Done::Wallet);
    let ordered = |order: orders::Standing| Done::Order(order.into());
    let at_night = |asked| nights::ask(casino, caller, asked, receipt.clone());
    let at_club = |asked| clubs::ask(casino, caller, asked, receipt.clone());
    let at_tournament = |asked| tournaments::ask(casino, caller, asked, receipt.clone());
    let (table, order): (Option<TableRef>, Order) = match action {
        Action::Refill => return refill(casino, caller, receipt).await,
        Action::Buyin { amount } => {
            return at_cage(
                cage::request(casino, caller, EscrowKind::Buyin, amount, receipt).await,
            );
        }
        Action::Cashout { amount } => {
            let kind = EscrowKind::Cashout;
            return at_cage(cage::request(casino, caller, kind, amount, receipt).await);
        }
        Action::CancelRequest { guid } => {
            return at_cage(cage::cancel(casino, caller, &guid, receipt).await);
        }
        Action::DecideRequest { guid, ok } => {
            return at_cage(cage::decide_by_hand(casino, caller, &guid, ok, receipt).await);
        }
        Action::Adjust { player, way, amount, reason } => {
            let adjusted = admin::adjust(casino, caller, player, (way, amount), &reason, receipt);
            return adjusted.await.map(|()| Done::Wallet);
        }
        Action::Ban { player, banned, reason } => {
            admin::ban(casino, caller, player, banned, &reason, receipt).await?;
            // The ban stands even so, and the table's clocks then do the same more slowly.
            if let Err(error) = tell_of_ban(casino, caller, PlayerId(player.0), banned).await {
                tracing::warn!(%error, "a table could not be told of a ban");
            }
            return Ok(Done::Wallet);
        }
        Action::Rename { name } => {
            let change = ProfileChange::Name(DISPLAY_NAME.clean(&name)?);
            return profile::change(casino, caller, change, receipt).await;
        }
        Action::ChooseAvatar { avatar } => {
            return profile::change(casino, caller, ProfileChange::Avatar(avatar), receipt).await;
        }
        Action::Mischief(request) => {
            return mischief::order(&casino.adventure, caller, request, receipt).await.map(ordered);
        }
        Action::EquipOrder(request) => {
            return sheet_orders::equip(&casino.adventure, caller, request, receipt)
                .await
                .map(ordered);
        }
        Action::AdventureOrder { kind } => {
            return sheet_orders::deed(&casino.adventure, caller, kind, receipt).await.map(ordered);
        }
        Action::CancelOrder { guid } => {
            return at_cage(orders::cancel(&casino.adventure, caller, &guid, receipt).await);
        }
        Action::Start(request) => {
            return rounds::start(&casino.rounds, &caller.player, request, receipt)
                .await
                .map(|()| Done::Round);
        }
        Action::Play(request) => {
            return rounds::play(&casino.rounds, caller.id(), request, receipt)
                .await
                .map(|()| Done::Round);
        }
        Action::Abandon { game } => {
            return rounds::abandon(&casino.rounds, caller.id(), game, receipt)
                .await
                .map(|()| Done::Round);
        }
        Action::PlanNight(plan) => return nights::plan(casino, caller, plan, receipt).await,
        Action::SitAtNight(request) => return at_night(nights::sitting(request)?).await,
        Action::Rsvp { night, coming } => return at_night((night, Ask::Rsvp(coming))).await,
        Action::Withdraw { night } => return at_night((night, Ask::Withdraw)).await,
        Action::ChangeTable { night, table } => {
            return at_night((night, Ask::ChangeTable(table.id()?))).await;
        }
        Action::SayAtNight { night, body } => {
            return at_night((night, Ask::Say(CHAT_LINE.clean(&body)?))).await;
        }
        Action::HostNight(NightHostRequest { night, order }) => {
            return at_night((night, Ask::Host(order))).await;
        }
        Action::FoundClub(plan) => return clubs::found(casino, caller, plan, receipt).await,
        Action::JoinClub { club } => return at_club((club, ClubAsk::Join)).await,
        Action::LeaveClub { club } => return at_club((club, ClubAsk::Leave)).await,
        Action::HostClub(ClubHostRequest { club, order }) => {
            return at_club((club, ClubAsk::Host(order))).await;
        }
        Action::PlanTournament(plan) => {
            return tournaments::plan(casino, caller, *plan, receipt).await;
        }
        Action::Register { tournament } => {
            return at_tournament((tournament, TournamentAsk::Register)).await;
        }
        Action::Unregister { tournament } => {
            return at_tournament((tournament, TournamentAsk::Unregister)).await;
        }
        Action::HostTournament(TournamentHostRequest { tournament, order }) => {
            return at_tournament((tournament, TournamentAsk::Host(order))).await;
        }
        Action::TournamentDeal { tournament, accept } => {
            return at_tournament((tournament, TournamentAsk::Deal(accept != Some(false)))).await;
        }
        Action::SayAtTournament { tournament, body } => {
            return at_tournament((tournament, TournamentAsk::Say(CHAT_LINE.clean(&body)?))).await;
        }
        Action::Sit(SitRequest { table: Some(table), game, seat, buyin, .. }) => {
            let name = caller.player.name.clone();
            (Some(table), Order::Join { game, name, seat, buy_in: buyin })
        }
        Action::Sit(request) => {
            let table = TableId::random(&mut casino.world.seed().rng());
            (Some(table.into()), Order::Open(Box::new(opening(casino, caller, request)?)))
        }
        Action::Move(request) => return make_move(casino, caller, request, None, receipt).await,
        Action::SeedAndMove { next_seed, request } => {
            return make_move(casino, caller, request, Some(next_seed), receipt).await;
        }
        Action::GetUp { game } => (None, Order::GetUp { game }),
        Action::Say { game, body } => (None, Order::Say { game, body: CHAT_LINE.clean(&body)? }),
        Action::Host(HostRequest { table, order }) => (Some(table), Order::Host(order)),
        Action::Seed { table, client_seed } => {
            client_seed.check()?;
            (Some(table), Order::Seed(client_seed))
        }
        Action::Leave { table } => (Some(table), Order::Leave),
        Action::Close { table } => (Some(table), Order::Close),
        Action::Impound { table } => (Some(table), Order::Impound),
        Action::Settle { table } => (Some(table), Order::Settle),
    };
    order_table(casino, caller, table, order, receipt).await
}

async fn refill(
    casino: &Casino,
    caller: &Caller,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    if casino.settings.bank != Bank::House {
        return Err(ErrorCode::Forbidden.because("Chips here are bought at the cage."));
    }
    let player = caller.id();
    let refilled = casino.node.write_for(player, Cause::Command(receipt), |mut db, now| {
        Box::pin(async move { house::refill(&mut db, player, now).await })
    });
    refilled.await?;
    Ok(Done::Wallet)
}
