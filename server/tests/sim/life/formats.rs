//! Tables stored by every release must still play. `tests/golden/<game>-<format>.sql` is a casino
//! in the middle of a hand, and is never edited once its format is released.

use std::{env, fs, path::PathBuf};

use pete_server::tables::{Format, GRACE};
use pete_shared::{games::Game, round::RoundKind};

use super::*;

const KEPT: [&str; 13] = [
    "players",
    "accounts",
    "ledger",
    "tables",
    "seats",
    "hands",
    "plays",
    "chat",
    "rounds",
    "flights",
    "riders",
    "buy_ins",
    "standings",
];

fn golden(name: &str, Format(format): Format, ending: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/golden", &format!("{name}-{format}.{ending}")]
        .iter()
        .collect()
}

fn dump(house: &House) -> String {
    let rows = KEPT.iter().flat_map(|table| {
        let names = house
            .rig
            .disk
            .sql::<(String,)>(&format!("SELECT name FROM pragma_table_info('{table}')"));
        let names: Vec<String> = names.into_iter().map(|(name,)| name).collect();
        let values: Vec<String> = names.iter().map(|name| format!("quote({name})")).collect();
        let (names, values) = (names.join(", "), values.join(" || ', ' || "));
        house.rig.disk.sql::<(String,)>(&format!(
            "SELECT 'INSERT INTO {table} ({names}) VALUES (' || {values} || ');\n' FROM {table}"
        ))
    });
    rows.map(|(row,)| row).collect()
}

/// Writes the current format's files for each game that has none.
#[tokio::test(start_paused = true)]
#[ignore = "run by hand when a game or a format is added"]
async fn write_golden_files() {
    for &game in
        Game::ALL.iter().filter(|game| !golden(game.key(), Format::CURRENT, "sql").exists())
    {
        let house = House::open().await;
        let [ana, ben] = house.guests(["ana", "ben"]).await;
        let (offer, mut rng) = (game.offer(), house.rig.world.seed().rng());
        let (tier, bots) = (&offer.tiers[0], offer.max_bots.min(2));
        let sit = json!({"action": "sit", "game": game, "tier": tier.key, "buyin": tier.buy_in.max, "seats": 4, "bots": bots});
        let table = ana.send(sit).await.unwrap().table.unwrap().id;
        ben.send(json!({"action": "sit", "game": game, "table": table, "buyin": tier.buy_in.max}))
            .await
            .unwrap();
        ben.send(json!({"action": "say", "game": game, "body": "good luck"})).await.unwrap();
        let second_hand = "SELECT COUNT(*) FROM hands JOIN tables WHERE phase <> 'handover'";
        for guest in
            [&ana, &ben].into_iter().cycle().take_while(|_| house.rig.disk.number(second_hand) == 0)
        {
            if let Some(play) = crate::storm::choose_move(
                &guest.state().await.view.unwrap().table().unwrap(),
                &mut rng,
            ) {
                let mut command = json!(play);
                (command["action"], command["game"]) = (json!("move"), json!(game));
                guest.send(command).await.ok();
            }
        }
        fs::write(golden(game.key(), Format::CURRENT, "sql"), dump(&house)).unwrap();
        fs::write(
            golden(game.key(), Format::CURRENT, "json"),
            format!("{}\n", json!(ana.state().await.view)),
        )
        .unwrap();
    }
}

/// Later releases may add fields to a view, but may not change the ones that were there.
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| assert_holds(&now[name], then))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[tokio::test(start_paused = true)]
async fn a_stored_hand_of_every_game_and_format_is_shown_whole_and_plays_out() {
    for &game in Game::ALL {
        assert!(golden(game.key(), Format::CURRENT, "sql").exists(), "{game:?} has no golden file");
        for format in (1..=Format::CURRENT.0)
            .map(Format)
            .filter(|format| golden(game.key(), *format, "sql").exists())
        {
            let house = House::open().await;
            house.rig.disk.run_sql("DELETE FROM flights");
            house.rig.disk.run_sql(&fs::read_to_string(golden(game.key(), format, "sql")).unwrap());
            house.rig.assert_sound().await;
            let [ana] = house.guests(["ana"]).await;
            let then =
                fs::read_to_string(golden(game.key(), format, "json")).unwrap().parse().unwrap();
            assert_holds(&json!(ana.state().await.view), &then);

            house.pass(IDLE + GRACE).await;
            assert!(ana.home_with().await.is_some());
            assert!(house.rig.disk.number("SELECT COUNT(*) FROM hands") >= 2);
            house.rig.assert_sound().await;
        }
    }
}

/// Writes a casino with one player in, or just out of, each round game.
#[tokio::test(start_paused = true)]
#[ignore = "run by hand when a game or a format is added"]
async fn write_golden_files_of_rounds() {
    if golden("rounds", Format::CURRENT, "sql").exists() {
        return;
    }
    let (house, mut rounds) = (House::open().await, json!({}));
    for game in RoundKind::ALL {
        let [player] = house.guests([game.key()]).await;
        let bets = json!([{"kind": "red", "amount": 50}]);
        let start =
            json!({"action": "start", "game": game, "bet": 50, "tier": "easy", "bets": bets});
        rounds[game.key()] = json!(player.send(start).await.unwrap().round);
    }
    fs::write(golden("rounds", Format::CURRENT, "sql"), dump(&house)).unwrap();
    fs::write(golden("rounds", Format::CURRENT, "json"), format!("{rounds}\n")).unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_stored_round_of_every_game_and_format_is_shown_whole_and_settles() {
    for format in (1..=Format::CURRENT.0).map(Format) {
        let house = House::open().await;
        house.rig.disk.run_sql("DELETE FROM flights");
        house.rig.disk.run_sql(&fs::read_to_string(golden("rounds", format, "sql")).unwrap());
        let then: Value =
            fs::read_to_string(golden("rounds", format, "json")).unwrap().parse().unwrap();
        let rounds = then.as_object().unwrap();
        for (game, round) in rounds {
            let [player] = house.guests([game]).await;
            assert_holds(&json!(player.state().await.round), round);
        }
        house.pass(IDLE).await;
        let settled = house.rig.disk.number("SELECT COUNT(*) FROM plays WHERE outcome <> 'void'");
        assert_eq!(settled, rounds.len() as i64);
        house.rig.assert_sound().await;
    }
}
