//! `pete audit`, against books that have been tampered with.

use super::Pete;
use crate::support::*;

#[tokio::test]
async fn each_planted_fault_is_named() {
    let pete = Pete::new();
    let _server = pete.serve().await;
    let pair = HeadsUp::dealt(&pete.site).await;
    pair.check_down().await;
    pete.site.guest("Cy").await;
    let table = &pair.table;
    for (plant, mend, fault) in [
        (
            "UPDATE accounts SET balance = balance + 7 WHERE id = 'outside'",
            "UPDATE accounts SET balance = balance - 7 WHERE id = 'outside'",
            "differs from its entries by 7".to_owned(),
        ),
        (
            "INSERT INTO seats SELECT 3, id, 5, 0 FROM tables",
            "DELETE FROM seats WHERE player_id = 3",
            format!("table {table}: its people differ from its stored seats"),
        ),
        (
            "UPDATE seats SET checkpoint = checkpoint + 7 WHERE player_id = 2",
            "UPDATE seats SET checkpoint = checkpoint - 7 WHERE player_id = 2",
            format!("table {table}: player 2 has 7 that no play explains"),
        ),
        (
            "UPDATE plays SET rake = rake + 7 WHERE player_id = 1",
            "UPDATE plays SET rake = rake - 7 WHERE player_id = 1",
            format!("table {table}: the rake taken differs from its plays by -7"),
        ),
    ] {
        pete.books().execute(plant).await;
        let ran = pete.run(&["audit"]).await;
        let named = |line: &str| line.starts_with("fault: ") && line.contains(&fault);
        assert!(ran.code == Some(1) && ran.out.lines().any(named), "{plant}: {ran:#?}");
        pete.books().execute(mend).await;
        assert!(pete.run(&["audit"]).await.succeeded().ends_with("1 live tables, 0 faults\n"));
    }
}

#[tokio::test]
async fn a_missing_database_is_an_error_and_is_not_made() {
    let pete = Pete::new();
    pete.run(&["audit"]).await.stopped_naming("pete.db");
    assert!(!pete.has("pete.db"));
}
