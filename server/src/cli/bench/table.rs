//! Four people at one table. The one to act moves once all four have seen the last move.

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use futures::future::try_join_all;
use parking_lot::Mutex;
use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::{Game, GameMove, GameView, holdem},
    ids::{Seat as Chair, Version},
    protocol::{Action, Frame, Move, MoveRequest, SitRequest, TableMove},
    seed::{GameRng, Seed},
};
use rand::Rng;
use tokio::time::{sleep, timeout};
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

use super::{
    Options,
    seat::Seat,
    server::{Cookie, PATIENCE, Server},
};

pub const PEOPLE: usize = 4;
pub const BUY_IN: Chips = Chips::new(1000);

/// Checks and calls only. A deal costs the server as much as a move, and is not counted as one.
#[derive(Default)]
pub struct Tally {
    /// From the send until the last seat has its frame.
    pub latencies: Vec<Duration>,
    pub frame_bytes: u64,
}

#[derive(Default)]
pub struct Run {
    /// Each table holds a token until it has played its past hands.
    pub ready: TaskTracker,
    pub start: CancellationToken,
    pub stop: CancellationToken,
    tally: Mutex<Tally>,
}

impl Run {
    pub fn take_tally(&self) -> Tally {
        std::mem::take(&mut self.tally.lock())
    }
}

pub struct Table {
    seats: Vec<Seat>,
    /// The last step, as the seat to act saw it. Between hands, as the host did.
    latest: Box<Frame>,
    rng: GameRng,
}

pub fn view(frame: &Frame) -> anyhow::Result<&holdem::View> {
    match &frame.view {
        Some(GameView::Holdem(view)) => Ok(view),
        _ => bail!("table {} is no longer playing hold'em", frame.table.id),
    }
}

fn actor(frame: &Frame) -> anyhow::Result<usize> {
    Ok(view(frame)?.to_act.map_or(0, Chair::index))
}

impl Table {
    /// Answers with the host's cookie too.
    pub async fn open(
        server: &Server,
        number: u16,
        options: &Options,
    ) -> anyhow::Result<(Self, Cookie)> {
        let &Options { seats: chairs, seeds, .. } = options;
        let (mut seats, mut cookies) = (Vec::new(), Vec::new());
        for at in 0..PEOPLE {
            let cookie = server.new_guest(&format!("player{at}")).await?;
            let mut seat = Seat::connect(server.address_for(at), &cookie).await?;
            if seeds {
                seat.watch_for_deals().await?;
            }
            seats.push(seat);
            cookies.push(cookie);
        }
        let sit = || SitRequest::new(Game::Holdem, BUY_IN);
        let (tier, bots, auto_deal) = (Some("low".to_owned()), Some(0), Some(false));
        seats[0]
            .send(Action::Sit(SitRequest { tier, bots, auto_deal, seats: Some(chairs), ..sit() }))
            .await?;
        let (latest, _) = seats[0].frame_after(Version::default()).await?;
        let mut table = Self { seats, latest, rng: Seed::numbered(number.into()).rng() };
        for at in 1..PEOPLE {
            let (id, seat) = (Some(table.latest.table.id.into()), Some(Chair(at as u8)));
            table.seats[at].send(Action::Sit(SitRequest { table: id, seat, ..sit() })).await?;
            (table.latest, _) = table.seats[at].frame_after(table.latest.table.version).await?;
        }
        Ok((table, cookies.swap_remove(0)))
    }

    /// Gives the table back when the run stops, so that its sockets stay open.
    pub async fn play(
        mut self,
        run: Arc<Run>,
        not_ready: TaskTrackerToken,
        past_hands: u32,
        think: Duration,
    ) -> anyhow::Result<Self> {
        for _ in 0..past_hands {
            self.act(Move::Table(TableMove::Deal)).await?;
            while view(&self.latest)?.to_act.is_some() {
                self.act(Move::Game(GameMove::Holdem(holdem::Move::Fold))).await?;
            }
        }
        // Tables begin at different points of a hand, as they would be found in a real room.
        for _ in 0..self.rng.random_range(0..16) {
            self.check_or_call().await?;
        }
        drop(not_ready);
        self.listen_until(run.start.cancelled()).await?;
        let mut wait = think.mul_f64(self.rng.random());
        while !run.stop.is_cancelled() {
            if !wait.is_zero() {
                self.listen_until(sleep(wait)).await?;
            }
            let (latency, bytes) = self.check_or_call().await?;
            let mut tally = run.tally.lock();
            tally.latencies.push(latency);
            tally.frame_bytes += bytes as u64;
            wait = think.mul_f64(self.rng.random_range(0.5..1.5));
        }
        Ok(self)
    }

    /// Deals the next hand too, if that ends this one.
    async fn check_or_call(&mut self) -> anyhow::Result<(Duration, usize)> {
        self.deal_if_due().await?;
        let free = view(&self.latest)?.can_check;
        let play = if free { holdem::Move::Check } else { holdem::Move::Call };
        let began = Instant::now();
        let bytes = self.act(Move::Game(GameMove::Holdem(play))).await?;
        let latency = began.elapsed();
        self.deal_if_due().await?;
        Ok((latency, bytes))
    }

    async fn deal_if_due(&mut self) -> anyhow::Result<()> {
        if view(&self.latest)?.to_act.is_none() {
            self.act(Move::Table(TableMove::Deal)).await?;
        }
        Ok(())
    }

    /// Answers with the size of the four frames together.
    async fn act(&mut self, play: Move) -> anyhow::Result<usize> {
        let info = &self.latest.table;
        let (table, decision, seen) = (Some(info.id.into()), Some(info.decision), info.version);
        let request = MoveRequest { game: Game::Holdem, table, decision, play };
        let seat = self.seats.get_mut(actor(&self.latest)?).context("an empty chair is to act")?;
        let action = if std::mem::take(&mut seat.owes_seed) {
            let next_seed = ClientSeed(format!("{:032x}", self.rng.random::<u128>()));
            Action::SeedAndMove { next_seed, request }
        } else {
            Action::Move(request)
        };
        seat.send(action).await?;
        let seeing = async {
            let mut total = 0;
            for (at, seat) in self.seats.iter_mut().enumerate() {
                let (frame, bytes) = seat.frame_after(seen).await?;
                total += bytes;
                if actor(&frame)? == at {
                    self.latest = frame;
                }
            }
            Ok(total)
        };
        timeout(PATIENCE, seeing).await.context("a move was never answered")?
    }

    /// A socket that is not read answers no pings, and the server would hang up on it.
    async fn listen_until(&mut self, done: impl Future<Output = ()>) -> anyhow::Result<()> {
        async fn listen(seat: &mut Seat) -> anyhow::Result<Infallible> {
            loop {
                seat.receive().await?;
            }
        }
        tokio::select! {
            () = done => Ok(()),
            failed = try_join_all(self.seats.iter_mut().map(listen)) => failed.map(drop),
        }
    }
}
