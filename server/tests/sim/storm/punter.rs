//! A random player on a bad line.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use futures::future::join_all;
use pete_server::{
    actions::{Done, perform},
    auth::Caller,
    tables::Onlooker,
};
use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::Game,
    ids::{CommandId, Seat, TableId, Version},
    protocol::{
        Action, AnyGame, ApiError, Changes, Command, HostOrder, HostRequest, Move, MoveRequest,
        PlayerState, SitRequest, TableInfo, TableMove,
    },
    round::RoundKind,
    seed::GameRng,
};
use rand::{Rng, seq::IndexedRandom};
use tokio::time::{Instant, sleep, timeout};

use super::{evening::Evening, games, journal::Answered, rounds, screen::Screen};

pub async fn play(evening: Arc<Evening>, screen: Arc<Screen>) {
    let (mut rng, caller) = (evening.rng(), screen.caller.clone().unwrap());
    let (mut delayed, overlap) = (Vec::new(), Arc::new(Overlap::default()));
    while Instant::now() < evening.closes_at {
        timeout(Duration::from_secs(3), screen.changed.notified()).await.ok();
        sleep(Duration::from_millis(rng.random_range(0..900))).await;
        if rng.random_bool(0.012) {
            evening.journal.lock().count("vanishings");
            sleep(
                Duration::from_secs(rng.random_range(9..70))
                    .min(evening.closes_at - Instant::now()),
            )
            .await;
            continue;
        }
        let state = screen.state.lock().clone();
        let Some(action) = choose(&evening, &state, &mut rng) else { continue };
        if rng.random_bool(0.08) {
            let (evening, caller, overlap) = (evening.clone(), caller.clone(), overlap.clone());
            let delay = Duration::from_millis(rng.random_range(500..8000));
            delayed.push(tokio::spawn(async move {
                sleep(delay).await;
                overlap.send(&evening, &caller, action).await;
            }));
        } else {
            overlap.send(&evening, &caller, action).await;
        }
    }
    join_all(delayed).await.into_iter().for_each(Result::unwrap);
}

/// A table promises to remember a player's last three moves that name their decision, so a player
/// keeps a fourth back while an earlier one is still unanswered.
#[derive(Default)]
struct Overlap {
    unanswered: AtomicU32,
    sent: AtomicU32,
}

impl Overlap {
    async fn send(&self, evening: &Evening, caller: &Caller, action: Action) {
        let (Action::Move(MoveRequest { decision: Some(_), .. })
        | Action::SeedAndMove { request: MoveRequest { decision: Some(_), .. }, .. }) = action
        else {
            return send(evening, caller, action, evening.rng()).await;
        };
        if self.sent.fetch_add(1, Relaxed) < 3 {
            self.unanswered.fetch_add(1, Relaxed);
            send(evening, caller, action, evening.rng()).await;
            if self.unanswered.fetch_sub(1, Relaxed) == 1 {
                self.sent.store(0, Relaxed);
            }
        }
    }
}

/// Sends one command under one id, sometimes as racing copies, until each copy has an answer.
pub async fn send(evening: &Evening, caller: &Caller, action: Action, mut rng: GameRng) {
    let command = Command { id: Some(CommandId(rng.random::<u64>().to_string())), action };
    let copies = (0..*[1, 1, 1, 1, 1, 1, 2, 3].choose(&mut rng).unwrap()).map(|copy| {
        let lag = Duration::from_millis(copy * *[0, 2, 700].choose(&mut rng).unwrap());
        deliver(evening, caller, &command, lag)
    });
    let outcomes = join_all(copies).await;
    let answered = Answered { player: caller.id(), action: command.action, outcomes };
    evening.journal.lock().commands.push(answered);
}

async fn deliver(
    evening: &Evening,
    caller: &Caller,
    command: &Command,
    lag: Duration,
) -> Result<Option<(TableId, Version)>, ApiError> {
    let mut rng = evening.rng();
    sleep(lag).await;
    for _ in 0..200 {
        let process = evening.any_process(&mut rng);
        match process.unless_dead(perform(&process.casino, caller, command.clone())).await {
            Some(Ok(Done::Step(step))) => {
                let who = Onlooker { player: Some(caller.id()), ..Onlooker::default() };
                evening.journal.lock().frames.push((who.player, step.step_for(who)));
                return Ok(Some((step.id, step.version)));
            }
            Some(Ok(_)) => return Ok(None),
            Some(Err(refusal)) if !refusal.code.is_temporary() => return Err(refusal),
            _ => evening.journal.lock().count("resends"),
        }
        sleep(Duration::from_millis(rng.random_range(20..600))).await;
    }
    panic!("{command:?} was never answered");
}

fn choose(evening: &Evening, state: &PlayerState, rng: &mut GameRng) -> Option<Action> {
    match (state.game.and_then(AnyGame::table), &state.table) {
        (Some(game), Some(table)) if !rng.random_bool(0.01) => at_table(game, table, state, rng),
        _ if state.chips < Chips::new(1000) && rng.random_bool(0.3) => Some(Action::Refill),
        _ if state.game.is_some() && state.table.is_none() && rng.random_bool(0.9) => {
            rounds::play(state.round.as_ref()?, rng)
        }
        _ if rng.random_bool(evening.round_share) => {
            Some(rounds::start(*RoundKind::ALL.choose(rng)?, rng))
        }
        _ => Some(Action::Sit(sit(evening, rng))),
    }
}

fn sit(evening: &Evening, rng: &mut GameRng) -> SitRequest {
    let joining = evening.live_tables().choose(rng).cloned().filter(|_| rng.random_bool(0.85));
    let game = joining.as_ref().map_or(*evening.games.choose(rng).unwrap(), |(game, _)| *game);
    let offer = game.offer();
    let stored = joining.as_ref().map(|(_, id)| {
        evening.rig.disk.sql::<(String,)>(&format!("SELECT tier FROM tables WHERE id = '{}'", id.0))
    });
    let tier = stored.and_then(|tier| offer.tier(&tier[0].0)).or(offer.tiers.choose(rng)).unwrap();
    let (least, most) = (tier.buy_in.min.count(), tier.buy_in.max.count());
    let request =
        SitRequest::new(game, Chips::new(rng.random_range(least - 1..=most.min(least * 3))));
    let seats = rng.random_range(offer.min_seats..=offer.max_seats.min(6));
    match joining {
        Some((_, table)) => {
            let seat = rng.random_bool(0.3).then(|| Seat(rng.random_range(0..4)));
            SitRequest { table: Some(table), seat, ..request }
        }
        None => SitRequest {
            tier: Some(tier.key.to_owned()),
            seats: Some(seats),
            bots: Some(rng.random_range(0..=offer.max_bots.min(seats - 1))),
            auto_deal: Some(rng.random_bool(0.8)),
            rules: games::rules(game, rng),
            ..request
        },
    }
}

fn at_table(
    game: Game,
    table: &TableInfo,
    state: &PlayerState,
    rng: &mut GameRng,
) -> Option<Action> {
    let you = table.you?;
    let in_turn = state.view.clone().and_then(|view| games::choose(&view.table()?, rng));
    let play = match (in_turn, rng.random_range(0..100)) {
        (Some(play), 0..92) => play,
        (_, 0..50) if you.away => Move::Table(TableMove::Back),
        (_, 0..15) if you.leaving => Move::Table(TableMove::Stay),
        (_, 85..88) => Move::Table(TableMove::Deal),
        (_, 88..92) => {
            Move::Table(TableMove::Topup { amount: Chips::new(rng.random_range(0..300)) })
        }
        (_, 92) => Move::Table(TableMove::Away),
        (_, 93) => Move::Table(TableMove::FoldAndLeave),
        (_, 94) => return Some(Action::Leave { table: table.id.into() }),
        (_, 95) => return Some(Action::GetUp { game }),
        (_, 96) => return Some(Action::Close { table: table.id.into() }),
        (_, 97 | 98) => return Some(Action::Say { game, body: "gg".to_owned() }),
        (_, 70..85 | 99) if table.host == Some(you.seat) && rng.random_bool(0.4) => {
            let order = host_order(game, table, rng);
            return Some(Action::Host(HostRequest { table: table.id.into(), order }));
        }
        (_, 66..70) => {
            let client_seed = ClientSeed(rng.random::<u32>().to_string());
            return Some(Action::Seed { table: table.id.into(), client_seed });
        }
        _ => return None,
    };
    let named = rng.random_bool(0.8);
    let (table, decision) = (named.then(|| table.id.into()), named.then_some(table.decision));
    let request = MoveRequest { game, table, decision, play };
    Some(if rng.random_bool(0.2) {
        Action::SeedAndMove { next_seed: ClientSeed(rng.random::<u32>().to_string()), request }
    } else {
        Action::Move(request)
    })
}

fn host_order(game: Game, table: &TableInfo, rng: &mut GameRng) -> HostOrder {
    let seat = Seat(rng.random_range(0..4));
    match rng.random_range(0..10) {
        _ if table.paused => HostOrder::Resume,
        0 => HostOrder::Pause,
        1 => HostOrder::Remove { seat, bar: None },
        2 => HostOrder::HandOver { seat },
        3 => HostOrder::Mute { seat: Some(seat) },
        4 => HostOrder::Bomb,
        _ => HostOrder::Change(Changes {
            tier: ["micro", "low", "3/6"].get(rng.random_range(0..9)).map(|&tier| tier.into()),
            seats: rng.random_bool(0.5).then(|| rng.random_range(2..7)),
            bots: rng.random_bool(0.5).then(|| rng.random_range(0..3)),
            time_bank_seconds: rng.random_bool(0.3).then_some(5),
            rules: games::rules(game, rng),
            ..Changes::default()
        }),
    }
}
