//! The stand-in's adventure: what it pushes, and the orders that change it.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Gogobee, Killed, Wire, decode};

const BOUT_DAMAGE: i64 = 240;
/// Few enough that a live log can be seen to grow.
const BEATS_AT_ONCE: usize = 2;

#[derive(Deserialize)]
struct Order {
    guid: String,
    owner_localpart: String,
    action: String,
    #[serde(default)]
    item_id: i64,
    #[serde(default)]
    slot: String,
    #[serde(default)]
    tier: i64,
}

/// A refusal's cause and its sentence, or the sentence for an order that was applied.
type Outcome = Result<&'static str, (&'static str, &'static str)>;

const UNAVAILABLE: (&str, &str) = ("unavailable", "That cannot be done just now.");

fn row<'a>(list: &'a mut Value, field: &str, wanted: &Value) -> Option<&'a mut Value> {
    list.as_array_mut()?.iter_mut().find(|row| row[field] == *wanted)
}

fn take(list: &mut Value, field: &str, wanted: &Value) -> Option<Value> {
    list.as_array_mut()?.extract_if(.., |row| row[field] == *wanted).next()
}

fn put(list: &mut Value, row: Value) {
    *list = list.as_array().into_iter().flatten().cloned().chain([row]).collect();
}

fn add(number: &mut Value, more: i64) {
    *number = (number.as_i64().unwrap_or_default() + more).into();
}

impl Gogobee {
    /// Each guid is carried out once, and answered the same way whenever it is offered.
    pub async fn poll_orders(&mut self, wire: &mut impl Wire) -> Result<(), Killed> {
        for route in ["/api/equip", "/api/adventure/orders"] {
            let offered = wire.call(&format!("{route}/pending"), None).await?;
            for order in decode::<Vec<Order>>(offered).unwrap_or_default() {
                if !self.outcomes.contains_key(&order.guid) {
                    let (status, detail) = match self.carry_out(&order) {
                        Ok(detail) => ("applied".to_owned(), detail),
                        Err((why, detail)) => (format!("rejected_{why}"), detail),
                    };
                    let verdict = json!({"guid": order.guid, "status": status, "detail": detail});
                    self.outcomes.insert(order.guid.clone(), verdict);
                }
                wire.pause()?;
                wire.call(&format!("{route}/verdict"), self.outcomes.get(&order.guid)).await?;
            }
        }
        Ok(())
    }

    fn player(&mut self, order: &Order) -> Result<&mut Value, (&'static str, &'static str)> {
        row(&mut self.game["players"], "localpart", &json!(order.owner_localpart))
            .ok_or(UNAVAILABLE)
    }

    fn carry_out(&mut self, order: &Order) -> Outcome {
        let (player, slot) = (self.player(order)?, json!(order.slot));
        let token = player["token"].clone();
        match order.action.as_str() {
            "equip" => {
                let item = take(&mut player["inventory"], "id", &json!(order.item_id));
                let mut item = item.ok_or(("not_owned", "That is not in your backpack."))?;
                stow(player, &item["slot"]);
                (item["attuned"], item["compare"]) = (true.into(), Value::Null);
                put(&mut player["equipped"], item);
                Ok("You put it on.")
            }
            "unequip" if stow(player, &slot) => Ok("It is in your backpack."),
            "unequip" => Err(("not_worn", "You are not wearing that.")),
            "upgrade" | "repair" => self.visit_smith(order),
            "extract" => self.extract(&token),
            "siege_join" => self.fight(&token),
            _ => Err(UNAVAILABLE),
        }
    }

    fn visit_smith(&mut self, order: &Order) -> Outcome {
        let (slot, is_upgrade) = (json!(order.slot), order.action == "upgrade");
        let gear =
            row(&mut self.player(order)?["slots"], "slot", &slot).ok_or(UNAVAILABLE)?.clone();
        let price = match is_upgrade {
            true if gear["next_tier"] != order.tier => {
                return Err(("downgrade", "You have that already."));
            }
            true => gear["next_price"].as_f64().map(|price| price as i64),
            false => gear["repair_cost"].as_i64(),
        };
        if !self.transfer(&order.guid, &order.owner_localpart, -price.ok_or(UNAVAILABLE)?, 0) {
            return Err(("insufficient_funds", "The smith gives no credit."));
        }
        let gear = row(&mut self.player(order)?["slots"], "slot", &slot).ok_or(UNAVAILABLE)?;
        (gear["condition"], gear["repair_cost"]) = (100.into(), Value::Null);
        if is_upgrade {
            (gear["name"], gear["tier"]) = (gear["next_name"].take(), gear["next_tier"].take());
        }
        Ok("The smith hands it over.")
    }

    fn extract(&mut self, token: &Value) -> Outcome {
        let who = row(&mut self.game["adventurers"], "token", token)
            .filter(|who| who["status"] == "expedition");
        who.ok_or(("not_running", "You are not on a run."))?["status"] = "idle".into();
        if let Some(run) =
            row(&mut self.game["beats"], "token", token).map(|start| start["run_id"].clone())
        {
            put(
                &mut self.game["beats"],
                json!({"run_id": run, "seq": 99, "kind": "end", "outcome": "retreated"}),
            );
        }
        Ok("You are back in town with your loot.")
    }

    fn fight(&mut self, token: &Value) -> Outcome {
        let siege = &mut self.game["siege"];
        let defender = row(&mut siege["defenders"], "token", token)
            .ok_or(("no_siege", "There is no siege."))?;
        if std::mem::replace(&mut defender["fought_today"], true.into()) == true {
            return Err(("already_fought", "You have had your bout today."));
        }
        add(&mut defender["fights"], 1);
        add(&mut defender["damage"], BOUT_DAMAGE);
        add(&mut siege["hp_current"], -BOUT_DAMAGE);
        add(&mut siege["bouts_today"], 1);
        Ok("You land a good blow, and live.")
    }

    /// Everything but the board. A batch of beats is sent until it is taken, and never after.
    pub async fn push_adventure(&mut self, wire: &mut impl Wire) -> Result<(), Killed> {
        let mut players = self.game["players"].clone();
        for player in players.as_array_mut().into_iter().flatten() {
            player["balance"] =
                json!(player["localpart"].as_str().and_then(|name| self.euros.get(name)));
        }
        wire.call("/api/ingest/detail", Some(&json!({ "players": players }))).await?;
        wire.call("/api/ingest/siege", Some(&self.game["siege"])).await?;
        wire.call("/api/ingest/realm", Some(&self.game["realm"])).await?;
        let unsent = self.game["beats"].as_array().into_iter().flatten().skip(self.beats_sent);
        let mut beats = Vec::from_iter(unsent.take(BEATS_AT_ONCE).cloned());
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        beats.iter_mut().for_each(|beat| beat["occurred_at"] = now.into());
        if !beats.is_empty()
            && wire.call("/api/ingest/run", Some(&json!({ "beats": beats }))).await?.is_some()
        {
            self.beats_sent += beats.len();
        }
        Ok(())
    }
}

/// Moves a worn magic item, or else masterwork gear, to the backpack.
fn stow(player: &mut Value, slot: &Value) -> bool {
    let can_take_off =
        row(&mut player["slots"], "slot", slot).is_some_and(|gear| gear["can_take_off"] == true);
    let list = if can_take_off { "slots" } else { "equipped" };
    let Some(mut item) = take(&mut player[list], "slot", slot) else { return false };
    let highest = player["inventory"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|item| item["id"].as_i64())
        .max();
    (item["id"], item["attuned"]) = ((highest.unwrap_or(100) + 1).into(), Value::Null);
    put(&mut player["inventory"], item);
    true
}
