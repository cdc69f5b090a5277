//! News from the adventure, and the words that it is told in.

use serde::{Deserialize, Serialize};

use super::{Names, Unreadable, read};
use crate::time::UnixSeconds;

/// One event as gogobee sends it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Report {
    pub guid: String,
    pub occurred_at: i64,
    event_type: String,
    tier: String,
    actors: Vec<String>,
    subject: String,
    opponent: String,
    boss: String,
    zone: String,
    region: String,
    level: i64,
    count: i64,
    outcome: String,
    stakes: String,
    class_race: String,
    milestone: String,
    headline: String,
    lede: String,
}

/// One event as the pages show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Dispatch {
    pub guid: String,
    pub event_type: String,
    pub priority: bool,
    pub headline: String,
    pub lede: String,
    pub occurred_at: UnixSeconds,
}

fn or<'a>(given: &'a str, otherwise: &'a str) -> &'a str {
    if given.trim().is_empty() { otherwise } else { given }
}

impl Report {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        match read::<Self>(body)? {
            report if report.guid.is_empty() => Err(Unreadable::Missing("guid")),
            report if report.event_type.is_empty() => Err(Unreadable::Missing("event_type")),
            report => Ok(report),
        }
    }

    /// A language model wrote the prose. If it drags in a bystander, none of it is trusted.
    pub fn vet(&mut self, adventurers: &Names) {
        let actors = Names::new(&self.actors);
        if [&self.headline, &self.lede].iter().any(|text| adventurers.appear_in(text, &actors)) {
            (self.headline, self.lede) = Default::default();
        }
    }

    pub fn told(mut self, adventurers: &Names) -> Dispatch {
        self.vet(adventurers);
        Dispatch {
            headline: or(&self.headline, &self.line()).to_owned(),
            lede: or(&self.lede, &self.particulars()).to_owned(),
            priority: self.tier == "priority",
            occurred_at: UnixSeconds(self.occurred_at),
            event_type: self.event_type,
            guid: self.guid,
        }
    }

    fn line(&self) -> String {
        let first = self.actors.first().map_or("", String::as_str);
        let who = or(&self.subject, or(first, "An adventurer"));
        let place = or(&self.zone, or(&self.region, "the wilds"));
        let foe = or(&self.boss, or(&self.opponent, "a monster"));
        match self.event_type.as_str() {
            "arrival" => format!("{who} arrives in town"),
            "departure" => format!("{who} sets out for {place}"),
            "death" => format!("{who} falls in {place}"),
            "retreat" => format!("{who} turns back from {place}"),
            "zone_first" => format!("{who} is the first to clear {place}"),
            "zone_clear" => format!("{who} clears {place}"),
            "boss_first" => format!("{who} is the first to defeat {foe}"),
            "boss_kill" => format!("{who} defeats {foe}"),
            "rival_result" => format!("{who} duels {}", or(&self.opponent, "a rival")),
            "milestone" => format!("{who} reaches {}", or(&self.milestone, "a milestone")),
            "siege_start" => format!("The town is besieged by {foe}"),
            "siege_win" => format!("The town holds against {foe}"),
            "siege_loss" => format!("The town falls to {foe}"),
            "treasure_found" => format!("{who} finds treasure in {place}"),
            "companion_hire" => format!("{who} hires a companion"),
            "mischief_contract" => format!("Trouble is on its way to {who}"),
            "mischief_survived" => format!("{who} survives an ambush"),
            "mischief_downed" => format!("{who} is brought down in an ambush"),
            "mischief_fizzled" => format!("The trouble sent after {who} comes to nothing"),
            other => format!("{who}: {}", other.replace('_', " ")),
        }
    }

    fn particulars(&self) -> String {
        let number = |n: i64| if n > 0 { n.to_string() } else { String::new() };
        let facts = [
            ("Level ", &number(self.level)),
            ("", &self.class_race),
            ("", &self.region),
            ("Against ", &self.opponent),
            ("Count: ", &number(self.count)),
            ("Stakes: ", &self.stakes),
            ("Outcome: ", &self.outcome),
        ];
        let given = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
        given.map(|(label, fact)| format!("{label}{fact}")).collect::<Vec<_>>().join(" · ")
    }
}
