//! A stand-in for gogobee's side of the wire. It shares no type with the casino, so that a
//! renamed field breaks it as it would break the real one.

#[path = "adventure.rs"]
mod adventure;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use reqwest::{Client, Method};
use serde::Deserialize;
use serde_json::{Value, json};

/// How often one verdict is sent before it is parked.
const TRIES: u8 = 8;
/// How far a buy-in may overdraw.
const DEBT_LIMIT: i64 = 1000;

/// The stand-in died. What it had stored is still there for its next run.
pub struct Killed;

pub trait Wire {
    /// A GET, or with a body a POST. Anything but a 2xx reply is `None`.
    async fn call(&mut self, path: &str, body: Option<&Value>) -> Result<Option<Value>, Killed>;

    /// A moment between two of the stand-in's own writes.
    fn pause(&mut self) -> Result<(), Killed> {
        Ok(())
    }
}

pub struct Http {
    pub client: Client,
    pub casino: String,
    pub token: String,
}

impl Wire for Http {
    async fn call(&mut self, path: &str, body: Option<&Value>) -> Result<Option<Value>, Killed> {
        let method = if body.is_some() { Method::POST } else { Method::GET };
        let request = self.client.request(method, format!("{}{path}", self.casino));
        let request = request.bearer_auth(&self.token).timeout(Duration::from_secs(15));
        let reply = request.body(body.map(Value::to_string).unwrap_or_default()).send().await;
        Ok(match reply.ok().filter(|reply| reply.status().is_success()) {
            Some(reply) => Some(reply.json().await.unwrap_or_default()),
            None => None,
        })
    }
}

#[derive(Deserialize)]
struct Row {
    guid: String,
    matrix_user: String,
    kind: String,
    amount: i64,
    state: String,
}

#[derive(Deserialize)]
struct Order {
    guid: String,
    buyer_username: String,
    target_token: String,
    tier: String,
    signed: bool,
}

/// All of it outlives a restart, as gogobee's database does.
#[derive(Default)]
pub struct Gogobee {
    /// By localpart.
    pub euros: BTreeMap<String, i64>,
    /// By guid: whose euros moved, and by how much.
    pub ledger: BTreeMap<String, (String, i64)>,
    /// What its pushes are made from.
    pub game: Value,
    /// By guid: its verdict on each order for equipment or the adventure.
    pub outcomes: BTreeMap<String, Value>,
    beats_sent: usize,
    queued: BTreeSet<String>,
    outbox: VecDeque<(&'static str, Value, u8)>,
}

impl Gogobee {
    /// Moves euros at most once for a guid, and takes none past the `credit` that is allowed.
    fn transfer(&mut self, guid: &str, user: &str, by: i64, credit: i64) -> bool {
        let euros = self.euros.entry(user.to_owned()).or_default();
        if !self.ledger.contains_key(guid) && (by >= 0 || *euros + by >= -credit) {
            *euros += by;
            self.ledger.insert(guid.to_owned(), (user.to_owned(), by));
        }
        self.ledger.contains_key(guid)
    }

    /// A guid is only ever queued once, even after it has been parked.
    pub fn queue(&mut self, path: &'static str, body: Value) {
        if self.queued.insert(body["guid"].to_string()) {
            self.outbox.push_back((path, body, 0));
        }
    }

    pub async fn poll_escrow(&mut self, wire: &mut impl Wire) -> Result<(), Killed> {
        let offered = wire.call("/api/games/escrow/pending", None).await?;
        for Row { guid, .. } in decode::<Vec<Row>>(offered).unwrap_or_default() {
            let claim =
                wire.call("/api/games/escrow/claim", Some(&json!({ "guid": guid }))).await?;
            let Some(row) = decode::<Row>(claim).filter(|row| row.state == "claimed") else {
                continue;
            };
            let user =
                row.matrix_user.trim_start_matches('@').split(':').next().unwrap_or_default();
            let (ok, reason) = match row.kind.as_str() {
                "buyin" => {
                    (self.transfer(&guid, user, -row.amount, DEBT_LIMIT), "insufficient_funds")
                }
                "cashout" => (self.transfer(&guid, user, row.amount, 0), ""),
                _ => (false, "unknown_kind"),
            };
            wire.pause()?;
            let mut verdict =
                json!({"guid": guid, "ok": ok, "balance_after": self.euros.get(user)});
            if !ok {
                verdict["reason"] = reason.into();
            }
            self.queue("/api/games/escrow/settled", verdict);
        }
        Ok(())
    }

    /// Sends what is queued, in order, until something fails.
    pub async fn send_queued(&mut self, wire: &mut impl Wire) -> Result<(), Killed> {
        while let Some((path, body, tries)) = self.outbox.front_mut() {
            *tries += 1;
            if wire.call(path, Some(body)).await?.is_none() && *tries < TRIES {
                break;
            }
            self.outbox.pop_front();
        }
        Ok(())
    }

    fn find(&self, list: &str, field: &str, wanted: &str) -> Option<Value> {
        self.game[list].as_array()?.iter().find(|item| item[field] == wanted).cloned()
    }

    pub async fn poll_mischief(&mut self, wire: &mut impl Wire) -> Result<(), Killed> {
        let offered = wire.call("/api/mischief/pending", None).await?;
        for order in decode::<Vec<Order>>(offered).unwrap_or_default() {
            let target = self.find("adventurers", "token", &order.target_token);
            let fee = self
                .find("tiers", "key", &order.tier)
                .and_then(|tier| tier[if order.signed { "signed_fee" } else { "fee" }].as_i64());
            let (status, detail) = match target.filter(|who| who["status"] == "expedition").zip(fee)
            {
                None => ("bounced_ineligible", "They are not on an expedition."),
                Some((target, fee))
                    if self.transfer(&order.guid, &order.buyer_username, -fee, 0) =>
                {
                    self.queue(
                        "/api/ingest/adventure",
                        json!({
                            "guid": format!("mischief_contract:{}", order.guid),
                            "event_type": "mischief_contract", "tier": "priority",
                            "actors": [target["name"]], "subject": target["name"],
                            "stakes": format!("€{fee}"), "boss": order.tier,
                        }),
                    );
                    ("placed", "The monsters have the scent.")
                }
                Some(_) => ("bounced_funds", ""),
            };
            wire.pause()?;
            let verdict = json!({"guid": order.guid, "status": status, "detail": detail});
            wire.call("/api/mischief/claim", Some(&verdict)).await?;
        }
        Ok(())
    }

    pub async fn push_roster(&self, wire: &mut impl Wire) -> Result<(), Killed> {
        let balances =
            self.euros.iter().map(|(user, euro)| json!({"username": user, "euro": euro}));
        let Self { game, .. } = self;
        let mut adventurers = game["adventurers"].clone();
        for who in adventurers
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter(|who| who["status"] == "expedition")
        {
            who["detail"]["map"] = game["maps"][who["token"].as_str().unwrap_or_default()].clone();
        }
        let push = json!({
            "adventurers": adventurers,
            "tiers": game["tiers"],
            "balances": balances.collect::<Vec<_>>(),
        });
        wire.call("/api/ingest/roster", Some(&push)).await.map(drop)
    }
}

/// As in Go, one wrong type loses the whole reply.
fn decode<T: for<'de> Deserialize<'de>>(reply: Option<Value>) -> Option<T> {
    serde_json::from_value(reply?).ok()
}
