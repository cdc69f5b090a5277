//! The server's peak memory, as Linux counts it.

use reqwest::Method;

use super::Pete;

#[tokio::test]
async fn pushes_of_8_mib_take_under_256_mb_whatever_their_shape() {
    let mut pete = Pete::new();
    pete.variables = vec![("PETE_INGEST_TOKEN", "gogobees")];
    let server = pete.serve().await;
    let gogobee = pete.site.visitor().bearing("gogobees");
    let row = r#"[{"localpart": "ana", "token": "t","#;
    for (kind, head, entry, tail, status) in [
        ("roster", r#"{"newer": ["#.to_owned(), r#"{"a":1},"#, "0]}", 200),
        ("roster", format!(r#"{{"adventurers": {row} "name": ""#), "a ", r#""}]}"#, 200),
        ("detail", format!(r#"{{"players": {row} "vault": ["#), "{},", "{}]}]}", 400),
        (
            "detail",
            format!(r#"{{"players": {row} "pets": ["#),
            r#"{"name":"Biscuit","xp":4},"#,
            "{}]}]}",
            200,
        ),
        (
            "detail",
            format!(r#"{{"players": {row} "vault": ["#),
            r#"{"name":"Ore","slot":"a"},"#,
            "{}]}]}",
            200,
        ),
        (
            "realm",
            r#"{"zones": [{"occupants": ["#.to_owned(),
            r#"{"name":"Biscuit","day":4},"#,
            "{}]}]}",
            204,
        ),
    ] {
        let push = format!("{head}{}{tail}", entry.repeat(((8 << 20) - 100) / entry.len()));
        let reply = gogobee.send(Method::POST, &format!("/api/ingest/{kind}"), &push).await;
        assert_eq!(reply.status, status, "{reply:?}");
    }
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.0.id().unwrap())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kib: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kib * 1024 < 256_000_000, "{peak}");
}
