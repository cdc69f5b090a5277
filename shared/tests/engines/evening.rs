//! Plays a seeded evening at any table game, with people coming and going as the server lets them.

use std::fmt::Debug;

use bincode::{Decode, Encode};
use pete_shared::{
    chips::{BasisPoints, Chips},
    ids::Seat,
    seed::{GameRng, Seed},
    table::{Setup, TableGame, Viewer},
};
use rand::{Rng, seq::IndexedRandom};
use serde::Serialize;

/// What the shared tests need to know about a game.
pub trait Subject:
    TableGame<Move: Debug, View: Clone + Debug + PartialEq + Encode + Serialize>
    + TableGame<PublicEvent: Encode + Serialize>
    + PartialEq
    + Encode
    + Decode<()>
{
    /// How many hands an evening tries to deal. A game with long hands needs fewer.
    const ROUNDS: u64 = 30;

    /// Moves on both sides of every limit, each with whether the view says that it is legal.
    fn probes(view: &Self::View, rng: &mut GameRng) -> Vec<(Self::Move, bool)>;

    /// The view without the parts that events do not carry, such as whose turn is next.
    fn without_choices(view: Self::View) -> Self::View;

    /// A table, under whatever rules the game has.
    fn open_at_random(setup: Setup, _: &mut GameRng) -> Self {
        Self::open(setup)
    }

    /// A move that someone makes ahead of the awaited seat.
    fn out_of_turn(&self, _: &mut GameRng) -> Option<(Seat, Self::Move)> {
        None
    }

    /// Makes the moves that a deal waits for, such as bets.
    fn before_deal(&mut self, _: &mut GameRng) {}
}

/// A deal or a move.
pub struct Step<'a, G: Subject> {
    pub before: &'a G,
    pub events: &'a [G::Event],
    pub after: &'a G,
    /// Whether this step began the hand.
    pub dealt: bool,
    /// Everything that people have brought to the table, and taken home.
    pub brought: Chips,
    pub taken: Chips,
}

const EVENINGS: u64 = 150;
pub const LONGEST_HAND: usize = 2000;

pub fn viewers(game: &impl TableGame) -> Vec<Viewer> {
    game.chairs().seats().map(Viewer::Seat).chain([Viewer::Spectator]).collect()
}

pub fn legal_move<G: Subject>(game: &G, seat: Seat, rng: &mut GameRng) -> G::Move {
    let mut legal = G::probes(&game.view(Viewer::Seat(seat)), rng);
    legal.retain(|(_, listed)| *listed);
    legal.swap_remove(rng.random_range(..legal.len())).0
}

/// Shows `check` every step of every evening, with a state of its own for each evening.
pub fn each_step<G: Subject, S: Default>(check: impl Fn(&mut S, Step<G>)) {
    let mut hands = 0;
    for number in 0..EVENINGS {
        // Captured, and so printed only on a failure: the last line names the seed.
        println!("evening {number}");
        let (mut evening, mut state) = (Evening::<G>::open(number), S::default());
        for _ in 0..G::ROUNDS {
            evening.play_hand(&mut |step| check(&mut state, step));
            (0..3).for_each(|_| evening.stir());
        }
        hands += u64::from(evening.game.hand_no().0);
    }
    assert!(hands > EVENINGS * G::ROUNDS / 3, "only {hands} hands were dealt");
}

pub struct Evening<G> {
    pub game: G,
    pub rng: GameRng,
    brought: Chips,
    taken: Chips,
}

impl<G: Subject> Evening<G> {
    pub fn open(number: u64) -> Self {
        let (mut rng, offer) = (Seed::numbered(number).rng(), G::OFFER);
        let tier = offer.tiers.choose(&mut rng).unwrap().key;
        let seats = rng.random_range(offer.min_seats..=offer.max_seats);
        let bots = rng.random_range(0..=offer.max_bots.min(seats - 1));
        let rake = BasisPoints::new(*[0, 500, 500, 10_000].choose(&mut rng).unwrap()).unwrap();
        let setup =
            offer.setup(tier, Some(seats), Some(bots), rake, Seed::numbered(number)).unwrap();
        let game =
            G::open_at_random(Setup { seven_zero: number.is_multiple_of(2), ..setup }, &mut rng);
        let mut evening = Self { game, rng, brought: Chips::ZERO, taken: Chips::ZERO };
        for seat in evening.game.chairs().seats() {
            if seat == Seat(0) || evening.rng.random_bool(0.6) {
                evening.sit(seat);
            }
        }
        evening
    }

    pub fn play_hand(&mut self, check: &mut impl FnMut(Step<G>)) {
        self.game.before_deal(&mut self.rng);
        let mut before = self.game.clone();
        let dealing = self.game.deal(Seed::new(self.rng.random()));
        assert_eq!(dealing.is_ok(), before.can_deal().is_ok());
        let Ok(mut events) = dealing else {
            return assert!(self.game == before, "a refused deal changed the game");
        };
        for count in 0..LONGEST_HAND {
            let Self { game: after, brought, taken, .. } = &*self;
            let (brought, taken, dealt) = (*brought, *taken, count == 0);
            check(Step { before: &before, events: &events, after, dealt, brought, taken });
            let Some(seat) = self.game.awaited() else { return };
            if self.rng.random_bool(0.05) {
                self.stir();
            }
            before = self.game.clone();
            let racing = self.game.out_of_turn(&mut self.rng);
            let (seat, play) = racing.unwrap_or_else(|| (seat, self.choose(seat)));
            events = self.game.apply(seat, &play).unwrap_or_else(|why| panic!("{play:?}: {why}"));
        }
        panic!("the hand did not end");
    }

    fn choose(&mut self, seat: Seat) -> G::Move {
        if self.game.chairs().is_away(seat) {
            self.game.idle_move(seat)
        } else if self.game.chairs().is_bot(seat) {
            G::bot_move(&self.game.view(Viewer::Seat(seat)), &mut self.rng)
        } else {
            legal_move(&self.game, seat, &mut self.rng)
        }
    }

    /// One person sits, leaves, tops up, goes away or comes back.
    pub fn stir(&mut self) {
        let seat = Seat(self.rng.random_range(..self.game.chairs().count() as u8));
        let (person, free) = (self.game.chairs().is_person(seat), !self.game.dealt_in(seat));
        match self.rng.random_range(0..10) {
            0 if person => self.game.chairs_mut().set_away(seat, true),
            1 if person && free => {
                self.game.vacate(seat);
                self.taken += self.game.chairs_mut().get_up(seat);
            }
            2..=6 if person && free => {
                // Tiny top-ups make the short blinds and short all-ins.
                let most = self.game.chairs().max_top_up(seat);
                let amount = *[Chips::new(1), Chips::new(7), most].choose(&mut self.rng).unwrap();
                if self.game.chairs_mut().top_up(seat, amount).is_ok() {
                    self.brought += amount;
                }
            }
            _ if person => self.game.chairs_mut().set_away(seat, false),
            0..=3 if free => self.sit(seat),
            _ => {}
        }
    }

    fn sit(&mut self, seat: Seat) {
        let range = self.game.chairs().buy_in();
        let buy_in = Chips::new(self.rng.random_range(range.min.count()..=range.max.count()));
        let name = format!("Guest {}", self.rng.random::<u32>());
        self.game.vacate(seat);
        self.game.chairs_mut().sit(seat, name, buy_in).unwrap();
        self.brought += buy_in;
    }
}
