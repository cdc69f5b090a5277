//! A 5/10 table that is set up and played in a few words, so that a case reads like the hand.

use pete_shared::{
    cards::Card,
    chips::{BasisPoints, Chips},
    games::holdem::{Event, Holdem, Move, PublicEvent, View},
    ids::Seat,
    seed::Seed,
    table::{HostedGame, TableGame, Viewer},
};
use serde_json::Value;

pub const NAMES: [&str; 10] = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

pub fn cards(text: &str) -> Vec<Card> {
    text.split([' ', '|']).filter(|card| !card.is_empty()).map(|c| c.parse().unwrap()).collect()
}

pub struct Felt {
    pub game: Holdem,
    /// What a spectator has been told since the deal.
    pub seen: Vec<PublicEvent>,
}

impl Felt {
    /// People with these stacks and no rake. A zero leaves the chair empty. Seat 0 has the first
    /// big blind, so seat 1 is first to act.
    pub fn new(stacks: &[u64]) -> Self {
        Self::with(stacks, 0, 0)
    }

    /// The bots take the seats from 1 up, whose stacks should be given as zero.
    pub fn with(stacks: &[u64], bots: u8, rake_bps: u16) -> Self {
        let rake = BasisPoints::new(rake_bps).unwrap();
        let setup = Holdem::OFFER.setup(
            "low",
            Some(stacks.len() as u8),
            Some(bots),
            rake,
            Seed::numbered(0),
        );
        let mut felt = Self { game: Holdem::open(setup.unwrap()), seen: Vec::new() };
        (0..).zip(stacks).filter(|(_, n)| **n > 0).for_each(|(seat, n)| felt.sit(seat, *n));
        felt
    }

    /// Takes `rules` as the `holdem` door does.
    pub fn under(mut self, rules: Value) -> Self {
        self.game.set_options(serde_json::from_value(rules).unwrap()).unwrap();
        self
    }

    /// A move that need not wait for the seat's turn.
    pub fn aside(&mut self, seat: u8, play: Move) -> &mut Self {
        let events = self.game.apply(Seat(seat), &play).unwrap();
        self.watch(&events)
    }

    /// Any stack up to the maximum, as if the rest had been lost already.
    pub fn sit(&mut self, seat: u8, stack: u64) {
        self.game.vacate(Seat(seat));
        let chairs = self.game.chairs_mut();
        let most = chairs.buy_in().max;
        chairs.sit(Seat(seat), NAMES[usize::from(seat)].into(), most).unwrap();
        let _lost = chairs.stake(Seat(seat), most.above(Chips::new(stack)));
    }

    pub fn get_up(&mut self, seat: u8) {
        self.game.vacate(Seat(seat));
        let _stack = self.game.chairs_mut().get_up(Seat(seat));
    }

    pub fn set_away(&mut self, seat: u8, away: bool) {
        self.game.chairs_mut().set_away(Seat(seat), away);
    }

    /// Deals these cards first (each seat's two, and then the board), and the rest in order.
    pub fn deal(&mut self, top: &str) -> &mut Self {
        let top = cards(top);
        let rest = Card::all().filter(|card| !top.contains(card));
        let deck: Vec<Card> = top.iter().copied().chain(rest).collect();
        self.seen.clear();
        let events = self.game.deal_from(&deck).unwrap();
        self.watch(&events)
    }

    /// Plays moves such as `call 30 fold shove`, where a number is a raise to it.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for word in moves.split_whitespace() {
            let events = self.game.apply(self.game.awaited().unwrap(), &read_move(word)).unwrap();
            self.watch(&events);
        }
        self
    }

    /// Lets the clock play out the hand.
    pub fn finish(&mut self) -> &mut Self {
        while let Some(seat) = self.game.awaited() {
            let events = self.game.apply(seat, &self.game.idle_move(seat)).unwrap();
            self.watch(&events);
        }
        self
    }

    pub fn refusal(&mut self, word: &str) -> String {
        let seat = self.game.awaited().unwrap_or_default();
        self.game.apply(seat, &read_move(word)).err().expect("it was accepted").to_string()
    }

    pub fn view(&self, seat: u8) -> View {
        self.game.view(Viewer::Seat(Seat(seat)))
    }

    pub fn rail(&self) -> View {
        self.game.view(Viewer::Spectator)
    }

    /// The seat to act, what it owes, and the least and most that it may raise to.
    pub fn turn(&self) -> (u8, u64, Option<(u64, u64)>) {
        let Seat(seat) = self.game.awaited().expect("the hand is over");
        let view = self.view(seat);
        let limits = (view.min_raise.count(), view.max_raise.count());
        (seat, view.owed.count(), view.can_raise.then_some(limits))
    }

    pub fn stacks(&self) -> Vec<u64> {
        self.rail().seats.iter().map(|seat| seat.stack.count()).collect()
    }

    /// Each seat's position and bet, such as `BB:10 BTN - SB:5`.
    pub fn layout(&self) -> String {
        let seats = self.rail().seats.into_iter().map(|seat| match (seat.pos, seat.bet.count()) {
            (None, _) => "-".to_owned(),
            (Some(pos), 0) => pos.label().to_owned(),
            (Some(pos), bet) => format!("{}:{bet}", pos.label()),
        });
        seats.collect::<Vec<_>>().join(" ")
    }

    /// The result as seat 0 reads it.
    pub fn result(&self) -> Vec<String> {
        self.view(0).awards.iter().map(|award| award.sentence(Some(Seat(0)))).collect()
    }

    fn watch(&mut self, events: &[Event]) -> &mut Self {
        self.seen.extend(events.iter().map(|event| Holdem::redact(event, Viewer::Spectator)));
        self
    }
}

fn read_move(word: &str) -> Move {
    match word {
        "fold" => Move::Fold,
        "check" => Move::Check,
        "call" => Move::Call,
        "shove" => Move::Shove,
        to => Move::Raise { to: to.parse().unwrap() },
    }
}
