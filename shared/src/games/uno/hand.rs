//! One hand: its state, its deal, the passing of the turn, and its end.

use bincode::{Decode, Encode};

use super::{
    Card, Color, Direction, Entrant, Event, Move, Outcome, Phase, Piles, PublicEvent, Refusal,
    challenge::{Doubt, Showing},
    legal::Checked,
    proof::Trail,
    rules::Terms,
};
use crate::{
    chips::Chips,
    ids::{HandNo, Seat},
    seed::{GameRng, Seed},
    table::Chairs,
};

/// People can pass cards round for ever if they try, so a hand this long counts as a dead table.
pub const MOST_MOVES: usize = 1500;

#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub(super) struct Player {
    pub seat: Seat,
    pub bot: bool,
    pub out: bool,
    /// Whether they hold one card and cannot be caught.
    pub called: bool,
    /// Whether they were silent when they last went down to one card.
    pub missed_call: bool,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Ending {
    pub outcome: Outcome,
    pub winner: Option<Seat>,
    pub name: Option<String>,
    pub rake: Chips,
}

/// Each use of chance has a stream of the hand's seed to itself, so none can affect another.
#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub(super) struct Chance {
    pub seed: Seed,
    pub used: u64,
}

impl Chance {
    pub fn fresh(&mut self) -> GameRng {
        self.used += 1;
        self.stream(self.used)
    }

    /// The same whenever it is asked for, while this many cards have been played.
    pub fn after_play(self, plays: u16) -> GameRng {
        self.stream(u64::MAX - u64::from(plays))
    }

    fn stream(self, number: u64) -> GameRng {
        let mut rng = self.seed.rng();
        rng.set_stream(number);
        rng
    }
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Hand {
    pub terms: Terms,
    pub chance: Chance,
    /// Absent unless the deck was sealed.
    pub trail: Option<Trail>,
    pub players: Vec<Player>,
    pub piles: Piles,
    pub pot: Chips,
    pub lead: Seat,
    pub turn: Seat,
    pub dir: Direction,
    pub color: Color,
    pub played_by: Option<Seat>,
    pub plays: u16,
    /// The playable card that the awaited seat has just drawn.
    pub drawn: Option<Card>,
    pub bill: u16,
    /// Turns in a row on which no card was played or drawn.
    pub quiet_turns: usize,
    pub moves: Vec<(Seat, Move)>,
    pub ending: Option<Ending>,
    /// The +4 that the awaited seat may challenge.
    pub doubt: Option<Doubt>,
    pub showing: Option<Showing>,
}

/// A hand in the middle of a move, with what has happened so far.
pub(super) struct Dealer<'a> {
    pub hand: &'a mut Hand,
    pub chairs: &'a mut Chairs,
    pub events: Vec<Event>,
}

impl Hand {
    pub fn deal(
        (hand_no, terms, seed): (HandNo, Terms, Seed),
        (seats, lead): (&[Seat], Seat),
        piles: Piles,
        chairs: &mut Chairs,
    ) -> (Self, Event) {
        let pot = seats.iter().map(|&seat| chairs.stake(seat, terms.ante)).sum();
        let dealt = Event::Dealt {
            hand_no,
            players: seats
                .iter()
                .map(|&seat| Entrant { seat, stack: chairs.stack(seat) })
                .collect(),
            top: piles.top,
            deck: piles.deck.len(),
            hands: piles.hands.clone(),
        };
        let player = |&seat: &Seat| Player {
            seat,
            bot: chairs.is_bot(seat),
            out: false,
            called: false,
            missed_call: false,
        };
        let hand = Self {
            terms,
            chance: Chance { seed, used: 0 },
            trail: None,
            players: seats.iter().map(player).collect(),
            color: piles.top.color,
            piles,
            pot,
            lead,
            turn: lead,
            dir: Direction::Clockwise,
            played_by: None,
            plays: 0,
            drawn: None,
            bill: 0,
            quiet_turns: 0,
            moves: Vec::new(),
            ending: None,
            doubt: None,
            showing: None,
        };
        (hand, dealt)
    }

    pub fn phase(&self) -> Phase {
        match (&self.ending, self.drawn, self.bill) {
            (Some(_), ..) => Phase::Handover,
            (_, Some(_), _) => Phase::Drawn,
            (.., 0) => Phase::Play,
            _ => Phase::Stack,
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn change(&mut self, seat: Seat, edit: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) {
            edit(player);
        }
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| player.bot)
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| !player.out)
    }

    pub fn still_in(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(|player| !player.out).map(|player| player.seat)
    }

    /// The seats still in, in the order of play, starting after `seat`.
    pub fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.dir.round_from(seat, self.piles.hands.len()).filter(|&seat| self.is_in(seat))
    }

    pub fn after(&self, seat: Seat) -> Seat {
        self.round_from(seat).next().unwrap_or(seat)
    }

    pub fn apply(
        &mut self,
        seat: Seat,
        play: Move,
        chairs: &mut Chairs,
    ) -> Result<Vec<Event>, Refusal> {
        let checked = self.check(seat, play)?;
        self.moves.push((seat, play));
        let mut dealer = Dealer { hand: self, chairs, events: Vec::new() };
        if !matches!(checked, Checked::Catch(accused) if dealer.hand.is_silent(accused)) {
            dealer.let_the_silent_escape();
        }
        match checked {
            Checked::Play(play) => dealer.play(seat, play),
            Checked::Draw => dealer.draw_for_turn(seat),
            Checked::Take => dealer.take_bill(seat),
            Checked::Challenge => dealer.challenge(seat),
            Checked::Catch(accused) => dealer.accuse(accused, seat),
            Checked::Pass => {
                dealer.tell(PublicEvent::Passed { seat });
                dealer.end_turn(seat);
            }
        }
        dealer.end_if_over(seat);
        Ok(dealer.events)
    }
}

impl Dealer<'_> {
    pub fn tell(&mut self, event: PublicEvent) {
        self.events.push(Event::Open(event));
    }

    pub fn end_turn(&mut self, seat: Seat) {
        (self.hand.turn, self.hand.drawn) = (self.hand.after(seat), None);
    }

    fn end_if_over(&mut self, mover: Seat) {
        let hand = &*self.hand;
        let (left, held) = (hand.still_in().count(), |seat| hand.piles.hand(seat).len());
        let (outcome, winner) = if hand.is_in(mover) && held(mover) == 0 {
            (Outcome::Won, Some(mover))
        } else if left == 1 {
            (Outcome::LastStanding, hand.still_in().next())
        } else if hand.quiet_turns >= left || hand.moves.len() >= MOST_MOVES {
            let fewest = hand.still_in().map(held).min();
            let mut shortest = hand.still_in().filter(|&seat| Some(held(seat)) == fewest);
            match (shortest.next(), shortest.next()) {
                (winner, None) => (Outcome::Shortest, winner),
                _ => (Outcome::Tie, None),
            }
        } else {
            return;
        };
        self.settle(outcome, winner);
    }

    fn settle(&mut self, outcome: Outcome, winner: Option<Seat>) {
        let Hand { terms, pot, .. } = *self.hand;
        let raked = winner.is_some_and(|seat| self.chairs.is_person(seat));
        let rake = if raked { terms.rake_on(pot) } else { Chips::ZERO };
        match winner {
            Some(seat) => self.chairs.pay(seat, pot, rake),
            None => {
                for player in &self.hand.players {
                    self.chairs.pay(player.seat, terms.ante, Chips::ZERO);
                }
            }
        }
        let name = winner.and_then(|seat| self.chairs.get(seat)).map(|who| who.name.clone());
        (self.hand.bill, self.hand.drawn, self.hand.doubt) = (0, None, None);
        self.hand.ending = Some(Ending { outcome, winner, name: name.clone(), rake });
        self.tell(PublicEvent::Ended { outcome, winner, name, pot, rake });
    }
}
