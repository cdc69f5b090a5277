//! Reads hands in stored format 1, which kept a seed and the moves but not what came of them.
//!
//! So this is the dealer of that release, less its checks of legality. It shares no rule with the
//! engine but the ranking of hands, and must not follow the engine when that changes.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{
    Act, Award, BestFive, Blind, Entrant, Event, Move, Position, PublicEvent, Story, Street,
};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::{ClientSeed, Deck, Sealed},
    ids::{HandNo, Seat},
    seed::Seed,
    table::Blinds,
};

#[derive(Deserialize)]
struct Record {
    seed: String,
    client_seed: ClientSeed,
    small_blind: Chips,
    big_blind: Chips,
    rake_bps: BasisPoints,
    seats: u8,
    button: Seat,
    players: Vec<Seated>,
    moves: Vec<(Seat, Move)>,
}

#[derive(Deserialize)]
struct Seated {
    seat: Seat,
    name: String,
    bot: bool,
    stack: Chips,
    pos: Position,
    blind: Option<Blind>,
}

struct Player<'a> {
    who: &'a Seated,
    hole: [Card; 2],
    bet: Chips,
    total: Chips,
    acted: bool,
    folded: bool,
    shown: bool,
}

impl Player<'_> {
    fn stack(&self) -> Chips {
        self.who.stack.above(self.total)
    }

    fn can_bet(&self) -> bool {
        !self.folded && !self.stack().is_zero()
    }

    fn put_in(&mut self, wanted: Chips) -> Chips {
        let paid = wanted.min(self.stack());
        (self.bet, self.total) = (self.bet + paid, self.total + paid);
        paid
    }
}

struct Dealer<'a> {
    record: &'a Record,
    /// Clockwise from the button's left.
    players: Vec<Player<'a>>,
    price: Chips,
    board: Vec<Card>,
    told: Vec<PublicEvent>,
}

pub(super) fn read(hand_no: HandNo, json: &str) -> Option<Story> {
    let record: Record = serde_json::from_str(json).ok()?;
    let seed = Seed::from_hex(&record.seed)?;
    let in_order: Vec<Card> = Card::all().collect();
    let deck = Sealed::new(Deck::Standard, seed).deal(&in_order, &record.client_seed);
    let (holes, rest) = deck.split_at_checked(2 * record.players.len())?;
    let dealt_in = |(who, &hole)| {
        let (bet, total) = Default::default();
        Player { who, hole, bet, total, acted: false, folded: false, shown: false }
    };
    let mut players: Vec<Player> =
        record.players.iter().zip(holes.as_chunks().0).map(dealt_in).collect();
    players.rotate_left(record.players.iter().position(|who| who.seat == record.button)? + 1);
    let entrant = |who: &Seated| Entrant { seat: who.seat, stack: who.stack, pos: who.pos };
    let dealt = players.iter().map(|player| (entrant(player.who), player.hole)).collect();
    let dealt = Event::Dealt { hand_no, button: record.button, players: dealt };

    let (price, board, told) = (record.big_blind, Vec::new(), Vec::new());
    let told = Dealer { record: &record, players, price, board, told }.play(rest.first_chunk()?)?;
    let events = [dealt].into_iter().chain(told.into_iter().map(Event::Open)).collect();
    let blinds = Blinds { small: record.small_blind, big: record.big_blind };
    let players = record.players.into_iter().map(|who| (who.seat, who.name, who.bot)).collect();
    Some(Story::new(blinds, record.seats, players, events, Some((seed, record.client_seed))))
}

impl Dealer<'_> {
    fn play(mut self, runout: &[Card; 5]) -> Option<Vec<PublicEvent>> {
        let mut moves = self.record.moves.iter();
        let mut streets =
            [(Street::Flop, 0..3), (Street::Turn, 3..4), (Street::River, 4..5)].into_iter();
        self.post_blinds();
        loop {
            while self.is_betting() {
                self.act(*moves.next()?)?;
            }
            self.gather();
            let contested = self.still_in().count() > 1;
            let next = streets.next().filter(|_| contested);
            if contested && (self.bettors() < 2 || next.is_none()) {
                for player in self.players.iter_mut().filter(|who| !who.folded && !who.shown) {
                    player.shown = true;
                    let (seat, cards) = (player.who.seat, player.hole.to_vec());
                    self.told.push(PublicEvent::Shown { seat, cards });
                }
            }
            let Some((street, places)) = next else { break };
            let cards = runout.get(places)?.to_vec();
            self.board.extend(&cards);
            self.told.push(PublicEvent::Board { street, cards });
            self.price = Chips::ZERO;
            self.players.iter_mut().for_each(|player| player.acted = false);
        }
        self.pay();
        self.told.push(PublicEvent::Ended);
        moves.next().is_none().then_some(self.told)
    }

    fn still_in(&self) -> impl Iterator<Item = &Player<'_>> {
        self.players.iter().filter(|player| !player.folded)
    }

    fn bettors(&self) -> usize {
        self.players.iter().filter(|player| player.can_bet()).count()
    }

    fn is_betting(&self) -> bool {
        let must_act = |player: &Player| match self.bettors() {
            1 => self.players.iter().any(|other| other.bet > player.bet),
            _ => !player.acted || player.bet < self.price,
        };
        self.still_in().count() > 1 && self.players.iter().filter(|who| who.can_bet()).any(must_act)
    }

    fn post_blinds(&mut self) {
        let Record { small_blind, big_blind, .. } = *self.record;
        for (blind, due) in [(Blind::Small, small_blind), (Blind::Big, big_blind)] {
            for player in self.players.iter_mut().filter(|player| player.who.blind == Some(blind)) {
                let (seat, amount) = (player.who.seat, player.put_in(due));
                let all_in = player.stack().is_zero();
                self.told.push(PublicEvent::Posted { seat, blind, amount, all_in });
            }
        }
    }

    fn act(&mut self, (seat, play): (Seat, Move)) -> Option<()> {
        let player = self.players.iter_mut().find(|player| player.who.seat == seat)?;
        let owed = self.price.above(player.bet);
        let raise = if self.price.is_zero() { Act::Bet } else { Act::Raise };
        let (act, cost) = match play {
            Move::Fold => (Act::Fold, Chips::ZERO),
            Move::Check => (Act::Check, Chips::ZERO),
            Move::Shove if owed < player.stack() => (raise, player.stack()),
            Move::Call | Move::Shove => (Act::Call, owed),
            Move::Raise { to } => (raise, to.above(player.bet)),
            _ => return None,
        };
        let paid = player.put_in(cost);
        (player.acted, player.folded) = (true, act == Act::Fold);
        self.price = self.price.max(player.bet);
        let (bet, all_in) = (player.bet, player.stack().is_zero());
        self.told.push(PublicEvent::Acted { seat, act, paid, bet, all_in });
        Some(())
    }

    /// Gives back what nobody called, and sweeps in the rest.
    fn gather(&mut self) {
        let mut bets: Vec<Chips> = self.players.iter().map(|player| player.bet).collect();
        bets.sort_unstable();
        let called = bets.iter().rev().nth(1).copied().unwrap_or_default();
        for player in &mut self.players {
            let amount = player.total.take(std::mem::take(&mut player.bet).above(called));
            if !amount.is_zero() {
                self.told.push(PublicEvent::Returned { seat: player.who.seat, amount });
            }
        }
        if !called.is_zero() {
            let pots = self.pots().into_iter().map(|(_, amount)| amount).collect();
            self.told.push(PublicEvent::Gathered { pots });
        }
    }

    /// What a player had to put in to contest each pot, and what it holds.
    fn pots(&self) -> Vec<(Chips, Chips)> {
        let levels: BTreeSet<Chips> = self.still_in().map(|player| player.total).collect();
        let floors = [Chips::ZERO].into_iter().chain(levels.iter().copied());
        let pot = |(floor, &level): (Chips, &Chips)| {
            let ceiling = if levels.last() == Some(&level) { Chips::MAX } else { level };
            (level, self.players.iter().map(|who| who.total.min(ceiling).above(floor)).sum())
        };
        floors.zip(&levels).map(pot).collect()
    }

    fn pay(&mut self) {
        let pots = self.pots();
        let whole: Chips = pots.iter().map(|&(_, amount)| amount).sum();
        let raked = if self.board.is_empty() { Chips::ZERO } else { whole };
        let rake = self.record.rake_bps.of(raked).min(self.record.big_blind.times(3));
        let rake_on = |chips: Chips| rake.fraction(chips.count(), whole.count());
        let mut so_far = Chips::ZERO;
        for (number, (level, amount)) in (0..).zip(pots) {
            let rake = rake_on(so_far + amount).above(rake_on(so_far));
            so_far += amount;
            let awards = self.awards(number, level, amount, rake);
            self.told.extend(awards.into_iter().map(PublicEvent::Won));
        }
    }

    /// Odd chips go first to the button's left, and a bot's share is not raked.
    fn awards(&self, pot: u8, level: Chips, amount: Chips, rake: Chips) -> Vec<Award> {
        let best_five = |player: &Player| BestFive::of(&[&player.hole[..], &self.board].concat());
        let rank = |player: &Player| best_five(player).map(|five| (five.category(), five.ranks()));
        let contenders = || self.still_in().filter(|player| player.total >= level);
        let best = contenders().map(rank).max();
        let winners: Vec<&Player> =
            contenders().filter(|player| Some(rank(player)) == best).collect();
        let ways = winners.len() as u64;
        let award = |(place, winner): (u64, &&Player)| {
            let share = |chips: Chips| (chips + Chips::new(ways - 1 - place)).fraction(1, ways);
            let paid = share(if winner.who.bot { amount } else { amount.above(rake) });
            Award {
                pot,
                seat: winner.who.seat,
                name: winner.who.name.clone(),
                amount: paid,
                rake: share(amount).above(paid),
                split: ways > 1,
                hand: best_five(winner).filter(|_| winner.shown),
                board: None,
                half: None,
                tied: false,
            }
        };
        (0..).zip(&winners).map(award).collect()
    }
}
