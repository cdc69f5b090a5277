//! The promises, held against what an evening left behind.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use pete_shared::{
    games::Game,
    protocol::{Action, Event, Move, MoveRequest, TableMove},
    round::RoundKind,
};
use serde_json::json;

use super::{evening::Evening, games, journal::Journal, screen::Screen};
use crate::rig::{Disk, Fault};

/// A simulator that never reaches these is not testing much.
pub fn worth_seeing() -> Vec<String> {
    let things = [
        "crash rooms checked",
        "flights: busted",
        "flights: interrupted",
        "restarts",
        "the clock stepped forwards",
        "the clock stepped back",
        "crash changes applied",
        "resends",
        "vanishings",
        "commands applied",
        "commands repeated or away from tables",
        "refused: conflict",
        "refused: invalid",
        "told: table.away",
        "told: table.back",
        "told: table.closed",
        "told: table.host",
        "told: table.impounded",
        "told: table.rules",
        "told: table.settled",
        "told: table.topped_up",
        "told: table.left: asked",
        "told: table.left: idle",
        "uno: jumps",
        "uno: catches",
        "uno: challenges",
        "uno: late jumps and catches",
    ];
    let by_game = Game::ALL
        .iter()
        .flat_map(|game| ["plays", "cards checked"].map(|what| format!("{}: {what}", game.key())));
    let faults = Fault::ALL.map(|fault| format!("faults: {fault:?}"));
    let rounds = RoundKind::ALL.iter().map(|game| format!("{}: plays", game.key()));
    things.map(String::from).into_iter().chain(rounds).chain(by_game).chain(faults).collect()
}

pub fn every_table_ended(evening: &Evening) {
    assert_eq!(evening.live_tables(), [], "tables outlived their players");
    let broken = "SELECT impound_reason FROM tables WHERE impound_reason NOT LIKE 'admin %'";
    assert_eq!(evening.rig.disk.sql::<(String,)>(broken), [], "tables were impounded");
}

pub async fn afterwards(evening: &Evening, screens: &[Arc<Screen>]) {
    evening.rig.assert_sound().await;
    let (disk, journal) = (&*evening.rig.disk, &mut *evening.journal.lock());
    assert_eq!(disk.number("SELECT COUNT(*) FROM seats"), 0, "people were left seated");
    each_command_counted_once(disk, journal);
    only_what_is_on_disk_was_shown(disk, journal);
    wallets_hold_their_gifts_and_winnings(disk);
    screens_end_up_right(disk, screens);
    for game in Game::ALL {
        let frames: Vec<_> =
            journal.frames.iter().filter(|(_, frame)| frame.game == *game).collect();
        let checked = games::check_secrecy(*game, disk, &frames);

        journal.tally.insert(format!("{}: cards checked", game.key()), checked);
    }
    take_stock(disk, journal);
}

/// Each player's steps and ledger entries are exactly the commands that they were told succeeded.
fn each_command_counted_once(disk: &Disk, journal: &Journal) {
    let (mut steps, mut spent) = (BTreeMap::<i64, i64>::new(), BTreeMap::<String, i64>::new());
    let mut acknowledged = BTreeSet::new();
    for command in &journal.commands {
        let outcomes: Vec<_> =
            command.outcomes.iter().map(|outcome| outcome.as_ref().err()).collect();
        assert!(
            outcomes.iter().all(|outcome| *outcome == outcomes[0]),
            "copies were told {outcomes:?}"
        );
        let made: Vec<_> = command.outcomes.iter().flatten().flatten().collect();
        assert!(made.len() <= 1, "{:?} was applied twice", command.action);
        acknowledged.extend(
            made.iter().map(|(table, version)| (table.to_string(), version.0, command.player.0)),
        );
        let amount = match &command.action {
            _ if !command.succeeded() => continue,

            Action::Sit(sit) => sit.buyin.signed(),
            Action::Move(MoveRequest {
                play: Move::Table(TableMove::Topup { amount }), ..
            }) => amount.signed(),
            _ => 0,
        };
        *steps.entry(command.player.0).or_default() += 1;
        *spent.entry(format!("wallet:{}", command.player)).or_default() += amount;
    }
    spent.retain(|_, amount| *amount > 0);
    let stored = disk.sql("SELECT player_id, COUNT(*) FROM steps WHERE player_id > 0 GROUP BY 1");
    assert_eq!(BTreeMap::from_iter(stored), steps, "steps on disk, and commands that succeeded");
    let posted = disk
        .sql("SELECT debit, SUM(amount) FROM ledger WHERE reason IN ('sit', 'top_up') GROUP BY 1");
    assert_eq!(BTreeMap::from_iter(posted), spent, "chips taken from wallets, and chips asked for");
    let logged = disk
        .sql("SELECT table_id, version, player_id FROM steps WHERE player_id > 0 AND version > 0");
    assert!(
        acknowledged.is_subset(&BTreeSet::from_iter(logged)),
        "an acknowledged step is not on disk"
    );
}

/// A step that was shown and then lost would leave two accounts of one version, or none on disk.
pub fn only_what_is_on_disk_was_shown(disk: &Disk, journal: &Journal) {
    let logged = BTreeSet::from_iter(
        disk.sql::<(String, u32)>("SELECT table_id, version FROM steps WHERE version > 0"),
    );
    let mut shown = BTreeMap::new();
    for (_, frame) in &journal.frames {
        let table = &frame.table;
        assert!(
            logged.contains(&(table.id.to_string(), table.version.0)),
            "{table:?} is not on disk"
        );
        let public =
            (table.status, table.decision, table.host, &table.free, &table.leaving, &table.waiting);
        assert_eq!(*shown.entry((table.id, table.version)).or_insert(public), public);
    }
}

fn wallets_hold_their_gifts_and_winnings(disk: &Disk) {
    let wrong = "SELECT name FROM players JOIN accounts ON accounts.id = 'wallet:' || players.id
                 WHERE balance <>
                     (SELECT SUM(amount) FROM ledger WHERE credit = accounts.id AND debit = 'outside')
                     + (SELECT TOTAL(winnings - bet_amount) FROM plays WHERE player_id = players.id)";
    assert_eq!(disk.sql::<(String,)>(wrong), [], "wallets differ from their plays");
}

pub fn screens_end_up_right(disk: &Disk, screens: &[Arc<Screen>]) {
    for screen in screens {
        let (Some(caller), state) = (&screen.caller, screen.state.lock()) else { continue };
        let wallet = disk
            .number(&format!("SELECT balance FROM accounts WHERE id = 'wallet:{}'", caller.id()));
        assert_eq!(
            (state.chips.signed(), &state.table),
            (wallet, &None),
            "{}'s screen",
            caller.player.name
        );
    }
}

fn take_stock(disk: &Disk, journal: &mut Journal) {
    let mut things: Vec<String> =
        disk.faults.lock().iter().map(|fault| format!("faults: {fault:?}")).collect();
    for outcome in journal.commands.iter().flat_map(|command| &command.outcomes) {
        things.push(match outcome {
            Ok(Some(_)) => "commands applied".to_owned(),
            Ok(None) => "commands repeated or away from tables".to_owned(),
            Err(refusal) => format!("refused: {}", json!(refusal.code).as_str().unwrap()),
        });
    }
    for event in journal.frames.iter().flat_map(|(_, frame)| &frame.events) {
        if let Event::Table(event) = event {
            let event = json!(event);
            let because =
                event["because"].as_str().map(|why| format!(": {why}")).unwrap_or_default();
            things.push(format!("told: {}{because}", event["kind"].as_str().unwrap()));
        }
    }
    things.extend(games::uno_races(journal));
    things.into_iter().for_each(|thing| journal.count(thing));
    journal.tally.extend(disk.sql("SELECT game_type || ': plays', COUNT(*) FROM plays GROUP BY 1"));
    journal.tally.extend(disk.sql("SELECT 'flights: ' || phase, COUNT(*) FROM flights GROUP BY 1"));
}
