//! The end of a hand: showing cards, finding winners, taking the rake and paying.

use super::{
    Award, Bounty, PublicEvent, Refusal, Street,
    hand::{Hand, Player},
    pots,
};
use crate::{chips::Chips, ids::Seat, table::Chairs};

impl Hand {
    pub fn show_hands(&mut self, seen: &mut Vec<PublicEvent>) {
        for player in self.players.iter_mut().filter(|player| !player.folded && !player.shown) {
            player.shown = true;
            seen.push(PublicEvent::Shown { seat: player.seat(), cards: player.hole.to_vec() });
        }
    }

    pub fn may_show(&self, seat: Seat) -> bool {
        self.to_act.is_none() && self.player(seat).is_some_and(|player| !player.shown)
    }

    /// Shows a hand that did not have to be shown.
    pub fn show(&mut self, seat: Seat) -> Result<PublicEvent, Refusal> {
        let allowed = self.may_show(seat);
        let player = self.players.iter_mut().find(|player| allowed && player.seat() == seat);
        let player = player.ok_or(Refusal::NothingToShow)?;
        player.shown = true;
        Ok(PublicEvent::Shown { seat, cards: player.hole.to_vec() })
    }

    pub fn pay_out(&mut self, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        let pots = self.pots();
        let rake = match self.street {
            Street::Preflop => Chips::ZERO,
            _ => self.stakes.rake_on(pots.iter().map(|pot| pot.amount).sum()),
        };
        self.awards = (0..)
            .zip(pots.iter().zip(pots::spread(rake, &pots)))
            .flat_map(|(number, (pot, rake))| self.share_out(number, pot, rake, chairs))
            .collect();
        for award in &self.awards {
            chairs.pay(award.seat, award.amount + award.rake, award.rake);
            seen.push(PublicEvent::Won(award.clone()));
        }
        self.collect_bounty(chairs, seen);
        self.gathered.clear();
        seen.push(PublicEvent::Ended);
    }

    /// Whoever took the whole main pot with seven-deuce shows it, and the others pay.
    fn collect_bounty(&mut self, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        let due = self.terms.seven_deuce;
        let whole = self.awards.first().filter(|main| !due.is_zero() && !main.split);
        let Some(Award { seat, name, .. }) = whole.cloned() else { return };
        if !self.player(seat).is_some_and(|winner| winner.hole.is_seven_deuce()) {
            return;
        }
        seen.extend(self.show(seat));
        let others = self.players.iter().map(Player::seat).filter(|other| *other != seat);
        let paid: Vec<(Seat, Chips)> =
            others.map(|other| (other, chairs.stake(other, due))).collect();
        let bounty =
            Bounty { seat, name, amount: paid.iter().map(|(_, chips)| *chips).sum(), paid };
        chairs.pay(seat, bounty.amount, Chips::ZERO);
        seen.push(PublicEvent::Bounty(bounty.clone()));
        self.bounty = Some(bounty);
    }
}
