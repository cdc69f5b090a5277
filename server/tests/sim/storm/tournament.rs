//! A tournament among the faults: people enter late and again, get up and come back, and accept
//! deals, while its tables are balanced, broken and now and then impounded.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use futures::future::join_all;
use pete_server::{
    actions::{self, tournaments},
    auth::Caller,
    plumbing::World,
};
use pete_shared::{
    chips::Chips,
    codec,
    ids::{TableRef, TournamentId},
    protocol::{
        Action, AnyView, Event, LeftBecause, MoveRequest, PlayerState, TableEvent,
        TournamentStatus, TournamentView,
    },
    seed::GameRng,
};
use rand::Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Tally, checks,
    evening::{Evening, SETTINGS, begin, manage},
    games,
    night::command,
    punter::send,
    screen::{self, Screen},
};
use crate::rig::Rig;

pub const WORTH_SEEING: [&str; 7] = [
    "tournaments: Finished",
    "tournaments: hands",
    "tournaments: moves seen",
    "tournaments: re-entries",
    "tournaments: bounties",
    "tournaments: payments",
    "tournaments: faults",
];

pub async fn run(seed: u64) -> (Tally, u64) {
    let rig = Rig::new(seed, SETTINGS);
    let (mut rng, mut players) = (rig.world.seed().rng(), Vec::new());
    for name in &["ana", "ben", "cy", "di", "ed", "flo"][..rng.random_range(4..=6)] {
        players.push(rig.player(name).await);
    }
    let boss = rig.player("boss").await;
    let (shared, mut staff) = begin(rig, &mut rng).await;
    let (evening, bots) = (&*shared, rng.random_range(0..=2));
    let plan = json!({
        "action": "plan_tournament", "buyin": 101, "bounty": rng.random_range(0..=1) * 33, "bots": bots,
        "entrants": bots + 3, "seats": rng.random_range(2..=4), "own_chips": rng.random_bool(0.25),
        "stack": 300, "levels": [{"small": 25, "big": 50, "ante": 5}], "level_seconds": 25,
        "late_levels": 2, "reentries": 1, "break_every": 3, "break_seconds": 5,
    });
    command(evening, &players[0], plan).await;
    let [(id,)]: [(String,); 1] =
        evening.rig.disk.sql("SELECT id FROM tournaments").try_into().unwrap();
    let id: TournamentId = id.parse().unwrap();
    let screens: Vec<_> = players.iter().cloned().map(Some).map(Screen::new).collect();
    staff
        .extend(screens.iter().map(|own| tokio::spawn(screen::watch(shared.clone(), own.clone()))));
    let entrants = join_all(players.iter().map(|player| compete(evening, player, id)));
    tokio::join!(biased; entrants, manage(evening, &boss));

    // Everyone walks away, and it must end without them.
    evening.rig.disk.weather.lock().fault_rate = 0.0;
    command(
        evening,
        &players[0],
        json!({"action": "host_tournament", "tournament": id, "kind": "resume"}),
    )
    .await;
    for (table,) in evening.rig.disk.sql("SELECT id FROM tables WHERE status = 'impounded'") {
        send(evening, &boss, Action::Settle { table: TableRef(table) }, evening.rng()).await;
        evening.journal.lock().count("tournaments: tables settled by an admin");
    }
    let given_up_at = Instant::now() + Duration::from_mins(20);
    while evening.rig.disk.number("SELECT COUNT(wake_at) FROM tournaments") > 0 {
        assert!(Instant::now() < given_up_at, "the tournament would not end");
        sleep(Duration::from_secs(5)).await;
    }
    sleep(screen::LONGEST_STALL * 2).await;
    assert!(staff.iter().all(|worker| !worker.is_finished()), "a process or a screen panicked");
    checks::every_table_ended(evening);
    checks::screens_end_up_right(&evening.rig.disk, &screens);
    let mut digest = DefaultHasher::new();
    codec::encode(&afterwards(evening, &players, id).await).hash(&mut digest);
    (std::mem::take(&mut evening.journal.lock().tally), digest.finish())
}

async fn compete(evening: &Evening, player: &Caller, id: TournamentId) {
    let mut rng = evening.rng();
    while Instant::now() < evening.closes_at {
        sleep(Duration::from_millis(rng.random_range(100..3000))).await;
        let process = evening.any_process(&mut rng);
        let casino = &process.casino;
        let look = async {
            let view = tournaments::view(casino, Some(player), id).await.ok()?;
            Some((view, actions::state(casino, player, None).await.ok()?))
        };
        let Some(Some((view, state))) = process.unless_dead(look).await else { continue };
        let chips: Chips = view.entries.iter().map(|entry| entry.stack).sum();
        assert_eq!(chips.count(), 300 * u64::from(view.entry_count));
        if !view.status.is_live() {
            return;
        }
        if let Some(action) = choose(&view, &state, &mut rng) {
            send(evening, player, action, evening.rng()).await;
        }
    }
}

fn choose(view: &TournamentView, state: &PlayerState, rng: &mut GameRng) -> Option<Action> {
    let (game, own) = (view.terms.game(), view.you.as_ref());
    let host = |kind: &str| json!({"action": "host_tournament", "kind": kind});
    let is_away = state.table.as_ref().and_then(|table| table.you).is_some_and(|you| you.away);
    let wishes: [(bool, f64, Value); 10] = [
        (view.can_register, 0.5, json!({"action": "register"})),
        (view.can_unregister, 0.1, json!({"action": "unregister"})),
        (own.is_some_and(|own| own.can_take_seat), 0.3, json!({"action": "register"})),
        (own.is_some_and(|own| own.can_deal), 0.04, json!({"action": "tournament_deal"})),
        (view.can_resume, 0.5, host("resume")),
        (view.can_pause, 0.02, host("pause")),
        (view.can_cancel, 0.002, host("cancel")),
        (view.can_talk, 0.03, json!({"action": "say_at_tournament", "body": "hi"})),
        (state.table.is_some(), 0.02, json!({"action": "get_up", "game": game})),
        (is_away, 0.5, json!({"action": "move", "game": game, "kind": "back"})),
    ];
    if let Some((.., mut wish)) =
        wishes.into_iter().find(|(may, chance, _)| *may && rng.random_bool(*chance))
    {
        wish["tournament"] = json!(view.id);
        return serde_json::from_value(wish).ok();
    }
    let play = games::choose(&state.view.clone().and_then(AnyView::table)?, rng)?;
    Some(Action::Move(MoveRequest { game, table: None, decision: None, play }))
}

async fn afterwards(evening: &Evening, players: &[Caller], id: TournamentId) -> TournamentView {
    evening.rig.assert_sound().await;
    let (disk, casino) = (&evening.rig.disk, evening.any_process(&mut evening.rng()).casino);
    let count = |rows: &str| disk.number(&format!("SELECT COUNT(*) FROM {rows}"));
    let view = tournaments::view(&casino, None, id).await.unwrap();
    assert_eq!((count("seats"), count("tournament_reports")), (0, 0));
    let has_started = view.level > 0;
    let places: Vec<u32> = view.entries.iter().filter_map(|entry| entry.place).collect();
    assert_eq!(places.len(), if has_started { view.entries.len() } else { 0 });
    assert!(
        places.iter().all(
            |place| *place as usize == 1 + places.iter().filter(|other| *other < place).count()
        )
    );
    assert!(has_started || view.status == TournamentStatus::Cancelled);

    // However often a command was sent, and whatever died, each wallet paid and won just once.
    let mut reentries = 0;
    for player in players.iter().map(Caller::id) {
        let own = || {
            view.entries.iter().filter(|entry| has_started && entry.player == Some(player.shown()))
        };
        let net: i64 = own().map(|entry| (entry.prize + entry.bounties).signed() - 101).sum();
        let wallet =
            disk.number(&format!("SELECT balance FROM accounts WHERE id = 'wallet:{player}'"));
        assert_eq!(wallet, 5000 + if view.terms.has_own_chips() { 0 } else { net });
        reentries += own().skip(1).count() as i64;
    }
    let mut journal = evening.journal.lock();
    checks::only_what_is_on_disk_was_shown(disk, &journal);
    assert!(
        journal
            .commands
            .iter()
            .all(|sent| sent.outcomes.iter().all(|one| one.is_ok() == sent.succeeded()))
    );
    let is_move = |event: &&Event| {
        matches!(event, Event::Table(TableEvent::Left { because: LeftBecause::Moved, .. }))
    };
    let moves = journal.frames.iter().flat_map(|(_, frame)| &frame.events).filter(is_move).count();
    for (what, times) in [
        (&*format!("{:?}", view.status), 1),
        ("hands", count("hands")),
        ("moves seen", moves as i64),
        ("re-entries", reentries),
        ("bounties", count("ledger WHERE reason = 'bounty'")),
        ("payments", view.payments.len() as i64),
        ("faults", disk.faults.lock().len() as i64),
    ] {
        *journal.tally.entry(format!("tournaments: {what}")).or_default() += times.unsigned_abs();
    }
    view
}
