//! The chips that go in before anyone has seen a card.

use super::{
    Blind, Position, PublicEvent,
    hand::{Hand, Player},
};
use crate::{chips::Chips, table::Chairs};

impl Hand {
    pub fn post(&mut self, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        let ante = self.ante();
        for player in self.players.iter_mut().filter(|_| !ante.is_zero()) {
            let amount = player.pay(chairs, ante);
            player.total += amount;
            seen.push(anted(player, amount, false));
        }
        // Heads-up the small blind is last in the list, and still posts first.
        for blind in [Blind::Small, Blind::Big, Blind::Straddle] {
            let due = self.stakes.due(blind);
            for player in self.players.iter_mut().filter(|player| player.blind == Some(blind)) {
                (self.price, self.full_raise) = (self.price.max(due), self.full_raise.max(due));
                let (seat, amount) = (player.seat(), player.put_in(chairs, due));
                let posted = PublicEvent::Posted { seat, blind, amount, all_in: player.all_in };
                seen.extend((!amount.is_zero()).then_some(posted));
            }
        }
        let for_table = self.terms.big_blind_ante;
        let pays = |player: &&mut Player| player.entrant.pos == Position::Bb && !player.all_in;
        if let Some(player) = self.players.iter_mut().filter(|_| !for_table.is_zero()).find(pays) {
            player.dead = player.pay(chairs, for_table);
            seen.push(anted(player, player.dead, true));
        }
    }

    /// What everyone antes. Nobody pays more than a rival can match, since it would only come back.
    pub fn ante(&self) -> Chips {
        let two_deepest = |(most, next): (Chips, Chips), player: &Player| {
            let stack = player.entrant.stack;
            (most.max(stack), next.max(stack.min(most)))
        };
        self.terms.ante.min(self.players.iter().fold(Default::default(), two_deepest).1)
    }

    /// What the blinds lack of their whole amounts, which a pot limit counts before the flop.
    pub fn blinds_unposted(&self) -> Chips {
        let is_small = |player: &Player| {
            player.blind == Some(Blind::Small) || player.entrant.pos == Position::Sb
        };
        let short = |player: &Player| {
            let blind = player.blind.or(is_small(player).then_some(Blind::Small));
            blind.map_or(Chips::ZERO, |blind| self.stakes.due(blind).above(player.bet))
        };
        let is_dead = !self.players.iter().any(is_small);
        self.players.iter().map(short).chain(is_dead.then_some(self.stakes.small_blind)).sum()
    }
}

fn anted(player: &Player, amount: Chips, for_table: bool) -> PublicEvent {
    PublicEvent::Anted { seat: player.seat(), amount, for_table, all_in: player.all_in }
}
