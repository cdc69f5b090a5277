//! Tables stored by every release must still play. `tests/golden/<game>-<formats>.sql` is a
//! casino in the middle of a hand, and is never edited once its formats are released.

use std::{env, fs, path::PathBuf};

use pete_server::{
    nights::Night,
    rounds::Round,
    tables::{GRACE, TableState},
    tournaments::Tournament,
};
use pete_shared::{
    games::Game,
    protocol::NightStatus,
    round::RoundKind,
    stored::Stored,
    tournament::{Director, Report},
};

use super::*;
use crate::holds::assert_holds;

const KEPT: [&str; 28] = [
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
    "clubs",
    "club_members",
    "club_seasons",
    "season_standings",
    "nights",
    "night_guests",
    "night_ledger",
    "night_pots",
    "night_scores",
    "night_chat",
    "tournaments",
    "tournament_players",
    "tournament_reports",
    "tournament_chips",
    "tournament_chat",
];

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/golden"].iter().collect()
}

/// Named by the formats of the table, of the game's state, and of its hands' records.
fn table_file(game: Game) -> PathBuf {
    let (table, (state, record)) = (TableState::FORMAT, game.formats());
    folder().join(format!("{}-{}-{}-{}.sql", game.key(), table.0, state.0, record.0))
}

/// Named by the formats of the round, and of each game's state.
fn rounds_file() -> PathBuf {
    let games: String = RoundKind::ALL.iter().map(|game| format!("-{}", game.format().0)).collect();
    folder().join(format!("rounds-{}{games}.sql", Round::FORMAT.0))
}

/// Every format's dump under this name, and what its players were shown.
fn goldens(name: &str, current: PathBuf) -> Vec<(String, Value)> {
    assert!(current.exists(), "{current:?} is missing: run write_golden_files");
    let files = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let is_wanted = |file: &PathBuf| {
        let file = file.file_name().unwrap().to_str().unwrap();
        file.starts_with(&format!("{name}-")) && file.ends_with(".sql")
    };
    let read = |file: PathBuf| {
        let shown = fs::read_to_string(file.with_extension("json")).unwrap().parse().unwrap();
        (fs::read_to_string(file).unwrap(), shown)
    };
    files.filter(is_wanted).map(read).collect()
}

fn write(file: PathBuf, house: &House, shown: Value) {
    fs::write(file.with_extension("json"), format!("{shown}\n")).unwrap();
    fs::write(file, dump(house)).unwrap();
}

async fn restored(dump: &str) -> House {
    let house = House::open().await;
    house.rig.disk.run_sql("DELETE FROM flights");
    house.rig.disk.run_sql(dump);
    house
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
    for &game in Game::ALL.iter().filter(|game| !table_file(**game).exists()) {
        let house = House::open().await;
        let [ana, ben] = house.guests(["ana", "ben"]).await;
        let (offer, mut rng) = (game.offer(), house.rig.world.seed().rng());
        let (tier, bots) = (&offer.tiers[0], offer.max_bots.min(2));
        let mut sit = json!({"action": "sit", "game": game, "tier": tier.key, "buyin": tier.buy_in.max, "seats": 4, "bots": bots});
        let rules = json!({"rotation": [{"hi_lo": true}, {}], "ante": 1, "bomb": 4, "bomb_every": 2, "bomb_boards": 2, "rabbit": true});
        sit["rules"] = if game == Game::Omaha { rules } else { Value::Null };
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
        write(table_file(game), &house, json!(ana.state().await.view));
    }
}

#[tokio::test(start_paused = true)]
async fn a_stored_hand_of_every_game_and_format_is_shown_whole_and_plays_out() {
    for &game in Game::ALL {
        for (dump, then) in goldens(game.key(), table_file(game)) {
            let house = restored(&dump).await;
            house.rig.assert_sound().await;
            let [ana] = house.guests(["ana"]).await;
            assert_holds(&json!(ana.state().await.view), &then, game.key());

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
    if rounds_file().exists() {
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
    write(rounds_file(), &house, rounds);
}

#[tokio::test(start_paused = true)]
async fn a_stored_round_of_every_game_and_format_is_shown_whole_and_settles() {
    for (dump, then) in goldens("rounds", rounds_file()) {
        let house = restored(&dump).await;
        let rounds = then.as_object().unwrap();
        for (game, round) in rounds {
            let [player] = house.guests([game]).await;
            assert_holds(&json!(player.state().await.round), round, game);
        }
        house.pass(IDLE).await;
        let settled = house.rig.disk.number("SELECT COUNT(*) FROM plays WHERE outcome <> 'void'");
        assert_eq!(settled, rounds.len() as i64);
        house.rig.assert_sound().await;
    }
}

/// Named by the formats of the night and of its tables.
fn night_file() -> PathBuf {
    folder().join(format!("night-{}-{}.sql", Night::FORMAT.0, TableState::FORMAT.0))
}

/// Writes a club's weekly night in its second hand, with a rebuy and a newcomer waiting.
#[tokio::test(start_paused = true)]
#[ignore = "run by hand when a game or a format is added"]
async fn write_golden_files_of_a_night() {
    if night_file().exists() {
        return;
    }
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let found = json!({"action": "found_club", "name": "The Aces", "felt": "teal"});
    let Ok(Done::Club(club)) = ana.send_to(&house.casino(), found).await else { panic!("no club") };
    let terms = json!({"club": club, "seats": 2, "approve": true, "starts_at_ms": house.now(), "weekly": true, "time_zone": "Asia/Tokyo"});
    let night = ana.plan(terms).await;
    ana.sit_at(night, 500).await;
    for guest in [&ben, &cy] {
        guest.sit_at(night, 600).await;
        ana.tell(night, "approve").await;
    }
    ana.play("deal").await;
    ben.play("fold").await;
    ana.play("deal").await;
    ben.chat().await;
    ben.send(json!({"action": "move", "kind": "topup", "amount": 50})).await.unwrap();
    write(night_file(), &house, json!(house.night(night).await));
}

#[tokio::test(start_paused = true)]
async fn a_stored_night_of_every_format_is_shown_whole_and_ends() {
    for (dump, then) in goldens("night", night_file()) {
        let house = restored(&dump).await;
        let ([ana], night) =
            (house.guests(["ana"]).await, then["id"].as_str().unwrap().parse().unwrap());
        assert_holds(&json!(house.night(night).await), &then, "night");
        ana.tell(night, "approve").await;
        ana.tell(night, "end").await;
        house.pass(IDLE).await;
        let ended = house.night(night).await;
        assert_eq!((ended.status, ended.next.is_some()), (NightStatus::Ended, true));
        house.rig.assert_sound().await;
    }
}

/// Named by the formats of the tournament, its director, its tables' reports, and its tables.
fn tournament_file() -> PathBuf {
    let [own, director, report, table] =
        [Tournament::FORMAT, Director::FORMAT, Report::FORMAT, TableState::FORMAT]
            .map(|format| format.0);
    folder().join(format!("tournament-{own}-{director}-{report}-{table}.sql"))
}

/// Writes a tournament of two tables, with a hand running and another that has yet to be heard of.
#[tokio::test(start_paused = true)]
#[ignore = "run by hand when a game or a format is added"]
async fn write_golden_files_of_a_tournament() {
    if tournament_file().exists() {
        return;
    }
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let terms =
        json!({"bots": 2, "seats": 3, "bounty": 20, "level_seconds": 20, "payouts": [62.5, 37.5]});
    let id = ana.hold_tournament(&[&ana, &ben, &cy], terms).await;
    ben.chat().await;
    house.pass(5 * SECOND).await;
    for guest in [&ana, &ben, &cy].into_iter().cycle() {
        guest.send(json!({"action": "move", "kind": "fold"})).await.ok();
        if house.rig.disk.number("SELECT COUNT(*) FROM tournament_reports") > 0 {
            break;
        }
    }
    write(tournament_file(), &house, json!({}));
    let seen = json!(house.tournament(id).await);
    fs::write(tournament_file().with_extension("json"), format!("{seen}\n")).unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_stored_tournament_of_every_format_is_shown_whole_and_ends() {
    for (dump, then) in goldens("tournament", tournament_file()) {
        let (house, id) = (restored(&dump).await, then["id"].as_str().unwrap().parse().unwrap());
        house.rig.assert_sound().await;
        assert_holds(&json!(house.tournament(id).await), &then, "tournament");
        house.pass_until_finished(id).await;
    }
}
