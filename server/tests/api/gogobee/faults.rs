//! The stand-in and the casino over a wire that drops, repeats and reorders, while both restart.

use std::collections::BTreeMap;

use pete_shared::seed::{GameRng, Seed};
use rand::{Rng, seq::IndexedRandom};

use super::{
    stand_in::{Gogobee, Http, Killed, Wire},
    *,
};

const EUROS: i64 = 3000;
const NAMES: [&str; 3] = ["ana", "bo", "cy"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    LoseRequest,
    LoseReply,
    Repeat,
    /// It arrives after gogobee has given up on it, and after later calls.
    Delay,
    RestartCasino,
    /// The casino commits, and is gone before it replies.
    RestartCasinoAfter,
    KillGogobee,
    KillGogobeeAfter,
}

const FAULTS: [Fault; 8] = {
    use Fault::*;
    [
        LoseRequest,
        LoseReply,
        Repeat,
        Delay,
        RestartCasino,
        RestartCasinoAfter,
        KillGogobee,
        KillGogobeeAfter,
    ]
};

struct Storm {
    app: TestApp,
    http: Http,
    rng: GameRng,
    fault_rate: f64,
    /// No verdict gets through, for long enough that some are parked.
    blackout: bool,
    delayed: Vec<(String, Option<Value>)>,
    met: BTreeMap<(String, Fault), u32>,
}

impl Storm {
    async fn deliver(&mut self, path: &str, body: Option<&Value>) -> Option<Value> {
        self.http.casino = format!("http://{}", self.app.site.address().await);
        let reply = self.http.call(path, body).await.ok().flatten();
        Some(reply.unwrap_or_else(|| panic!("{path} refused {body:?}")))
    }

    async fn deliver_a_delayed_call(&mut self) {
        let which = self.rng.random_range(0..self.delayed.len());
        let (path, body) = self.delayed.swap_remove(which);
        self.deliver(&path, body.as_ref()).await;
    }
}

impl Wire for Storm {
    async fn call(&mut self, path: &str, body: Option<&Value>) -> Result<Option<Value>, Killed> {
        if !self.delayed.is_empty() && self.rng.random_bool(0.1) {
            self.deliver_a_delayed_call().await;
        }
        if self.blackout && path == SETTLED {
            return Ok(None);
        }
        if !self.rng.random_bool(self.fault_rate) {
            return Ok(self.deliver(path, body).await);
        }
        let fault = *FAULTS.choose(&mut self.rng).unwrap();
        *self.met.entry((path.to_owned(), fault)).or_default() += 1;
        match fault {
            Fault::LoseRequest | Fault::KillGogobee => {}
            Fault::Delay => self.delayed.push((path.to_owned(), body.cloned())),
            Fault::RestartCasino => self.app.restart().await,
            _ => drop(self.deliver(path, body).await),
        }
        match fault {
            Fault::Repeat | Fault::RestartCasino => return Ok(self.deliver(path, body).await),
            Fault::KillGogobee | Fault::KillGogobeeAfter => return Err(Killed),
            Fault::RestartCasinoAfter => self.app.restart().await,
            _ => {}
        }
        Ok(None)
    }

    fn pause(&mut self) -> Result<(), Killed> {
        if self.rng.random_bool(self.fault_rate / 4.0) { Err(Killed) } else { Ok(()) }
    }
}

/// One of the things that a player does, sent twice under one id.
async fn act(player: &User, rng: &mut GameRng, id: u32) {
    let newest = player.state().await["cage"]["requests"][0].clone();
    let amount = json!({"id": id, "amount": rng.random_range(1..1500)});
    let trouble = json!({"id": id, "target_token": "t-brann", "tier": "pest"});
    let gear = [
        json!({"id": id, "action": "repair", "slot": "armor"}),
        json!({"id": id, "action": "upgrade", "slot": "armor", "tier": 3}),
        json!({"id": id, "action": "upgrade", "slot": "boots", "tier": 2}),
        json!({"id": id, "action": "unequip", "slot": "ring_1"}),
    ];
    let deed =
        json!({"id": id, "action": if id.is_multiple_of(4) { "extract" } else { "siege_join" }});
    let (path, body) = match rng.random_range(0..11) {
        8 | 9 => ("/api/equip/order".to_owned(), gear.choose(rng).unwrap().clone()),
        10 => ("/api/adventure/order".to_owned(), deed),
        0 if newest.is_object() => (at_cage(&newest, "cancel"), json!({ "id": id })),
        1 => (ORDER.to_owned(), trouble),
        2..=4 => ("/api/games/cashout".to_owned(), amount),
        _ => ("/api/games/buyin".to_owned(), amount),
    };
    let first = player.post(&path, body.clone()).await.status;
    assert!(first < 500);
    assert_eq!(player.post(&path, body).await.status, first);
}

async fn work(gogobee: &mut Gogobee, storm: &mut Storm) -> Result<(), Killed> {
    gogobee.poll_escrow(storm).await?;
    gogobee.send_queued(storm).await?;
    gogobee.poll_mischief(storm).await?;
    gogobee.poll_orders(storm).await
}

/// Guid for guid, and beat for beat.
async fn assert_same_books(app: &TestApp, gogobee: &Gogobee, seed: u64) {
    let sql = "SELECT guid, replace(substr(matrix_user, 2), ':example.org', ''),
            CASE state WHEN 'funded' THEN -amount ELSE amount END
        FROM escrow WHERE state NOT IN ('rejected', 'expired')
        UNION ALL SELECT guid, localpart, -30 FROM orders WHERE status = 'placed' ORDER BY 1";
    let theirs = gogobee.ledger.iter().filter(|(guid, _)| !gogobee.outcomes.contains_key(*guid));
    let theirs = theirs.map(|(guid, (who, by))| vec![guid.clone(), who.clone(), by.to_string()]);
    assert_eq!(app.books.rows(sql).await, theirs.collect::<Vec<_>>(), "seed {seed}");

    let sql = "SELECT guid, status FROM orders WHERE kind <> 'mischief' AND status <> 'expired' ORDER BY 1";
    let theirs = gogobee
        .outcomes
        .iter()
        .map(|(guid, verdict)| vec![guid.clone(), verdict["status"].as_str().unwrap().to_owned()]);
    assert_eq!(app.books.rows(sql).await, theirs.collect::<Vec<_>>(), "seed {seed}");

    let beats = gogobee.game["beats"].as_array().unwrap().len().to_string();
    assert_eq!(app.books.rows("SELECT COUNT(*) FROM beats").await, [[beats]], "seed {seed}");
    let siege = app.visitor().get("/api/adventure/siege").await.ok();
    assert_eq!(siege["hp_current"], gogobee.game["siege"]["hp_current"], "seed {seed}");
}

/// Answers with the faults that it met, and how many verdicts an admin had to give.
async fn evening(seed: u64) -> (BTreeMap<(String, Fault), u32>, usize) {
    let (app, _) = open("idle_seconds = 900").await;
    let (mut gogobee, mut players) = (Gogobee::default(), Vec::new());
    for name in NAMES {
        players.push(app.program(name).await);
        gogobee.euros.insert(name.to_owned(), EUROS);
    }
    gogobee.game = game();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let http = Http { client, casino: String::new(), token: TOKEN.to_owned() };
    let (rng, delayed, met) = (Seed::numbered(seed).rng(), Vec::new(), BTreeMap::new());
    let mut storm = Storm { app, http, rng, fault_rate: 0.0, blackout: false, delayed, met };
    gogobee.push_roster(&mut storm).await.ok();
    gogobee.push_adventure(&mut storm).await.ok();

    for step in 0..60 {
        (storm.fault_rate, storm.blackout) = (0.4, (25..35).contains(&step));
        act(players.choose(&mut storm.rng).unwrap(), &mut storm.rng, step).await;
        work(&mut gogobee, &mut storm).await.ok();
        gogobee.send_queued(&mut storm).await.ok();
        if step % 6 == 5 {
            gogobee.push_adventure(&mut storm).await.ok();
        }
        storm.app.pass(seconds(*[3, 3, 3, 100, 100, 700].choose(&mut storm.rng).unwrap())).await;
    }

    storm.fault_rate = 0.0;
    while !storm.delayed.is_empty() {
        storm.deliver_a_delayed_call().await;
    }
    let (boss, mut by_hand) = (storm.app.program("boss").await, 0);
    for _ in 0..2 {
        storm.app.pass(seconds(1000)).await;
        assert!(work(&mut gogobee, &mut storm).await.is_ok());
        for row in boss.get("/api/cage/unanswered").await.ok().as_array().unwrap() {
            let moved = gogobee.ledger.contains_key(row["guid"].as_str().unwrap());
            boss.post(&at_cage(row, "decide"), json!({ "ok": moved })).await.ok();
            by_hand += 1;
        }
    }

    for _ in 0..6 {
        gogobee.push_adventure(&mut storm).await.ok();
    }
    assert_same_books(&storm.app, &gogobee, seed).await;
    // Every wallet has gone idle, so every euro is home again, but for what orders cost.
    let ordered: Vec<String> = storm.app.books.rows("SELECT guid FROM orders").await.concat();
    for (name, player) in NAMES.iter().zip(&players) {
        let costs = ordered.iter().filter_map(|guid| gogobee.ledger.get(guid));
        let spent: i64 = costs.filter(|(who, _)| who == name).map(|(_, by)| -by).sum();
        assert_eq!(
            (gogobee.euros[*name] + spent, player.chips().await),
            (EUROS, 0),
            "seed {seed}: {name}"
        );
    }
    (std::mem::take(&mut storm.met), by_hand)
}

#[tokio::test]
async fn every_euro_and_chip_is_counted_once_whatever_the_wire_does() {
    let seeds = std::env::var("WIRE_SEEDS").map_or(4, |seeds| seeds.parse().unwrap());
    let (mut met, mut by_hand) = (BTreeMap::new(), 0);
    for seed in 0..seeds {
        let (faults, decided) = evening(seed).await;
        faults.into_iter().for_each(|(kind, count)| *met.entry(kind).or_insert(0) += count);
        by_hand += decided;
    }
    for path in [PENDING, CLAIM, SETTLED] {
        for fault in FAULTS {
            assert!(met.contains_key(&(path.to_owned(), fault)), "{path} never met {fault:?}");
        }
    }
    let routes = [
        "equip/pending",
        "equip/verdict",
        "adventure/orders/pending",
        "adventure/orders/verdict",
        "ingest/siege",
        "ingest/realm",
        "ingest/run",
    ];
    for route in routes {
        assert!(met.keys().any(|(path, _)| path.ends_with(route)), "{route} met no fault");
    }
    assert!(by_hand > 0, "no verdict was ever parked");
    println!("{seeds} seeds, {} faults, {by_hand} decided by hand", met.values().sum::<u32>());
}
