//! One viewer's connection, which stalls, drops and comes back.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use pete_server::{actions::Feed, auth::Caller};
use pete_shared::{
    ids::{TableId, Version},
    protocol::{AnyView, ApiError, Frame, PlayerState, ServerMessage, Watch},
    round::crash::Room,
    seed::GameRng,
};
use rand::{Rng, seq::IndexedRandom};
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use super::{evening::Evening, rounds};
use crate::rig::Process;

pub const LONGEST_STALL: Duration = Duration::from_secs(15);

pub struct Screen {
    /// `None` is a signed-out spectator.
    pub caller: Option<Caller>,
    /// What the viewer believes, from their messages alone.
    pub state: Mutex<PlayerState>,
    room: Mutex<Room>,
    pub changed: Notify,
}

impl Screen {
    pub fn new(caller: Option<Caller>) -> Arc<Self> {
        Arc::new(Self {
            caller,
            state: Mutex::default(),
            room: Mutex::default(),
            changed: Notify::new(),
        })
    }

    fn show(
        &self,
        evening: &Evening,
        message: ServerMessage,
        seen: &mut BTreeMap<TableId, Version>,
    ) {
        let frame = match message {
            ServerMessage::Frame(frame) => {
                let before = seen.insert(frame.table.id, frame.table.version);
                assert!(before <= Some(frame.table.version), "a frame went back in time");
                assert!(
                    before < Some(frame.table.version) || frame.events.is_empty(),
                    "a step was told twice"
                );
                let mut state = self.state.lock();
                if state.table.as_ref().is_some_and(|own| own.id == frame.table.id) {
                    (state.table, state.view) =
                        (Some(frame.table.clone()), frame.view.clone().map(AnyView::Table));
                }
                Some(*frame)
            }
            ServerMessage::Sync(state) => {
                state.round.iter().for_each(rounds::check_round);
                *self.state.lock() = (*state).clone();
                frame_of(*state)
            }
            ServerMessage::Crash(room) => {
                rounds::check_room(&room, evening.rig.world.latest());
                evening.journal.lock().count("crash rooms checked");
                *self.room.lock() = room;
                None
            }
            ServerMessage::CrashChanges(changes) => {
                let mut room = self.room.lock();
                room.apply(changes);
                rounds::check_room(&room, evening.rig.world.latest());
                evening.journal.lock().count("crash changes applied");
                None
            }
            _ => None,
        };
        let viewer = self.caller.as_ref().map(Caller::id);
        evening.journal.lock().frames.extend(frame.map(|frame| (viewer, frame)));
        self.changed.notify_one();
    }
}

fn frame_of(PlayerState { game, table, view, events, .. }: PlayerState) -> Option<Frame> {
    Some(Frame { game: game?.table()?, table: table?, view: view.and_then(AnyView::table), events })
}

pub async fn watch(evening: Arc<Evening>, screen: Arc<Screen>) {
    let mut rng = evening.rng();
    loop {
        let process = evening.any_process(&mut rng);
        let connection = process.unless_dead(connect(&evening, &screen, &process, &mut rng));
        // The spectator wanders from table to table.
        let stay = Duration::from_secs(if screen.caller.is_some() { 100_000 } else { 30 });
        timeout(stay, connection).await.ok();
        sleep(Duration::from_millis(rng.random_range(50..1500))).await;
    }
}

async fn connect(
    evening: &Evening,
    screen: &Screen,
    process: &Process,
    rng: &mut GameRng,
) -> Result<(), ApiError> {
    let table =
        screen.caller.is_none().then(|| evening.live_tables().choose(rng).cloned()).flatten();
    let watch = Watch {
        table: table.map(|(_, table)| table),
        crash: screen.caller.is_none(),
        crash_changes: rng.random(),
        next_deal: true,
        ..Watch::default()
    };
    let mut feed = Feed::open(process.casino.clone(), screen.caller.clone(), watch).await?;
    let mut seen = BTreeMap::new();
    loop {
        feed.take().into_iter().for_each(|message| screen.show(evening, message, &mut seen));
        if tokio::time::Instant::now() < evening.closes_at && rng.random_bool(0.01) {
            sleep(LONGEST_STALL).await;
        }
        let news = feed.next().await;
        // Tokio wakes the watchers of one value in a random order, which no seed could repeat.
        // So each screen takes a time of its own to react.
        let place = screen.caller.as_ref().map_or(0, |caller| caller.id().0.unsigned_abs());
        sleep(Duration::from_millis(place)).await;
        feed.tell(news).await?;
    }
}
