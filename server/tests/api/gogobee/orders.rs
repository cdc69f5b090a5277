//! Orders for equipment and the adventure, and what every kind of order shares.

use super::*;

const EQUIP: &str = "/api/equip/order";
const DEED: &str = "/api/adventure/order";

/// One kind: where it is ordered, listed, offered and answered, and two verdicts on it.
struct Kind {
    order: (&'static str, Value),
    own: &'static str,
    pending: &'static str,
    verdict: &'static str,
    statuses: [&'static str; 2],
}

fn kinds() -> [Kind; 3] {
    [
        Kind {
            order: (ORDER, json!({"target_token": "t-brann", "tier": "pest"})),
            own: "/api/mischief/orders",
            pending: "/api/mischief/pending",
            verdict: "/api/mischief/claim",
            statuses: ["bounced_funds", "placed"],
        },
        Kind {
            order: (EQUIP, json!({"action": "repair", "slot": "armor"})),
            own: "/api/equip/orders",
            pending: "/api/equip/pending",
            verdict: "/api/equip/verdict",
            statuses: ["rejected_something_newer", "applied"],
        },
        Kind {
            order: (DEED, json!({"action": "extract"})),
            own: "/api/adventure/orders",
            pending: "/api/adventure/orders/pending",
            verdict: "/api/adventure/orders/verdict",
            statuses: ["applied", "rejected_not_running"],
        },
    ]
}

impl Kind {
    async fn place(&self, player: &User) -> Value {
        player.post(self.order.0, self.order.1.clone()).await.ok()
    }
}

async fn pushed() -> (TestApp, User, User) {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    bot.post(DETAIL, game()).await.ok();
    let ana = app.program("ana").await;
    (app, bot, ana)
}

fn cancel(order: &Value) -> String {
    format!("/api/orders/{}/cancel", order["guid"].as_str().unwrap())
}

#[tokio::test]
async fn gogobee_is_offered_what_the_latest_push_says_of_the_item() {
    let (_app, bot, ana) = pushed().await;
    for body in [
        json!({"action": "equip", "item_id": 71, "slot": "boots", "owner_localpart": "bo"}),
        json!({"action": "unequip", "slot": "ring_1"}),
        json!({"action": "unequip", "slot": "weapon"}),
        json!({"action": "upgrade", "slot": "armor", "tier": 3}),
        json!({"action": "repair", "slot": "armor", "id": "once"}),
        json!({"action": "repair", "slot": "armor", "id": "once"}),
    ] {
        assert_eq!(ana.post(EQUIP, body).await.ok()["status"], "pending");
    }
    let offered = bot.get("/api/equip/pending").await.ok();
    let fields = ["owner_localpart", "action", "item_id", "item_name", "slot", "tier"];
    let rows = offered.as_array().unwrap().iter().map(|row| json!(fields.map(|field| &row[field])));
    assert_eq!(
        rows.collect::<Value>(),
        json!([
            ["ana", "equip", 71, "Ring of Tides", "ring_1", 3],
            ["ana", "unequip", 0, "Copper Band", "ring_1", 1],
            ["ana", "unequip", 0, "Silvered Rapier", "weapon", 3],
            ["ana", "upgrade", 0, "Scale Hauberk", "armor", 3],
            ["ana", "repair", 0, "Eelskin Coat", "armor", 2],
        ])
    );
    ana.post(DEED, json!({"action": "siege_join", "token": "t-brann"})).await.ok();
    let row = &bot.get("/api/adventure/orders/pending").await.ok()[0];
    assert_eq!(
        json!(["owner_localpart", "token", "character_name", "action"].map(|field| &row[field])),
        json!(["ana", "t-isolde", "Isolde Marsh", "siege_join"])
    );
}

#[tokio::test]
async fn nobody_can_order_for_anothers_adventurer_or_what_they_do_not_have() {
    let (app, bot, namesake) = open_with_namesake().await;
    let (ana, bo, cy) =
        (app.program("ana").await, app.program("bo").await, app.program("cy").await);
    bot.post(DETAIL, game()).await.ok();
    let ring =
        json!({"action": "equip", "item_id": 71, "owner_localpart": "ana", "token": "t-isolde"});
    bo.post(EQUIP, ring.clone()).await.refused("invalid");
    for (path, body) in [(EQUIP, ring), (DEED, json!({"action": "extract", "token": "t-isolde"}))] {
        cy.post(path, body.clone()).await.refused("not_found");
        namesake.post(path, body.clone()).await.refused("conflict");
        app.visitor().post(path, body).await.refused("signin_required");
    }
    for (body, why) in [
        (json!({"slot": "armor"}), "`action`"),
        (json!({"action": "sell"}), "sell"),
        (json!({"action": "equip"}), "`item_id`"),
        (json!({"action": "equip", "item_id": 0}), "`item_id`"),
        (json!({"action": "equip", "item_id": 72}), "backpack"),
        (json!({"action": "unequip", "slot": "armor"}), "taken off"),
        (json!({"action": "upgrade", "slot": "armor", "tier": 5}), "is 3"),
        (json!({"action": "upgrade", "slot": "weapon", "tier": 4}), "nothing better"),
        (json!({"action": "repair", "slot": "weapon"}), "no repair"),
        (json!({"action": "repair", "slot": "boots"}), "no gear"),
    ] {
        let refusal = ana.post(EQUIP, body).await.refused("invalid");
        assert!(refusal.body["error"].as_str().unwrap().contains(why), "{refusal:?}");
    }
    ana.post(DEED, json!({"action": "resume"})).await.refused("invalid");
    for kind in kinds() {
        assert_eq!(bot.get(kind.pending).await.ok(), json!([]));
    }
}

#[tokio::test]
async fn the_first_verdict_stands_and_a_contrary_one_is_shown_to_admins() {
    let (app, bot, ana) = pushed().await;
    let (boss, mut guids) = (app.program("boss").await, Vec::new());
    for kind in kinds() {
        let guid = kind.place(&ana).await["guid"].clone();
        for _ in 0..2 {
            assert_eq!(each(&bot.get(kind.pending).await.ok(), "guid"), json!([guid]));
        }
        let [first, second] = kind.statuses;
        for (guid, status) in [(&guid, "pending"), (&guid, "cancelled"), (&json!("x"), first)] {
            bot.post(kind.verdict, json!({"guid": guid, "status": status}))
                .await
                .refused("invalid");
        }
        for other in kinds().iter().filter(|other| other.verdict != kind.verdict) {
            let verdict = json!({"guid": guid, "status": other.statuses[0]});
            bot.post(other.verdict, verdict).await.refused("invalid");
        }
        for status in [first, first, second, second] {
            bot.post(kind.verdict, json!({"guid": guid, "status": status, "detail": status}))
                .await
                .ok();
        }
        let own = &ana.get(kind.own).await.ok()[0];
        assert_eq!((&own["status"], &own["detail"]), (&json!(first), &json!(first)));
        assert_eq!(bot.get(kind.pending).await.ok(), json!([]));
        guids.insert(0, guid);
    }
    let listed = boss.get("/api/cage/contradictions").await.ok();
    assert_eq!(each(&listed, "guid"), json!(guids));
    assert_eq!(
        (&listed[2]["stands"], &listed[2]["verdict"]),
        (&json!("bounced_funds"), &json!("placed"))
    );
    assert_eq!(listed[1]["about"], "Equipment order (repair, Eelskin Coat)");
    assert!(boss.get("/admin").await.text.contains(guids[0].as_str().unwrap()));
    ana.get("/api/cage/contradictions").await.refused("forbidden");
}

#[tokio::test]
async fn an_order_can_be_cancelled_and_expires_only_until_it_is_offered() {
    let (mut app, bot, ana) = pushed().await;
    let bo = app.program("bo").await;
    for kind in kinds() {
        let offered = kind.place(&ana).await;
        assert_eq!((&offered["unattended"], &offered["can_cancel"]), (&json!(true), &json!(true)));
        bot.get(kind.pending).await.ok();
        app.restart().await;
        ana.post(&cancel(&offered), json!({})).await.refused("conflict");
        let (cancelled, lapsing) = (kind.place(&ana).await, kind.place(&ana).await);
        assert_eq!(lapsing["unattended"], Value::Null);
        bo.post(&cancel(&cancelled), json!({})).await.refused("not_found");
        ana.post(&cancel(&cancelled), json!({})).await.ok();

        let statuses = async || each(&ana.get(kind.own).await.ok(), "status");
        app.pass(seconds(3590)).await;
        assert_eq!(statuses().await, json!(["pending", "cancelled", "pending"]));
        app.pass(seconds(10)).await;
        assert_eq!(statuses().await, json!(["expired", "cancelled", "pending"]));
        assert_eq!(each(&bot.get(kind.pending).await.ok(), "guid"), json!([offered["guid"]]));
    }
}
