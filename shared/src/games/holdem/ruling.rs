//! Setting a table's rules, and saying what they make of the next hand.

use super::{Event, HandRules, Holdem, PublicEvent, Rules, Variant, choices::Choice};
use crate::table::{BadOptions, Setup, TableGame};

impl Holdem {
    pub(crate) fn open_as(setup: Setup, variant: Variant) -> Self {
        Self { rules: variant.into(), ..Self::open(setup) }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// From the next hand. Whether they suit the chairs is for [`check_rules`](Self::check_rules).
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), BadOptions> {
        rules.check()?;
        self.schedule.change(&self.rules, &rules);
        // A choice must not come back by itself if the rule does.
        self.straddlers = if rules.straddle { self.straddlers } else { Choice::default() };
        self.twice_runners = if rules.run_twice { self.twice_runners } else { Choice::default() };
        self.rules = rules;
        Ok(())
    }

    pub fn check_rules(&self) -> Result<(), BadOptions> {
        if self.is_freezeout {
            self.rules.check_freezeout()?;
            return self.rules.check_seats(self.chairs.count());
        }
        self.rules.check_at(self.chairs.count(), self.chairs.buy_in(), self.chairs.bots() > 0)
    }

    /// Makes the next hand a bomb pot, if the rules have them.
    pub fn order_bomb(&mut self) -> Option<Event> {
        (!self.rules.bomb.is_zero()).then(|| self.schedule.bomb_ordered = true)?;
        self.announcement()
    }

    pub fn next_hand(&self) -> HandRules {
        self.schedule.next(&self.rules)
    }

    /// The next hand, if it is a bomb pot or unlike the one on show. While that one runs, only a
    /// bomb pot that the host has ordered.
    pub(super) fn announced(&self) -> Option<HandRules> {
        let next = self.next_hand();
        let differs = self.hand.as_ref().is_some_and(|hand| hand.terms.rules != next);
        let is_news = match self.awaited() {
            Some(_) => self.schedule.bomb_ordered,
            None => differs || next.is_bomb(),
        };
        is_news.then_some(next)
    }

    pub(super) fn announcement(&self) -> Option<Event> {
        self.announced().map(|rules| Event::Open(PublicEvent::NextHand { rules }))
    }

    /// The game of the hand on show, until the rules change.
    pub(super) fn variant_in_force(&self) -> Variant {
        let on_show = self.hand.as_ref().filter(|_| !self.schedule.rules_are_new);
        on_show.map_or_else(|| self.next_hand(), |hand| hand.terms.rules).variant()
    }
}
