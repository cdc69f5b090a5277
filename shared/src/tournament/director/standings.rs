//! Every entry in order, worked out once for all who ask.

use std::collections::BTreeMap;

use super::Director;
use crate::{
    chips::Chips,
    protocol::{EntryLine, Net, PlayerRef, THE_HOUSE},
    tournament::{EntryNo, count, season_points},
};

#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// Those who are left by their chips, and then the others by their place. None is `you`.
    pub lines: Vec<(EntryNo, EntryLine)>,
    /// Where in `lines` each person's latest entry is.
    latest: BTreeMap<i64, usize>,
    pub left: u32,
    pub average_stack: Chips,
    pub prizes: Vec<Chips>,
    /// What a deal would pay each who is left, if one could be made.
    pub deal: Vec<(EntryNo, Chips)>,
    pub hand_for_hand: bool,
}

impl Director {
    pub fn standings(&self) -> Standings {
        let entries = self.entry_count();
        let (prizes, leaders) = (self.structure.prizes(entries), self.leaders());
        let has_ranks = self.check_running().is_ok();
        let line = |(number, entry): (EntryNo, &super::Entry)| {
            let ahead = leaders.partition_point(|(_, stack)| *stack > entry.stack);
            let due = entry.finish.map(|finish| finish.prize(entries, &prizes));
            let line = EntryLine {
                player: entry.player,
                name: entry.name.clone(),
                table: entry.table,
                stack: entry.stack,
                rank: (has_ranks && entry.is_in()).then_some(count(ahead) + 1),
                place: entry.finish.map(|finish| finish.place(entries)),
                prize: entry.prize.or(due).unwrap_or_default(),
                bounties: entry.bounties,
                you: false,
            };
            (number, line)
        };
        let mut lines: Vec<(EntryNo, EntryLine)> = self.numbered().map(line).collect();
        lines.sort_by_key(|(_, line)| (line.place, line.rank.is_none(), line.rank));
        let mut latest: BTreeMap<i64, usize> = BTreeMap::new();
        for (at, (number, line)) in lines.iter().enumerate() {
            if let Some(PlayerRef(player)) = line.player {
                let known = latest.entry(player).or_insert(at);
                *known = if lines[*known].0 < *number { at } else { *known };
            }
        }
        let left = count(leaders.len());
        Standings {
            lines,
            latest,
            left,
            average_stack: self.structure.stack.fraction(entries.into(), left.into()),
            deal: if self.check_deal().is_ok() { self.worth() } else { Vec::new() },
            hand_for_hand: self.is_hand_for_hand(),
            prizes,
        }
    }
}

impl Standings {
    /// Their latest entry.
    pub fn of(&self, PlayerRef(player): PlayerRef) -> Option<&(EntryNo, EntryLine)> {
        self.lines.get(*self.latest.get(&player)?)
    }

    /// How many must go out before all the rest win a prize.
    pub fn to_money(&self) -> u32 {
        self.left.saturating_sub(count(self.prizes.len()))
    }

    /// What the next to go out wins.
    pub fn next_prize(&self) -> Chips {
        self.prizes.get((self.left as usize).saturating_sub(1)).copied().unwrap_or_default()
    }

    /// Each person's result over all their entries, and the bots' together.
    pub fn nets(&self, buy_in: Chips) -> Vec<(&str, Net)> {
        let mut nets: BTreeMap<Option<i64>, (&str, Net)> = BTreeMap::new();
        for (_, line) in self.lines.iter().filter(|(_, line)| line.place.is_some()) {
            let name = line.player.map_or(THE_HOUSE, |_| &line.name);
            let (_, net) = nets.entry(line.player.map(|player| player.0)).or_insert((name, Net(0)));
            net.0 += Net::of(line.prize + line.bounties, buy_in).0;
        }
        nets.into_values().collect()
    }

    /// What each person's last entry, which is their best, is worth in a season.
    pub fn points(&self) -> Vec<(PlayerRef, u32)> {
        let entries = count(self.lines.len());
        let points = |at: &usize| {
            let (_, line) = self.lines.get(*at)?;
            Some((line.player?, season_points(line.place?, entries)))
        };
        self.latest.values().filter_map(points).collect()
    }
}
