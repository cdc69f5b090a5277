//! `pete bench`. What it measures is not checked here, only that it measures.

use std::fs;

use serde_json::Value;

use super::Pete;

#[tokio::test]
async fn a_bench_plays_audits_reports_and_leaves_nothing() {
    let pete = Pete::new();
    let printed = pete.bench("--tables=3 --past-plays=24", &["moves"]).await;
    let (audit, report) = printed.trim_end().rsplit_once('\n').unwrap();
    assert!(audit.ends_with("3 live tables, 0 faults"), "{audit}");
    let report: Value = serde_json::from_str(report).unwrap();
    assert_eq!((&report["server"], &report["tables"]), (&"pete".into(), &3.into()));
    for figure in ["moves_per_s", "cpu_us_per_move", "p99_ms", "rss_mb", "restart_ms"] {
        assert!(report[figure].as_f64().unwrap() > 0.0, "{report}");
    }
    assert!((100..=250).contains(&report["frame_bytes"].as_u64().unwrap()), "{report}");
    assert_eq!(fs::read_dir(&pete.folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_bench_adds_seeds_other_work_and_rest_and_ignores_the_database_setting() {
    let pete = Pete::new();
    pete.write("pete.toml", "database = 'sqlite://real.db'");
    let flags = "--tables=2 --seeds --rest --callers=2 --beside=spins,refusals,leaderboards,bots --clocks=1 --old-steps=600";
    let rates = ["moves", "spins", "refusals", "leaderboards", "rest_moves", "rest_spins"];
    let printed = pete.bench(flags, &rates).await;
    let report: Value = printed.lines().last().unwrap().parse().unwrap();
    assert!(report["bot_hands_per_s"].is_u64() && report["latest_clock_ms"].is_u64(), "{report}");
    // The log's newest step is never pruned.
    assert!(report["old_steps_left"].as_u64().unwrap() <= 1, "{report}");
    assert_eq!(fs::read_dir(&pete.folder).unwrap().count(), 1);
}

#[tokio::test]
async fn a_bench_past_its_bounds_is_refused() {
    let pete = Pete::new();
    pete.run(&["bench", "--tables=25001"]).await.stopped_naming("--tables");
    pete.run(&["bench", "--entrants=1001"]).await.stopped_naming("--entrants");
    pete.run(&["bench", "--seconds=601"]).await.stopped_naming("--seconds");
    pete.run(&["bench", "--nodes=2"]).await.stopped_naming("--scratch-database");
    for address in ["sqlite://pete.db", "postgres://ana:hunter2"] {
        let ran = pete.run(&["bench", "--scratch-database", address]).await;
        assert!(!ran.stopped_naming("--scratch-database").err.contains("hunter2"));
    }
}
