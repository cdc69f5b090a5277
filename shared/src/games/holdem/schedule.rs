//! Which game comes next: the rotation, and bomb pots.

use bincode::{Decode, Encode};

use super::{HandRules, Rules};

#[derive(Clone, Copy, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Schedule {
    /// The next hand's place in the rotation.
    turn: u8,
    /// The hands that this orbit still has. It is 0 until the orbit's first deal.
    left: u8,
    since_bomb: u16,
    pub bomb_ordered: bool,
    /// The rules have changed since the last deal.
    pub rules_are_new: bool,
}

impl Schedule {
    pub fn next(&self, rules: &Rules) -> HandRules {
        let variant = rules.rotation.get(usize::from(self.turn)).copied();
        let variant = variant.unwrap_or(rules.variant());
        let is_due = rules.bomb_every > 0 && self.since_bomb >= rules.bomb_every - 1;
        if self.bomb_ordered || is_due {
            rules.bomb_during(variant)
        } else {
            rules.hand_of(variant)
        }
    }

    /// Notes that the [`next`](Self::next) hand was dealt, to this many players.
    pub fn advance(&mut self, rules: &Rules, players: usize) {
        let dealt = self.next(rules);
        let counts = rules.bomb_every > 0 && !dealt.is_bomb();
        self.since_bomb = if counts { self.since_bomb.saturating_add(1) } else { 0 };
        (self.bomb_ordered, self.rules_are_new) = (false, false);
        if rules.rotation.is_empty() || !moves_the_blinds(dealt, rules) {
            return;
        }
        self.left = if self.left == 0 { players as u8 } else { self.left }.saturating_sub(1);
        if self.left == 0 {
            self.turn = ((usize::from(self.turn) + 1) % rules.rotation.len()) as u8;
        }
    }

    /// A new rotation starts from its first game. What has not changed keeps its place.
    pub fn change(&mut self, from: &Rules, to: &Rules) {
        if from.rotation != to.rotation {
            (self.turn, self.left) = (0, 0);
        }
        self.bomb_ordered &= !to.bomb.is_zero();
        self.rules_are_new = true;
    }
}

/// A bomb pot leaves them where they are, unless every hand is one: then the button would never move.
pub(super) fn moves_the_blinds(hand: HandRules, rules: &Rules) -> bool {
    !hand.is_bomb() || rules.bomb_every == 1
}
