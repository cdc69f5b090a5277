//! What an all-in was worth before its last cards were dealt.

use super::{Holdem, PublicEvent, Retelling, pots, stakes::Stakes};
use crate::{
    chips::{BasisPoints, Chips},
    ids::Seat,
    table::TableGame,
};

impl Retelling {
    /// What a person at `seat` wins on average, after rake, from when the hands were turned up.
    /// `None` unless theirs was one of them, with cards still to come. Only those cards are used.
    pub fn expected_winnings(&self, seat: Seat, rake: BasisPoints) -> Option<Chips> {
        let PublicEvent::Dealt { players, .. } = self.events.first()? else { return None };
        let mut view = self.view.clone();
        let run_out = self.events.iter().find_map(|event| {
            Holdem::advance(&mut view, event);
            view.run_out()
        })?;
        let race = &run_out.race;
        let dead = |seat: Option<Seat>| {
            let paid = self.events.iter().find_map(|event| match *event {
                PublicEvent::Anted { seat: payer, amount, for_table: true, .. } => {
                    seat.is_none_or(|seat| seat == payer).then_some(amount)
                }
                _ => None,
            });
            paid.unwrap_or_default()
        };
        let place = race.hands.iter().position(|(racer, _)| *racer == seat)?;
        let put_in = |seat: Seat| {
            let before = players.iter().find(|player| player.seat == seat);
            let both = before.zip(view.seats.get(seat.index()));
            both.map_or(Chips::ZERO, |(before, now)| {
                before.stack.above(now.stack + dead(Some(seat)))
            })
        };
        let is_racing = |seat: Seat| race.hands.iter().any(|(racer, _)| *racer == seat);
        let totals = players.iter().map(|who| (put_in(who.seat), is_racing(who.seat)));
        let pots = pots::cut(totals, dead(None));
        let stakes = Stakes { small_blind: view.small_blind, big_blind: view.big_blind, rake };
        let rakes = pots::spread(stakes.rake_on(view.pot), &pots);
        let contested = pots.iter().zip(rakes).filter(|(pot, _)| put_in(seat) >= pot.level);
        let halves = contested.map(|(pot, rake)| {
            let shares = run_out.shares(|racer| put_in(racer) >= pot.level);
            let own = shares.get(place).copied().unwrap_or_default();
            pot.amount.above(rake).fraction(2 * own, shares.iter().sum())
        });
        // Counted in half chips, to round to the nearest whole one.
        Some(halves.map(|halves| (halves + Chips::new(1)).fraction(1, 2)).sum())
    }
}
