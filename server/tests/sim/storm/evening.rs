//! One evening, from the first arrival until every table has ended.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use futures::future::join_all;
use parking_lot::Mutex;
use pete_server::{auth::Caller, plumbing::World, tables::GRACE};
use pete_shared::{codec, games::Game, ids::TableRef, protocol::Action, seed::GameRng};
use rand::{Rng, seq::IndexedRandom};
use tokio::{
    task::JoinHandle,
    time::{Instant, sleep, timeout_at},
};

use super::{Tally, checks, journal::Journal, punter, screen};
use crate::rig::{Process, Rig};

pub const SETTINGS: &str = "turn_seconds = 8\nidle_seconds = 45";
const LENGTH: Duration = Duration::from_secs(100);
/// After the last command: a restart's grace, the idle time, and a few sweeps.
pub const LAST_ORDERS: Duration = Duration::from_secs(GRACE.as_secs() + 45 + 5);

pub struct Evening {
    pub rig: Rig,
    pub journal: Mutex<Journal>,
    /// What is played tonight.
    pub games: Vec<Game>,
    /// How often someone who is in no game starts a round rather than sits.
    pub round_share: f64,
    pub closes_at: Instant,
    processes: Mutex<Vec<Process>>,
}

impl Evening {
    pub fn rng(&self) -> GameRng {
        self.rig.world.seed().rng()
    }

    /// One of the processes, which may have just died.
    pub fn any_process(&self, rng: &mut GameRng) -> Process {
        self.processes.lock().choose(rng).unwrap().clone()
    }

    pub fn live_tables(&self) -> Vec<(Game, TableRef)> {
        let rows = self
            .rig
            .disk
            .sql::<(String, String)>("SELECT game, id FROM tables WHERE wake_at > 0 ORDER BY id");
        rows.into_iter().map(|(game, id)| (Game::from_key(&game).unwrap(), TableRef(id))).collect()
    }
}

/// Starts the processes and the faults. Answers the tasks that keep the processes going.
pub async fn begin(rig: Rig, rng: &mut GameRng) -> (Arc<Evening>, Vec<JoinHandle<()>>) {
    let mut processes = Vec::new();
    for _ in 0..rng.random_range(1..=2) {
        processes.push(rig.boot().await);
    }
    rig.disk.weather.lock().slow = true;
    rig.disk.weather.lock().fault_rate = *[0.0, 0.02, 0.05, 0.15].choose(rng).unwrap();
    let slots = processes.len();
    let how_many = rng.random_range(1..=2);
    let evening = Arc::new(Evening {
        rig,
        journal: Mutex::default(),
        games: Game::ALL.choose_multiple(rng, how_many).copied().collect(),
        round_share: *[0.0, 0.5, 0.95].choose(rng).unwrap(),
        closes_at: Instant::now() + LENGTH,
        processes: processes.into(),
    });

    if rng.random_bool(0.5) {
        tokio::spawn(step_clock(evening.clone()));
    }
    let staff = (0..slots).map(|slot| tokio::spawn(operate(evening.clone(), slot))).collect();
    (evening, staff)
}

pub async fn run(seed: u64) -> (Tally, u64) {
    let rig = Rig::new(seed, SETTINGS);
    let mut rng = rig.world.seed().rng();
    let mut players = Vec::new();
    for name in &["ana", "ben", "cy", "di", "ed", "flo"][..rng.random_range(3..=6)] {
        players.push(rig.player(name).await);
    }
    let boss = rig.player("boss").await;
    let (evening, mut staff) = begin(rig, &mut rng).await;
    let screens: Vec<_> =
        players.iter().cloned().map(Some).chain([None]).map(screen::Screen::new).collect();
    staff.extend(
        screens.iter().map(|screen| tokio::spawn(screen::watch(evening.clone(), screen.clone()))),
    );
    let punters = screens.iter().filter(|screen| screen.caller.is_some());
    let punters = punters.map(|screen| punter::play(evening.clone(), screen.clone()));
    tokio::join!(biased; join_all(punters), manage(&evening, &boss));

    evening.rig.disk.weather.lock().fault_rate = 0.0;
    sleep(LAST_ORDERS).await;
    checks::every_table_ended(&evening);
    for (table,) in evening.rig.disk.sql("SELECT id FROM tables WHERE status = 'impounded'") {
        punter::send(&evening, &boss, Action::Settle { table: TableRef(table) }, evening.rng())
            .await;
    }
    sleep(screen::LONGEST_STALL * 2).await;
    for worker in staff {
        // They work for ever, so one that has finished has panicked.
        if worker.is_finished() {
            worker.await.unwrap();
        }
    }
    checks::afterwards(&evening, &screens).await;

    let mut journal = evening.journal.lock();
    let mut digest = DefaultHasher::new();
    journal.frames.iter().for_each(|sent| codec::encode(sent).hash(&mut digest));
    (std::mem::take(&mut journal.tally), digest.finish())
}

/// Keeps one process sweeping, kills it now and then, and restarts it.
async fn operate(evening: Arc<Evening>, slot: usize) {
    let mut rng = evening.rng();
    loop {
        let process = evening.processes.lock()[slot].clone();
        process.unless_dead(process.casino.sweep()).await;
        sleep(Duration::from_millis(rng.random_range(250..2500))).await;
        if Instant::now() < evening.closes_at && rng.random_bool(0.005) {
            process.dead.cancel();
        }
        if process.dead.is_cancelled() {
            let restarted = evening.rig.boot().await;
            evening.processes.lock()[slot] = restarted;
            evening.journal.lock().count("restarts");
        }
    }
}

/// Sets the wall clock forwards and back until closing time, as NTP or an admin might.
async fn step_clock(evening: Arc<Evening>) {
    let (mut rng, world) = (evening.rng(), &evening.rig.world);
    let stepping = async {
        loop {
            sleep(Duration::from_millis(rng.random_range(0..30_000))).await;
            let (way, sign) = *[("forwards", 1), ("back", -1)].choose(&mut rng).unwrap();
            let most = *[100, 3000, 20_000].choose(&mut rng).unwrap();
            world.step_clock(sign * rng.random_range(1..most));
            evening.journal.lock().count(format!("the clock stepped {way}"));
        }
    };
    timeout_at(evening.closes_at, stepping).await.ok();
    world.mend_clock();
}

/// Audits the books under play, and once in a while impounds a table.
pub async fn manage(evening: &Evening, boss: &Caller) {
    let mut rng = evening.rng();
    while Instant::now() < evening.closes_at {
        sleep(
            Duration::from_millis(rng.random_range(0..50_000))
                .min(evening.closes_at - Instant::now()),
        )
        .await;
        evening.rig.assert_sound().await;
        if let Some((_, table)) =
            evening.live_tables().choose(&mut rng).filter(|_| rng.random_bool(0.04))
        {
            punter::send(evening, boss, Action::Impound { table: table.clone() }, evening.rng())
                .await;
        }
    }
}
