//! A club's night among the faults: people buy in, wait, change tables and talk, while its host
//! approves, pauses, adds tables and at last ends it.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use futures::future::join_all;
use pete_server::{
    actions::{self, clubs, nights},
    auth::Caller,
    plumbing::World,
};
use pete_shared::{
    codec,
    games::Game,
    ids::{NightId, TableRef},
    protocol::{Action, AnyView, MoveRequest, NightStatus, NightView, PlayerState},
    seed::GameRng,
};
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Tally,
    evening::{Evening, LAST_ORDERS, SETTINGS, begin, manage},
    games,
    punter::send,
};
use crate::rig::Rig;

pub const WORTH_SEEING: [&str; 8] = [
    "nights: hands of holdem",
    "nights: hands of uno",
    "nights: hands of blackjack",
    "nights: changes of table",
    "nights: rebuys",
    "nights: payments",
    "nights: points scored",
    "nights: faults",
];

pub async fn command(evening: &Evening, caller: &Caller, action: Value) {
    send(evening, caller, serde_json::from_value(action).unwrap(), evening.rng()).await;
}

pub async fn run(seed: u64) -> (Tally, u64) {
    let rig = Rig::new(seed, SETTINGS);
    let (mut rng, mut players) = (rig.world.seed().rng(), Vec::new());
    for name in &["ana", "ben", "cy", "di", "ed", "flo"][..rng.random_range(4..=6)] {
        players.push(rig.player(name).await);
    }
    let boss = rig.player("boss").await;
    let (evening, staff) = begin(rig, &mut rng).await;
    let (evening, host, game) = (&*evening, &players[0], evening.games[0]);
    let only = |table: &str| -> String {
        let [(id,)] = evening.rig.disk.sql(&format!("SELECT id FROM {table}")).try_into().unwrap();
        id
    };
    command(evening, host, json!({"action": "found_club", "name": "Storm"})).await;
    let mut plan = json!({
        "action": "plan_night", "club": only("clubs"), "game": game, "tier": game.offer().tiers[0].key,
        "seats": rng.random_range(2..=4), "bots": rng.random_range(0..=game.offer().max_bots.min(1)),
        "approve": rng.random_bool(0.4), "rules": super::games::rules(game, &mut rng),
    });
    if game == Game::Uno {
        plan["rules"] = json!(games::uno_rules(&mut rng));
        plan["rules"]["play_to"] = json!(rng.random_bool(0.6).then(|| rng.random_range(1..150)));
    }
    command(evening, host, plan).await;
    let night: NightId = only("nights").parse().unwrap();

    let guests = join_all(players.iter().map(|player| attend(evening, player, night)));
    tokio::join!(biased; guests, manage(evening, &boss));
    command(evening, host, json!({"action": "host_night", "night": night, "kind": "end"})).await;
    evening.rig.disk.weather.lock().fault_rate = 0.0;
    sleep(LAST_ORDERS).await;
    for (table,) in evening.rig.disk.sql("SELECT id FROM tables WHERE status = 'impounded'") {
        send(evening, &boss, Action::Settle { table: TableRef(table) }, evening.rng()).await;
        evening.journal.lock().count("nights: tables settled by an admin");
    }
    sleep(Duration::from_secs(10)).await;
    assert!(staff.iter().all(|worker| !worker.is_finished()), "a process panicked");

    let results = afterwards(evening, &players, night).await;
    let mut digest = DefaultHasher::new();
    codec::encode(&results).hash(&mut digest);
    (std::mem::take(&mut evening.journal.lock().tally), digest.finish())
}

async fn attend(evening: &Evening, player: &Caller, night: NightId) {
    let mut rng = evening.rng();
    while Instant::now() < evening.closes_at {
        sleep(Duration::from_millis(rng.random_range(100..3000))).await;
        let process = evening.any_process(&mut rng);
        let casino = &process.casino;
        let look = async {
            Some((
                nights::view(casino, Some(player), night).await.ok()?,
                actions::state(casino, player, None).await.ok()?,
            ))
        };
        let Some(Some((view, state))) = process.unless_dead(look).await else { continue };
        let seated_at =
            |table| view.guests.iter().filter(|guest| guest.table == Some(table)).count();
        assert!(view.seating.iter().all(|table| seated_at(table.id) == usize::from(table.people)));
        if let Some(action) = choose(&view, &state, &mut rng) {
            send(evening, player, action, evening.rng()).await;
        }
    }
}

fn choose(view: &NightView, state: &PlayerState, rng: &mut GameRng) -> Option<Action> {
    let (game, any_table) = (view.terms.game, view.tables.choose(rng));
    let host = |kind: &str| json!({"action": "host_night", "kind": kind});
    let someone = view.guests.choose(rng)?.player;
    let is_seated = state.table.is_some();
    let wishes: [(bool, f64, Value); 16] = [
        (view.can_sit, 0.7, json!({"action": "sit_at_night", "buyin": view.you.buy_in.min})),
        (view.can_host && !view.requests.is_empty(), 0.8, host("approve")),
        (view.can_host && !view.requests.is_empty(), 0.3, host("decline")),
        (view.can_start, 0.5, host("start")),
        (view.can_resume, 0.5, host("resume")),
        (view.can_pause, 0.02, host("pause")),
        (view.can_add_table && !view.waiting.is_empty(), 0.15, host("add_table")),
        (view.can_even_out, 0.1, host("even_out")),
        (
            view.can_host,
            0.02,
            json!({"action": "host_night", "kind": "break_table", "table": any_table}),
        ),
        (view.can_host, 0.02, json!({"action": "host_night", "kind": "remove", "player": someone})),
        (
            view.can_host,
            0.02,
            json!({"action": "host_night", "kind": "change", "seats": rng.random_range(2..=10)}),
        ),
        (view.can_withdraw, 0.03, json!({"action": "withdraw"})),
        (true, 0.03, json!({"action": "say_at_night", "body": "hi"})),
        (is_seated, 0.05, json!({"action": "change_table", "table": any_table})),
        (is_seated, 0.06, json!({"action": "move", "game": game, "kind": "topup", "amount": 20})),
        (is_seated, 0.02, json!({"action": "get_up", "game": game})),
    ];
    if let Some((.., mut wish)) =
        wishes.into_iter().find(|(may, chance, _)| *may && rng.random_bool(*chance))
    {
        wish["night"] = json!(view.id);
        return serde_json::from_value(wish).ok();
    }
    let play = games::choose(&state.view.clone().and_then(AnyView::table)?, rng)?;
    Some(Action::Move(MoveRequest { game, table: None, decision: None, play }))
}

async fn afterwards(evening: &Evening, players: &[Caller], night: NightId) -> NightView {
    evening.rig.assert_sound().await;
    let (disk, casino) = (&evening.rig.disk, evening.any_process(&mut evening.rng()).casino);
    let count = |rows: &str| disk.number(&format!("SELECT COUNT(*) FROM {rows}"));
    let view = nights::view(&casino, None, night).await.unwrap();
    assert_eq!((view.status, count("seats")), (NightStatus::Ended, 0));
    assert_eq!((count("ledger WHERE reason <> 'welcome'"), count("standings")), (0, 0));

    let has_house = view.terms.game == Game::Blackjack || view.terms.bots > Some(0);
    assert!(has_house || view.house_net.0 == 0, "{view:#?}");
    assert!(view.payments.len() < view.people.len().max(1) + usize::from(has_house));
    let club = clubs::view(&casino, None, view.club.as_ref().unwrap().id).await.unwrap();
    let standings = club.season.unwrap().standings;
    for line in &view.people {
        let won = format!(
            "SELECT COALESCE(SUM(winnings - bet_amount), 0) FROM plays WHERE player_id = {}",
            line.player.0
        );
        assert_eq!(line.net.0, disk.number(&won));
        let scored = won.replace("winnings - bet_amount", "details ->> 'scored'");
        assert_eq!(i64::from(line.score.0), disk.number(&scored));
        assert!(
            standings
                .iter()
                .any(|one| (one.player, one.nights, one.net) == (line.player, 1, line.net))
        );
    }

    // However often a command was sent, every copy heard the same, and it was carried out once.
    let mut journal = evening.journal.lock();
    assert!(
        journal
            .commands
            .iter()
            .all(|sent| sent.outcomes.iter().all(|one| one.is_ok() == sent.outcomes[0].is_ok()))
    );
    for player in players.iter().map(Caller::id) {
        let done = |is: fn(&Action) -> bool| {
            let own =
                journal.commands.iter().filter(|sent| sent.player == player && is(&sent.action));
            own.filter(|sent| sent.outcomes[0].is_ok()).count() as i64
        };
        let said = count(&format!("night_chat WHERE player_id = {player}"));
        assert_eq!(said, done(|action| matches!(action, Action::SayAtNight { .. })));
        let sat = count(&format!("night_ledger WHERE reason = 'sit' AND player_id = {player}"));
        assert!(sat <= done(|action| matches!(action, Action::SitAtNight(_))));
    }
    for (what, times) in [
        (format!("nights: hands of {}", view.terms.game.key()), count("hands")),
        ("nights: changes of table".to_owned(), count("night_ledger WHERE reason = 'move'") / 2),
        ("nights: rebuys".to_owned(), count("night_ledger WHERE reason = 'top_up'")),
        ("nights: payments".to_owned(), view.payments.len() as i64),
        (
            "nights: points scored".to_owned(),
            view.people.iter().map(|it| i64::from(it.score.0)).sum(),
        ),
        ("nights: faults".to_owned(), disk.faults.lock().len() as i64),
    ] {
        *journal.tally.entry(what).or_default() += times.unsigned_abs();
    }
    view
}
