use super::*;

const VERDICT: &str = "/api/mischief/claim";

fn trouble(more: Value) -> Value {
    merged(json!({"target_token": "t-brann", "tier": "pest"}), more)
}

#[tokio::test]
async fn an_order_is_offered_until_its_first_verdict_which_is_pushed_live() {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    let ana = app.program("ana").await;
    let mut socket = ana.socket(Wire::Bincode, "/ws?adventure=true").await;
    let order = ana.post(ORDER, trouble(json!({"signed": true, "id": "once"}))).await.ok();
    let (guid, at) = (&order["guid"], &order["created_at"]);
    let whole = trouble(json!({
        "guid": guid, "buyer_username": "ana", "target_name": "Brann", "signed": true,
        "status": "pending", "detail": "", "created_at": number(at), "updated_at": at,
    }));
    let waiting = merged(whole.clone(), json!({"can_cancel": true, "unattended": true}));
    assert_eq!(order, waiting);
    bot.post(ROSTER, json!({})).await.ok();
    assert_eq!(ana.post(ORDER, trouble(json!({"signed": true, "id": "once"}))).await.ok(), waiting);
    assert_eq!(bot.get("/api/mischief/pending").await.ok(), json!([whole]));

    for (guid, status) in [(guid, "pending"), (guid, "lost"), (&json!("x"), "placed")] {
        bot.post(VERDICT, json!({"guid": guid, "status": status})).await.refused("invalid");
    }
    for status in ["bounced_funds", "placed"] {
        let verdict = json!({"guid": guid, "status": status, "detail": status});
        assert_eq!(bot.post(VERDICT, verdict).await.ok()["detail"], "bounced_funds");
    }
    socket.through(|told| told["orders"][0]["status"] == "bounced_funds").await;
    assert_eq!(bot.get("/api/mischief/pending").await.ok(), json!([]));
}

#[tokio::test]
async fn bad_orders_and_the_twenty_first_in_an_hour_are_refused() {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    let ana = app.program("ana").await;
    ana.post(ORDER, json!({"tier": "pest"})).await.refused("invalid");
    ana.post(ORDER, trouble(json!({"target_token": ""}))).await.refused("invalid");
    ana.post(ORDER, trouble(json!({"tier": "dragon"}))).await.refused("invalid");
    ana.post(ORDER, trouble(json!({"target_token": "t-gone"}))).await.refused("not_found");
    for _ in 0..20 {
        ana.post(ORDER, trouble(json!({}))).await.ok();
    }
    app.pass(seconds(3599)).await;
    assert_eq!(
        ana.post(ORDER, trouble(json!({}))).await.refused("rate_limited").header("retry-after"),
        "1"
    );
    app.pass(seconds(1)).await;
    let newest = ana.post(ORDER, trouble(json!({}))).await.ok();
    let own = ana.get("/api/mischief/orders").await.ok();
    assert_eq!((own.as_array().unwrap().len(), &own[0]), (20, &newest));
}
