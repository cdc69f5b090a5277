//! News from the adventure, and the words that it is told in.

use serde::{Deserialize, Serialize};

use super::{Names, RunId, Unreadable, read};
use crate::time::UnixSeconds;

/// What gogobee calls someone who has opted out of the news.
const NAMELESS: &str = "an adventurer";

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
    run_id: Option<RunId>,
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
    /// The run that it ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run_id: Option<RunId>,
}

pub(super) fn or<'a>(given: &'a str, otherwise: &'a str) -> &'a str {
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
            run_id: self.run_id.filter(|run| !run.0.is_empty()),
        }
    }

    fn line(&self) -> String {
        let first = self.actors.first().map_or("", String::as_str);
        let who = or(&self.subject, or(first, NAMELESS));
        let place = or(&self.zone, or(&self.region, "the wilds"));
        let foe = or(&self.boss, "a monster");
        let line = match self.event_type.as_str() {
            "arrival" => format!("{who} arrives in town"),
            "departure" => format!("{who} sets out for {place}"),
            "death" => format!("{who} falls in {place}"),
            "retreat" => format!("{who} turns back from {place}"),
            "zone_first" => format!("{who} is the first to clear {place}"),
            "zone_clear" => format!("{who} clears {place}"),
            "boss_first" => format!("{who} is the first to defeat {foe}"),
            "boss_kill" => format!("{who} defeats {foe}"),
            "rival_result" => format!("{who} beats {} in a duel", or(&self.opponent, "a rival")),
            "milestone" => format!("{who} reaches {}", or(&self.milestone, "a milestone")),
            "siege_start" => format!("The town is besieged by {foe}"),
            "siege_win" => format!("The town holds against {foe}"),
            "siege_loss" => format!("The town fails to bring down {foe}"),
            "treasure_found" => format!("{who} finds {} in {place}", or(&self.stakes, "treasure")),
            "companion_hire" => format!("{who} hires a companion"),
            "mischief_contract" => format!("Trouble is on its way to {who}"),
            "mischief_survived" => format!("{who} survives an ambush"),
            "mischief_downed" => format!("{who} is brought down in an ambush"),
            "mischief_fizzled" => format!("The trouble sent after {who} comes to nothing"),
            other => format!("{who}: {}", other.replace('_', " ")),
        };
        line.strip_prefix(NAMELESS).map_or(line.clone(), |rest| format!("An adventurer{rest}"))
    }

    /// What the general fields mean depends on the type.
    fn particulars(&self) -> String {
        let number = |n: i64| if n > 0 { n.to_string() } else { String::new() };
        let Self { class_race, region, opponent, boss, stakes, outcome, .. } = self;
        let (level, count) = (&number(self.level), &number(self.count));
        let facts: &[(&str, &String)] = match self.event_type.as_str() {
            "siege_start" => &[("A boss of tier ", level), ("Time allowed: ", stakes)],
            "siege_win" => &[("Defenders: ", count), ("The boss was ", outcome)],
            "siege_loss" => &[("Defenders: ", count), ("The boss ", outcome)],
            "treasure_found" => &[("Rarity: ", outcome), ("", region)],
            "companion_hire" => &[("The companion: ", class_race), ("Level ", level)],
            "rival_result" => &[("Stakes: ", stakes)],
            "mischief_contract" => {
                &[("Trouble: ", boss), ("Price: ", stakes), ("Signed by ", opponent)]
            }
            "mischief_survived" | "mischief_downed" => {
                &[("Monster: ", boss), ("Purse: ", stakes), ("Sent by ", opponent)]
            }
            _ => &[
                ("Level ", level),
                ("", class_race),
                ("", region),
                ("Against ", opponent),
                ("Count: ", count),
                ("Stakes: ", stakes),
                ("Outcome: ", outcome),
            ],
        };
        let given = facts.iter().filter(|(_, fact)| !fact.is_empty());
        given.map(|(label, fact)| format!("{label}{fact}")).collect::<Vec<_>>().join(" · ")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_type_is_told_by_what_its_own_fields_mean() {
        for (kind, stakes, outcome, told) in [
            (
                "siege_start",
                "3 days",
                "",
                "The town is besieged by Grell. A boss of tier 4 · Time allowed: 3 days",
            ),
            (
                "siege_win",
                "",
                "defeated",
                "The town holds against Grell. Defenders: 7 · The boss was defeated",
            ),
            (
                "siege_loss",
                "",
                "survived",
                "The town fails to bring down Grell. Defenders: 7 · The boss survived",
            ),
            ("treasure_found", "Moon Ring", "rare", "Ash finds Moon Ring in the Pit. Rarity: rare"),
            (
                "companion_hire",
                "",
                "",
                "Ash hires a companion. The companion: elf cleric · Level 4",
            ),
            ("rival_result", "€5", "won", "Ash beats Bo in a duel. Stakes: €5"),
            (
                "mischief_contract",
                "€40",
                "",
                "Trouble is on its way to Ash. Trouble: Grell · Price: €40 · Signed by Bo",
            ),
            (
                "mischief_survived",
                "€20",
                "",
                "Ash survives an ambush. Monster: Grell · Purse: €20 · Sent by Bo",
            ),
        ] {
            let event = json!({
                "guid": "g", "event_type": kind, "subject": "Ash", "opponent": "Bo", "boss": "Grell",
                "zone": "the Pit", "level": 4, "count": 7, "class_race": "elf cleric",
                "stakes": stakes, "outcome": outcome,
            });
            let dispatch =
                Report::read(event.to_string().as_bytes()).unwrap().told(&Names::default());
            assert_eq!(format!("{}. {}", dispatch.headline, dispatch.lede), told);
        }
    }
}
