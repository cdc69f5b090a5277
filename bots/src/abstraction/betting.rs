//! A hand's betting with no cards, events or checks, small enough to copy at every branch.
//!
//! The trainer plays on it, and the table replays its real moves into it.

use pete_shared::{
    chips::Chips,
    games::holdem::{Blind, Line, Move, Position, Street},
};

use super::STREETS;

pub const MOST_PLAYERS: usize = 10;
/// Each raise takes a search, so a longer war than this on one street is left to the policy.
const MOST_SOLVED_RAISES: u8 = 8;

/// A player's turn after the flop: 0 is on the button's left, and the last is the button.
pub type Place = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u16);

impl Places {
    fn below(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn has(self, place: Place) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn any_after(self, place: Place) -> bool {
        self.0 >> place > 1
    }

    #[must_use]
    pub fn with(self, place: Place) -> Self {
        Self(self.0 | 1 << place)
    }

    #[must_use]
    pub fn without(self, place: Place) -> Self {
        Self(self.0 & !(1 << place))
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn each(mut self) -> impl Iterator<Item = Place> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without(first);
            Some(first)
        })
    }

    fn first(self) -> Option<Place> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Place)
    }

    fn next_after(self, place: Place) -> Option<Place> {
        Self(self.0 & !Self::below(place + 1).0).first().or(self.first())
    }
}

/// Who pushed on one street, and how often.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chapter {
    pub raises: u8,
    pub raiser: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Betting {
    /// Before the blinds.
    stacks: [Chips; MOST_PLAYERS],
    /// Over the whole hand.
    paid: [Chips; MOST_PLAYERS],
    pub(super) big_blind: Chips,
    /// What each player must have paid, over the whole hand, to stay in.
    level: Chips,
    /// The level as this street opened.
    floor: Chips,
    full_raise: Chips,
    pub(super) dealt: Places,
    live: Places,
    /// Those who are live and have chips behind.
    able: Places,
    /// Those who are yet to answer the level.
    pub(super) waiting: Places,
    /// Those who have acted on this street, and those who have chosen to pay on it.
    acted: Places,
    pub(super) invested: Places,
    actor: Option<u8>,
    street: Street,
    pub(super) story: [Chapter; 4],
    /// How many were yet to speak when the first raise of the hand was made.
    pub(super) behind_opener: u8,
}

impl Betting {
    /// A fresh hand between equal stacks.
    pub fn level(players: usize, stack: Chips, big_blind: Chips) -> Self {
        Self::between(&vec![stack; players], big_blind)
    }

    /// A fresh hand between these stacks, which are given by place.
    pub fn between(stacks: &[Chips], big_blind: Chips) -> Self {
        let (small, big) = if stacks.len() == 2 { (1, 0) } else { (0, 1) };
        let blind = |place: Place| match place {
            _ if place == small => big_blind.fraction(1, 2),
            _ if place == big => big_blind,
            _ => Chips::ZERO,
        };
        let players = stacks.iter().enumerate().map(|(place, &stack)| (stack, blind(place)));
        Self::deal(players, big, big_blind)
    }

    /// A real hand, before its first move.
    pub fn opening(line: &Line, small_blind: Chips, big_blind: Chips) -> Self {
        let due = |blind: Option<Blind>| match blind {
            Some(Blind::Small) => small_blind,
            Some(Blind::Big) => big_blind,
            Some(Blind::Straddle) => big_blind.times(2),
            None => Chips::ZERO,
        };
        let big = line.players.iter().position(|(entrant, _)| entrant.pos == Position::Bb);
        let players = line.players.iter().map(|(entrant, blind)| (entrant.stack, due(*blind)));
        Self::deal(players, big.unwrap_or(0), big_blind)
    }

    fn deal(players: impl Iterator<Item = (Chips, Chips)>, big: Place, big_blind: Chips) -> Self {
        let nobody = Places::default();
        let mut hand = Self {
            stacks: [Chips::ZERO; MOST_PLAYERS],
            paid: [Chips::ZERO; MOST_PLAYERS],
            big_blind,
            level: big_blind,
            floor: Chips::ZERO,
            full_raise: big_blind,
            dealt: nobody,
            live: nobody,
            able: nobody,
            waiting: nobody,
            acted: nobody,
            invested: nobody,
            actor: None,
            street: Street::Preflop,
            story: [Chapter::default(); 4],
            behind_opener: 0,
        };
        for (place, (stack, blind)) in players.take(MOST_PLAYERS).enumerate() {
            hand.dealt = hand.dealt.with(place);
            hand.able = hand.able.with(place);
            hand.stacks[place] = stack;
            hand.pay_up_to(place, blind);
        }
        (hand.live, hand.waiting) = (hand.dealt, hand.able);
        hand.pass_on(big.min(MOST_PLAYERS));
        hand
    }

    /// Absent once the betting is over.
    pub fn actor(&self) -> Option<Place> {
        self.actor.map(Place::from)
    }

    /// The street being bet, or the last one that was.
    pub fn street(&self) -> Street {
        self.street
    }

    pub fn live(&self) -> Places {
        self.live
    }

    pub fn paid(&self, place: Place) -> Chips {
        self.paid[place]
    }

    pub fn pot(&self) -> Chips {
        self.paid.iter().copied().sum()
    }

    /// The pots that a live player is in, from the main one up, each with their rivals for it.
    /// A bet that nobody matched is a pot with no rival.
    pub fn pots_of(&self, me: Place) -> impl Iterator<Item = (Chips, Places)> {
        let (mut rivals, mut floor) = (self.live.without(me), Chips::ZERO);
        std::iter::from_fn(move || {
            let least = rivals.each().map(|rival| self.paid[rival]).fold(self.paid[me], Chips::min);
            let layer = |paid: &Chips| least.min(*paid).above(floor);
            let pot = (floor < self.paid[me]).then(|| (self.paid.iter().map(layer).sum(), rivals));
            let spent = rivals.each().filter(|&rival| self.paid[rival] <= least);
            (rivals, floor) = (spent.fold(rivals, Places::without), least);
            pot
        })
    }

    fn me(&self) -> Place {
        self.actor().unwrap_or(0)
    }

    /// The most that the actor can lose in this hand.
    pub fn effective_stack(&self) -> Chips {
        let rivals = self.live.without(self.me()).each().map(|place| self.stacks[place]);
        rivals.max().unwrap_or(Chips::ZERO).min(self.stacks[self.me()])
    }

    /// What a call costs the actor.
    pub fn owed(&self) -> Chips {
        self.level.min(self.stacks[self.me()]).above(self.paid[self.me()])
    }

    /// What the actor would be playing for after a call, that call included.
    pub fn pot_after_call(&self) -> Chips {
        let reach = self.stacks[self.me()];
        self.dealt.each().map(|place| self.paid[place].min(reach)).sum::<Chips>() + self.owed()
    }

    /// What would be left to bet after a call. It is nothing where the actor may not raise.
    pub fn room_to_raise(&self) -> Chips {
        let me = self.me();
        let shut = self.acted.has(me) && self.level.above(self.paid[me]) < self.full_raise;
        if shut { Chips::ZERO } else { self.effective_stack().above(self.level) }
    }

    /// A check or a call, whichever it takes to stay in.
    pub fn stay(&self) -> Move {
        if self.owed().is_zero() { Move::Check } else { Move::Call }
    }

    /// The legal move nearest to raising by `extra`. One that would leave a stub takes it too.
    pub fn raise_by(&self, extra: Chips) -> Move {
        let (room, extra) = (self.room_to_raise(), extra.max(self.full_raise));
        if room.is_zero() {
            self.stay()
        } else if extra.times(3) >= room.times(2) {
            Move::Shove
        } else {
            Move::Raise { to: (self.level + extra).above(self.floor) }
        }
    }

    /// Whether a search can answer the question now being asked.
    pub fn is_solvable(&self) -> bool {
        self.actor.is_some()
            && self.street >= Street::Turn
            && self.live.count() == 2
            && self.story[self.street as usize].raises <= MOST_SOLVED_RAISES
    }

    /// What the actor stands to lose after this move, unless it is a fold. Two moves with the same
    /// stake come to the same thing.
    pub fn stake_after(&self, play: Move) -> Option<Chips> {
        let stake = self.after(play).paid[self.me()].min(self.effective_stack());
        (play != Move::Fold).then_some(stake)
    }

    pub fn is_raise(&self, play: Move) -> bool {
        self.stake_after(play) > self.stake_after(self.stay())
    }

    #[must_use]
    pub fn after(mut self, play: Move) -> Self {
        self.apply(play);
        self
    }

    /// Plays the actor's move, which must be legal.
    pub fn apply(&mut self, play: Move) {
        let Some(me) = self.actor() else { return };
        match play {
            Move::Fold => (self.live, self.able) = (self.live.without(me), self.able.without(me)),
            Move::Check | Move::Show | Move::Rabbit => {}
            Move::Straddle { .. } | Move::RunTwice { .. } => {}
            Move::Call => self.bet(me, self.level),
            Move::Raise { to } => self.bet(me, self.floor + to),
            Move::Shove => self.bet(me, self.stacks[me]),
        }
        self.acted = self.acted.with(me);
        self.waiting = self.waiting.without(me);
        self.pass_on(me);
    }

    fn bet(&mut self, me: Place, total: Chips) {
        self.pay_up_to(me, total);
        self.invested = self.invested.with(me);
        let extra = self.paid[me].above(self.level);
        if !extra.is_zero() {
            let chapter = &mut self.story[self.street as usize];
            if self.street == Street::Preflop && chapter.raises == 0 {
                self.behind_opener = self.waiting.without(me).count() as u8;
            }
            *chapter = Chapter { raises: chapter.raises.saturating_add(1), raiser: me as u8 };
            self.full_raise = self.full_raise.max(extra);
            (self.level, self.waiting) = (self.paid[me], self.able);
        }
    }

    fn pay_up_to(&mut self, place: Place, total: Chips) {
        self.paid[place] = total.min(self.stacks[place]);
        if total >= self.stacks[place] {
            self.able = self.able.without(place);
        }
    }

    fn pass_on(&mut self, from: Place) {
        let alone = self.able.count() < 2;
        let must_act = |place: &Place| !alone || self.paid.iter().any(|&p| p > self.paid[*place]);
        let mut next = self.waiting.next_after(from).filter(must_act);
        if self.live.count() < 2 {
            next = None;
        } else if let (None, false, Some(&street)) =
            (next, alone, STREETS.get(self.street as usize + 1))
        {
            (self.street, self.floor, self.full_raise) = (street, self.level, self.big_blind);
            (self.acted, self.invested) = (Places::default(), Places::default());
            self.waiting = self.able;
            next = self.able.first();
        }
        self.actor = next.map(|place| place as u8);
    }
}
