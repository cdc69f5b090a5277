//! Who may leave a table, and who may close it.

use crate::support::*;

async fn close_by_form(user: &User, table: &str) -> String {
    let reply = user.post(&format!("/tables/{table}/close"), json!({})).await;
    assert_eq!(reply.status, 303);
    reply.header("location").to_owned()
}

#[tokio::test]
async fn the_host_of_an_open_table_gets_up_only_when_alone() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, table } = HeadsUp::seated(&app.site, json!({})).await;
    let leave = format!("/api/tables/{table}/leave");
    for path in [&leave, LEAVE] {
        let reply = app.refuses("conflict", ana.post(path, json!({}))).await;
        assert_eq!(reply.body["error"], "A host closes the table instead of leaving it.");
    }
    assert_eq!(bo.post(&leave, json!({})).await.ok()["chips"], 5000);
    app.refuses("conflict", ana.post(&leave, json!({}))).await;
    assert_eq!(ana.post(LEAVE, json!({})).await.ok()["chips"], 5000);
    app.refuses("not_found", ana.get(&format!("/api/tables/{table}"))).await;
}

#[tokio::test]
async fn only_the_host_or_an_admin_closes_and_everyone_is_told() {
    let app = TestApp::with("admins = 'pete'").await;
    let admin = app.program("pete").await;
    for (by_admin, by_form) in [(false, false), (false, true), (true, false), (true, true)] {
        let HeadsUp { ana, bo, table } = HeadsUp::seated(&app.site, json!({})).await;
        let path = format!("/api/tables/{table}");
        let mut socket = bo.socket(Wire::Json, "/ws").await;
        socket.expect("frame").await;
        for (user, code) in [(&app.visitor(), "signin_required"), (&bo, "forbidden")] {
            app.refuses(code, user.delete(&path)).await;
            assert_eq!(close_by_form(user, &table).await, format!("/?notice={code}"));
            assert_eq!(user.get(&path).await.ok()["table"]["can_close"], false);
        }
        let closer = if by_admin { &admin } else { &ana };
        assert_eq!(closer.get(&path).await.ok()["table"]["can_close"], true);
        if by_form {
            assert_eq!(close_by_form(closer, &table).await, "/?notice=closed");
        } else {
            closer.delete(&path).await.ok();
        }
        let kinds = each(&socket.expect("frame").await["events"], "kind");
        assert_eq!(kinds, json!(["table.left", "table.left", "table.closed"]));
        assert_eq!((ana.chips().await, bo.chips().await), (5000, 5000));
        assert_eq!(close_by_form(closer, &table).await, "/?notice=not_found");
    }
}

#[tokio::test]
async fn once_play_begins_the_host_may_leave_but_nobody_may_close() {
    let app = TestApp::with("admins = 'pete'").await;
    let pair = HeadsUp::dealt(&app.site).await;
    pair.check_down().await;
    let path = format!("/api/tables/{}", pair.table);
    for user in [&pair.ana, &app.program("pete").await] {
        app.refuses("conflict", user.delete(&path)).await;
        assert_eq!(close_by_form(user, &pair.table).await, "/?notice=conflict");
    }
    pair.ana.post(&format!("{path}/leave"), json!({})).await.ok();
    assert_eq!(pair.bo.state().await["table"]["host"], 1);
}

#[tokio::test]
async fn only_an_admin_impounds_and_settles() {
    let app = TestApp::with("admins = 'pete'").await;
    let (pair, admin) = (HeadsUp::dealt(&app.site).await, app.program("pete").await);
    for (action, status) in [("impound", "impounded"), ("settle", "settled")] {
        let table = format!("/api/tables/{}", pair.table);
        app.refuses("forbidden", pair.ana.post(&format!("{table}/{action}"), json!({}))).await;
        admin.post(&format!("{table}/{action}"), json!({})).await.ok();
        assert_eq!(pair.ana.get(&table).await.ok()["table"]["status"], status);
        app.refuses("conflict", pair.ana.post(MOVE, json!({"kind": "fold"}))).await;
    }
    assert_eq!((pair.ana.chips().await, pair.bo.chips().await), (5000, 5000));
}
