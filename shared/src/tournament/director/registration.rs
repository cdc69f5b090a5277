//! Entering a tournament, and its start.

use super::{Director, Entry, Refusal};
use crate::{
    chips::Chips,
    protocol::{PlayerRef, TournamentStatus, TournamentTerms},
    table::BOT_NAMES,
    time::Timestamp,
    tournament::{EntryNo, Order, Payout, clock::Clock, count},
};

/// With re-entries.
const MOST_ENTRIES: u32 = 3 * TournamentTerms::MOST_ENTRANTS;

/// The regulars, and then "Dutch (2)" and so on.
fn bot_name(number: usize) -> String {
    let name = BOT_NAMES[number % BOT_NAMES.len()];
    match number / BOT_NAMES.len() {
        0 => name.to_owned(),
        round => format!("{name} ({})", round + 1),
    }
}

impl Director {
    /// For terms that have passed their check. Its bots are registered.
    pub fn new(terms: &TournamentTerms, starts_at: Option<Timestamp>, now: Timestamp) -> Self {
        let bots = terms.bots.unwrap_or(0);
        let mut director = Self {
            structure: terms.structure(bots),
            status: TournamentStatus::Registering,
            planned_at: now,
            starts_at,
            ended_at: None,
            clock: Clock::default(),
            entries: Vec::new(),
            tables: Vec::new(),
            fallen: Vec::new(),
            reentry_until: None,
            agreed: false,
            has_spread: false,
            orders: Default::default(),
        };
        (0..bots as usize).for_each(|number| director.enter(None, bot_name(number)));
        director.order(Order::Collect { player: None, amount: terms.buyin.times(bots.into()) });
        director
    }

    /// Before the start, fits the preset levels to those who have registered.
    pub fn fit_levels(&mut self, terms: &TournamentTerms) {
        if self.status == TournamentStatus::Registering {
            self.structure = terms.structure(self.entry_count());
        }
    }

    fn enter(&mut self, player: Option<PlayerRef>, name: String) {
        self.entries.push(Entry {
            player,
            name,
            stack: self.structure.stack,
            table: None,
            bounties: Chips::ZERO,
            accepts_deal: player.is_none(),
            moved: None,
            finish: None,
            prize: None,
        });
    }

    pub fn is_registration_open(&self) -> bool {
        self.status.is_live() && self.clock.level <= self.structure.late_levels && !self.agreed
    }

    /// Their latest entry.
    pub fn entry_of(&self, player: PlayerRef) -> Option<(EntryNo, &Entry)> {
        let at = self.entries.iter().rposition(|entry| entry.player == Some(player))?;
        Some((EntryNo(count(at)), self.entries.get(at)?))
    }

    /// With no `player`, whether a newcomer may.
    pub fn may_register(&self, player: Option<PlayerRef>) -> Result<(), Refusal> {
        self.check_live()?;
        let own = || self.entries.iter().filter(|entry| player.is_some() && entry.player == player);
        if own().any(Entry::is_in) {
            Err(Refusal::Registered)
        } else if !self.is_registration_open() {
            Err(Refusal::Closed)
        } else if count(own().count()) > self.structure.reentries {
            Err(Refusal::NoReentry)
        } else if self.left() >= TournamentTerms::MOST_ENTRANTS
            || self.entry_count() >= MOST_ENTRIES
        {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }

    pub fn register(&mut self, player: PlayerRef, name: String) -> Result<(), Refusal> {
        self.may_register(Some(player))?;
        self.enter(Some(player), name);
        self.order(Order::Collect { player: Some(player), amount: self.structure.buy_in });
        self.forget_the_deal();
        Ok(())
    }

    pub fn may_unregister(&self, player: PlayerRef) -> Result<(), Refusal> {
        self.may_start()?;
        self.entry_of(player).map(drop).ok_or(Refusal::NotIn)
    }

    pub fn unregister(&mut self, player: PlayerRef) -> Result<(), Refusal> {
        self.may_unregister(player)?;
        self.entries.retain(|entry| entry.player != Some(player));
        self.pay(Some(player), self.structure.buy_in, Payout::Refund);
        self.order(Order::Retire(player));
        Ok(())
    }

    pub fn rename(&mut self, player: PlayerRef, name: &str) {
        let own = self.entries.iter_mut().filter(|entry| entry.player == Some(player));
        own.for_each(|entry| name.clone_into(&mut entry.name));
    }

    pub fn may_start(&self) -> Result<(), Refusal> {
        self.check_live()?;
        (self.status == TournamentStatus::Registering).then_some(()).ok_or(Refusal::Started)
    }

    /// Whether a start would be one, and would not cancel it.
    pub fn has_a_field(&self) -> bool {
        self.entries.len() >= 2 && self.entries.iter().any(|entry| entry.player.is_some())
    }

    pub fn start(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.may_start()?;
        if !self.has_a_field() {
            return self.cancel(now);
        }
        (self.status, self.starts_at) = (TournamentStatus::Running, Some(now));
        self.clock = Clock::start(&self.structure, now);
        Ok(())
    }

    pub(super) fn start_if_due(&mut self, now: Timestamp) {
        let is_full = self.structure.entrants.is_some_and(|wanted| self.entry_count() >= wanted);
        let is_due = self.wake_at().is_some_and(|due| due <= now);
        if is_full || (is_due && self.starts_at.is_some()) {
            self.start(now).ok();
        } else if is_due {
            self.cancel(now).ok();
        }
    }
}
