//! A player's own state: their wallet, and the game that they are in.

use std::time::Duration;

use pete_shared::{
    fair::Commitment,
    ids::TableId,
    protocol::{
        AnyGame, AnyView, ApiError, Bank, ErrorCode, Frame, OwnEntry, PlayerState, RoundInfo,
    },
};

use super::{Casino, Done, cage, tournaments, watching::own_table};
use crate::{
    auth::Caller,
    bank::{cap, house},
    model::LedgerAccount,
    rounds::Round,
    store::queries,
    tables::Onlooker,
};

const CHANGES_TOLD: u32 = 5;
const CHANGES_TOLD_FOR: Duration = Duration::from_hours(7 * 24);
const ENDED_TOURNAMENTS_TOLD_FOR: Duration = Duration::from_mins(10);

/// `after` is the command being answered, if any. Its step's events come with the state, and so do
/// those of the bots' moves that follow it, which are waited for.
pub async fn state(
    casino: &Casino,
    caller: &Caller,
    after: Option<&Done>,
) -> Result<PlayerState, ApiError> {
    let who = Onlooker::of(Some(caller), true);
    let steps = match after {
        Some(Done::Step(step)) => step.and_bots_moves().await,
        _ => Vec::new(),
    };
    let (step, events) =
        (steps.last(), steps.iter().flat_map(|step| step.events_for(who)).collect());
    // The player can leave between reading their seat and looking at its table.
    for _ in 0..3 {
        let (wallet, at) = wallet(casino, caller).await?;
        // Or a tournament can seat or move them, between reading their seat and their entry.
        let is_elsewhere = |entry: &OwnEntry| entry.table.is_some() && entry.table != at;
        if wallet.tournaments.iter().any(is_elsewhere) && own_table(casino, caller).await.ok() != at
        {
            continue;
        }
        let Some(at) = at else {
            // The answer that ends a round still shows it.
            let shown =
                |round: &&RoundInfo| round.payout.is_none() || matches!(after, Some(Done::Round));
            let view = wallet.round.as_ref().filter(shown).map(|round| round.view.clone());
            let game = view.as_ref().map(|view| AnyGame::Round(view.game()));
            return Ok(PlayerState { game, view: view.map(AnyView::Round), events, ..wallet });
        };
        let who = who.with_wallet_of(&wallet);
        let stepped = step.filter(|step| step.id == at).map(|step| step.view_for(who));
        let Frame { game, table, view, .. } = match stepped
            .filter(|frame| frame.table.you.is_some())
        {
            Some(frame) => frame,
            None => match casino.tables.look(at, who).await {
                Err(ApiError { code: ErrorCode::NotFound | ErrorCode::Forbidden, .. }) => continue,
                look => look?.snapshot.view_for(who),
            },
        };
        if table.you.is_some() {
            return Ok(PlayerState {
                game: Some(AnyGame::Table(game)),
                table: Some(table),
                view: view.map(AnyView::Table),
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
        let round = db.round(player).await?.and_then(|stored| Some(Round::load(&stored).ok()?.info()));
        let next_commitment = Some(Commitment::to(db.next_seed(player).await?));
        let daily_limit = cap::standing(&mut db, casino.settings.daily_house_win, player, now).await?;
        let mut state = PlayerState {
            chips,
            round,
            next_commitment,
            capped: daily_limit.and_then(cap::refusal).map(|refusal| refusal.error),
            daily_limit,
            banned: caller.banned,
            changes: db.recent_changes(player, now - CHANGES_TOLD_FOR, CHANGES_TOLD).await?,
            ..Default::default()
        };
        match bank {
            Bank::House => {
                let allowance = house::allowance(&mut db, player, now).await?;
                if !caller.banned {
                    state.refill = house::shortfall(&mut db, player, chips).await?.min(allowance.left);
                }
                state.allowance = Some(allowance);
            }
            Bank::Gogobee => {
                let (pending, cage) = cage::standing(&mut db, caller, now).await?;
                (state.pending, state.cage) = (pending, Some(cage));
            }
        }
        let entered = db.tournaments_entered(player, now - ENDED_TOURNAMENTS_TOLD_FOR).await?;
        Ok((state, seat.map(|seat| seat.table_id), entered))
    });
    let (mut state, table, entered) = read.await?;
    if !entered.is_empty() {
        let in_round = state.round.as_ref().is_some_and(|round| round.payout.is_none());
        let who = Onlooker::of(Some(caller), in_round || table.is_some()).with_wallet_of(&state);
        state.tournaments = Box::pin(tournaments::entries(casino, entered, (who, table))).await?;
    }
    Ok((state, table))
}
