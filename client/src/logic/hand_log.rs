//! What this tab saw of the last two hands, to hold their proofs against.

use pete_shared::{
    games::GameEvent,
    ids::{HandNo, Seat, Version},
    protocol::Event,
    table::Viewer,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenHand {
    pub hand_no: HandNo,
    pub viewer: Viewer,
    /// From the deal, up to the first step that was missed.
    pub events: Vec<GameEvent>,
}

#[derive(Debug, Default)]
pub struct HandLog {
    newest: Option<Version>,
    /// Whether every step since the last deal has been seen.
    unbroken: bool,
    /// The viewer's latest, since the step that deals a hand can also send them home.
    seat: Option<Seat>,
    hands: Vec<SeenHand>,
}

impl HandLog {
    /// `hand_dealt` tells which event begins a hand.
    pub fn push(
        &mut self,
        version: Version,
        seat: Option<Seat>,
        events: &[Event],
        hand_dealt: fn(&GameEvent) -> Option<HandNo>,
    ) {
        if self.newest >= Some(version) {
            return;
        }
        self.unbroken &= self.newest.replace(version).map(Version::next) == Some(version);
        self.seat = seat.or(self.seat);
        for event in events {
            let Event::Game(event) = event else { continue };
            if let Some(hand_no) = hand_dealt(event) {
                self.hands.drain(..self.hands.len().saturating_sub(1));
                self.hands.push(SeenHand { hand_no, viewer: self.seat.into(), events: Vec::new() });
                self.unbroken = true;
            }
            if let Some(hand) = self.hands.last_mut().filter(|_| self.unbroken) {
                hand.events.push(event.clone());
            }
        }
    }

    /// Whether this tab has seen every step since the latest deal.
    pub fn is_unbroken(&self) -> bool {
        self.unbroken
    }

    /// It has no events if this tab did not see it dealt.
    pub fn hand(&self, hand_no: HandNo) -> SeenHand {
        let unseen = SeenHand { hand_no, viewer: Viewer::Spectator, events: Vec::new() };
        self.hands.iter().find(|hand| hand.hand_no == hand_no).cloned().unwrap_or(unseen)
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::games::holdem;

    use super::*;

    fn hand_dealt(event: &GameEvent) -> Option<HandNo> {
        match *event {
            GameEvent::Holdem(holdem::PublicEvent::Dealt { hand_no, .. }) => Some(hand_no),
            _ => None,
        }
    }

    #[test]
    fn a_hand_is_kept_up_to_the_first_missed_step() {
        let told = |event| [Event::Game(GameEvent::Holdem(event))];
        let (hand_no, button) = (HandNo(4), Seat(0));
        let dealt = holdem::PublicEvent::Dealt { hand_no, button, players: vec![], cards: vec![] };
        let mut log = HandLog::default();
        log.push(Version(7), Some(Seat(2)), &told(dealt), hand_dealt);
        for version in [8, 8, 10, 11] {
            log.push(Version(version), None, &told(holdem::PublicEvent::Ended), hand_dealt);
        }
        let hand = log.hand(hand_no);
        assert_eq!((hand.events.len(), hand.viewer), (2, Viewer::Seat(Seat(2))));
    }
}
