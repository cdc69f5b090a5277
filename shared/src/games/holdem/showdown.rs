//! The end of a hand: showing cards, finding winners, taking the rake and paying.

use super::{
    Award, BestFive, Holding, PublicEvent, Refusal, Street,
    hand::{Hand, Player},
    pots::{self, Pot},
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
        let pots = pots::cut(&self.players);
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
        self.gathered.clear();
        seen.push(PublicEvent::Ended);
    }

    /// The rake comes off the pot before it is split. A bot plays the house's own chips, so it
    /// is paid as if there were none.
    fn share_out(&self, number: u8, pot: &Pot, rake: Chips, chairs: &Chairs) -> Vec<Award> {
        let winners = self.winners(pot);
        let gross = pots::split(pot.amount, winners.len());
        let net = pots::split(pot.amount.above(rake), winners.len());
        let award = |(winner, (gross, net)): (&&Player, (Chips, Chips))| {
            let seat = winner.seat();
            let amount = if chairs.is_bot(seat) { gross } else { net };
            let cards = [&winner.hole, self.board()].concat();
            Award {
                pot: number,
                seat,
                name: chairs.get(seat).map(|who| who.name.clone()).unwrap_or_default(),
                amount,
                rake: gross.above(amount),
                split: winners.len() > 1,
                hand: BestFive::of(&cards).filter(|_| winner.shown),
            }
        };
        winners.iter().zip(gross.zip(net)).map(award).collect()
    }

    /// From the left of the button, which is the order that odd chips go in.
    fn winners(&self, pot: &Pot) -> Vec<&Player> {
        let board = Holding::default().and(self.board());
        let strength = |player: &Player| board.and(&player.hole).strength();
        let contenders = || self.still_in().filter(|player| player.total >= pot.level);
        let best = contenders().map(strength).max();
        contenders().filter(|player| Some(strength(player)) == best).collect()
    }
}
