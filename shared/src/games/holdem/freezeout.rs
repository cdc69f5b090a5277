//! For a table at which chips can be neither bought nor taken home, and whose players are seated
//! and moved by whoever runs it.

use super::{Half, Holdem, Refusal, hand::Player};
use crate::{chips::Chips, ids::Seat, table::TableGame};

/// A seat that lost its last chip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knockout {
    pub seat: Seat,
    pub began_with: Chips,
    /// Who had the best high hand in the pot that held that chip, from the button's left.
    pub by: Vec<Seat>,
}

impl Holdem {
    /// From now on everyone who has chips is dealt in, away or not, with or without a person among
    /// them. No bot is rebought, and no newcomer owes a blind.
    pub fn make_freezeout(&mut self) {
        self.is_freezeout = true;
    }

    /// From the next hand. At most one of them should be above zero.
    pub fn set_antes(&mut self, ante: Chips, big_blind_ante: Chips) {
        (self.rules.ante, self.rules.big_blind_ante) = (ante, big_blind_ante);
    }

    fn has_chips(&self, seat: &Seat) -> bool {
        !self.chairs.stack(*seat).is_zero() || self.dealt_in(*seat)
    }

    /// A newcomer between the button and the small blind waits a hand, if three can play without.
    pub(super) fn freezeout_players(&self) -> Result<Vec<Seat>, Refusal> {
        let all = self.chairs.seats().filter(|seat| self.has_chips(seat));
        let placed = all.clone().filter(|&seat| !self.rotation.is_between(seat, &self.chairs));
        let ready: Vec<Seat> =
            if placed.clone().count() > 2 { placed.collect() } else { all.collect() };
        if ready.len() < 2 { Err(Refusal::TooFewPlayers) } else { Ok(ready) }
    }

    /// Every chair, in the order that the big blind comes to them from the next deal on.
    pub fn in_blind_order(&self) -> impl Iterator<Item = Seat> {
        let last = self.rotation.last_big_blind.or(self.chairs.seats().last());
        self.chairs.clockwise_from(last.unwrap_or_default())
    }

    /// Who posts the big blind in the next hand to be dealt, as things stand.
    pub fn next_big_blind(&self) -> Option<Seat> {
        self.in_blind_order().find(|seat| self.has_chips(seat))
    }

    /// The empty chairs, starting with the one that the big blind reaches soonest.
    pub fn empty_seats_by_blind(&self) -> impl Iterator<Item = Seat> {
        self.in_blind_order().filter(|&seat| self.chairs.get(seat).is_none())
    }

    /// What each player had before the running hand, or else the last one.
    pub fn starting_stacks(&self) -> Vec<(Seat, Chips)> {
        let players = self.hand.iter().flat_map(|hand| &hand.players);
        players.map(|player| (player.seat(), player.entrant.stack)).collect()
    }

    /// Of the hand that has just ended. Ask before any chair changes hands.
    pub fn knockouts(&self) -> Vec<Knockout> {
        let Some(hand) = self.hand.as_ref().filter(|hand| hand.to_act.is_none()) else {
            return Vec::new();
        };
        let pots = hand.pots();
        let knockout = |player: &Player| {
            let last_pot = pots.iter().rposition(|pot| pot.level <= player.total).unwrap_or(0);
            let won_it = |seat: &Seat| {
                let mut highs = hand.awards_to(*seat).filter(|won| won.half != Some(Half::Low));
                highs.any(|won| usize::from(won.pot) == last_pot)
            };
            let by = hand.players.iter().map(Player::seat).filter(won_it).collect();
            Knockout { seat: player.seat(), began_with: player.entrant.stack, by }
        };
        let busted = hand.players.iter().filter(|who| self.chairs.stack(who.seat()).is_zero());
        busted.map(knockout).collect()
    }
}
