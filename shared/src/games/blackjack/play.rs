//! A hand from the deal to the payout.

use super::{
    Blackjack, Event, Hand, Move, MoveKind, Refusal, Spot, hand::pips, rules, table::Turn,
};
use crate::{
    chips::Chips, fair::ClientSeed, ids::Seat, round::Payout, seed::Seed, table::TableGame,
};

/// The table while it makes one deal's or one move's events.
pub(super) struct Dealer<'a> {
    pub table: &'a mut Blackjack,
    pub events: Vec<Event>,
}

impl Blackjack {
    pub(super) fn spots(&self) -> impl Iterator<Item = (Seat, &Spot)> {
        Seat::all().zip(&self.spots)
    }

    pub(super) fn bettors(&self) -> impl Iterator<Item = Seat> {
        let ready = |(seat, spot): &(Seat, &Spot)| {
            !spot.bet.is_zero() && self.chairs.is_ready(*seat, spot.bet)
        };
        self.spots().filter(ready).map(|(seat, _)| seat)
    }

    /// The hand being played, with the spot that it is on.
    pub(super) fn active(&self) -> Option<(&Spot, &Hand)> {
        let Turn { seat, hand } = self.turn?;
        let spot = self.spots.get(seat.index())?;
        Some((spot, spot.hands.get(hand?)?))
    }

    /// The one test of legality, for the view's list too. A bet's size is checked apart.
    pub(super) fn allows(&self, seat: Seat, kind: MoveKind) -> Result<(), Refusal> {
        let stack = self.chairs.stack(seat);
        match (self.turn, kind) {
            (None, MoveKind::Deal) if self.chairs.is_person(seat) => self.can_deal(),
            (None, MoveKind::Bet) if stack < self.limits.0 => Err(Refusal::TooFewChips),
            (None, MoveKind::Bet) => Ok(()),
            (Some(_), MoveKind::Bet) => Err(Refusal::HandRunning),
            (Some(turn), _) if turn.seat == seat => match self.active() {
                Some((spot, hand)) => rules::allows(spot, hand, stack, kind),
                None if kind == MoveKind::Insure => Ok(()),
                None => Err(Refusal::InsuranceFirst),
            },
            _ => Err(Refusal::NotYourTurn),
        }
    }

    fn insurance_price(&self, seat: Seat) -> Chips {
        self.spots.get(seat.index()).map_or(Chips::ZERO, |spot| spot.staked().fraction(1, 2))
    }
}

impl Dealer<'_> {
    fn tell(&mut self, event: Event) {
        self.table.dealer.advance(&event);
        for (seat, spot) in Seat::all().zip(&mut self.table.spots) {
            let before = spot.in_play();
            spot.advance(seat, &event);
            // Every move that adds to a stake has been checked against the stack.
            let _ = self.table.chairs.stake(seat, spot.in_play().above(before));
        }
        self.events.push(event);
    }

    fn give(&mut self, seat: Seat, hand: usize) {
        let drawn = self.table.shoe.draw();
        self.tell(Event::Card { seat, hand, drawn });
    }

    fn draw(&mut self) {
        let drawn = self.table.shoe.draw();
        self.tell(Event::DealerCard { drawn });
    }

    pub fn deal(&mut self, seed: Seed) {
        let seats: Vec<Seat> = self.table.bettors().collect();
        if self.table.shoe.is_fresh() {
            let shares = seats.iter().filter_map(|seat| self.table.client_seeds.get(seat.index()));
            self.table.shoe.shuffle(ClientSeed::joined(shares), seed);
            self.tell(Event::Shoe(self.table.shoe.view()));
        }
        self.table.hand_no = self.table.hand_no.next();
        self.table.dealt_from = Some(self.table.shoe.seeds());
        self.table.moves.clear();
        self.tell(Event::Dealt { hand_no: self.table.hand_no, seats: seats.clone() });
        seats.iter().for_each(|seat| self.give(*seat, 0));
        self.draw();
        seats.iter().for_each(|seat| self.give(*seat, 0));
        self.table.hole = Some(self.table.shoe.draw());
        self.tell(Event::HoleDealt);
        self.offer_insurance();
    }

    pub fn play(&mut self, seat: Seat, play: &Move) -> Result<(), Refusal> {
        self.table.allows(seat, play.kind())?;
        match (play, self.table.turn.and_then(|turn| turn.hand)) {
            (Move::Bet { amount, client_seed }, _) => {
                return self.bet(seat, *amount, client_seed.clone().unwrap_or_default());
            }
            (Move::Insure { take }, _) => {
                let amount = if *take { self.table.insurance_price(seat) } else { Chips::ZERO };
                self.tell(Event::Insured { seat, amount });
                self.offer_insurance();
            }
            (_, Some(hand)) => {
                self.tell(Event::Acted { seat, hand, act: play.kind() });
                match play {
                    Move::Hit | Move::Double => self.give(seat, hand),
                    Move::Split => {
                        [hand, hand + 1].into_iter().for_each(|hand| self.give(seat, hand))
                    }
                    _ => {}
                }
                self.next_hand();
            }
            (_, None) => return Err(Refusal::NotYourTurn),
        }
        self.table.moves.push((seat, play.clone()));
        Ok(())
    }

    /// The chips stay in the chair's stack until the deal, where nothing else can spend them.
    fn bet(&mut self, seat: Seat, amount: Chips, client_seed: ClientSeed) -> Result<(), Refusal> {
        client_seed.check()?;
        let placed = self.table.spots.get(seat.index()).map_or(Chips::ZERO, |spot| spot.bet);
        rules::check_bet(amount, self.table.limits, placed, self.table.chairs.stack(seat))?;
        if let Some(share) = self.table.client_seeds.get_mut(seat.index()) {
            *share = client_seed;
        }
        self.tell(Event::Bet { seat, amount });
        Ok(())
    }

    /// Asks the next seat that can afford it, and then peeks.
    fn offer_insurance(&mut self) {
        let table = &*self.table;
        let ace_up = table.dealer.cards.first().is_some_and(|card| pips(*card) == 1);
        let unasked = |(seat, spot): &(Seat, &Spot)| {
            let can_afford = table.chairs.stack(*seat) >= table.insurance_price(*seat);
            ace_up && !spot.hands.is_empty() && spot.insurance.is_none() && can_afford
        };
        let (asked, mut peeked) =
            (table.spots().find(unasked).map(|(seat, _)| seat), table.dealer.clone());
        table.hole.into_iter().for_each(|hole| peeked.add(hole));
        match asked {
            Some(seat) => self.table.turn = Some(Turn { seat, hand: None }),
            None if peeked.is_natural() => self.finish(),
            None => self.next_hand(),
        }
    }

    fn next_hand(&mut self) {
        let open = |(seat, spot): (Seat, &Spot)| {
            spot.hands
                .iter()
                .position(|hand| !hand.is_finished())
                .map(|hand| Turn { seat, hand: Some(hand) })
        };
        let next = self.table.spots().find_map(open);
        self.table.turn = next;
        if next.is_none() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        self.table.turn = None;
        if let Some(drawn) = self.table.hole.take() {
            self.tell(Event::HoleShown { drawn });
        }
        let contested = self.table.spots.iter().flat_map(|spot| &spot.hands).any(Hand::is_live);
        while contested && self.table.dealer.total() < 17 {
            self.draw();
        }
        for seat in self.table.chairs.seats() {
            self.pay(seat);
        }
        if self.table.shoe.is_past_the_cut() {
            self.table.shoe.retire();
            self.tell(Event::Shoe(self.table.shoe.view()));
        }
        self.tell(Event::Ended);
    }

    fn pay(&mut self, seat: Seat) {
        let table = &mut *self.table;
        let Some(spot) = table.spots.get(seat.index()).filter(|spot| !spot.hands.is_empty()) else {
            return;
        };
        let (gross, outcomes) = spot.returns(&table.dealer);
        let (staked, insurance) = (spot.staked(), spot.insurance_returns(&table.dealer));
        let Payout { paid, rake } = Payout::raked(staked, gross, table.rake);
        table.chairs.settle_with_dealer(seat, staked, gross, rake);
        self.tell(Event::Paid { seat, outcomes, staked, paid, rake, insurance });
    }
}

impl Spot {
    /// What comes back before rake, and how each hand fared.
    pub(super) fn returns(&self, dealer: &Hand) -> (Chips, Vec<super::Outcome>) {
        let outcomes: Vec<_> = self.hands.iter().map(|hand| hand.against(dealer)).collect();
        let hands =
            self.hands.iter().zip(&outcomes).map(|(hand, outcome)| outcome.returns(hand.bet));
        (hands.sum::<Chips>() + self.insurance_returns(dealer), outcomes)
    }

    pub(super) fn insurance_returns(&self, dealer: &Hand) -> Chips {
        self.insurance.filter(|_| dealer.is_natural()).map_or(Chips::ZERO, |price| price.times(3))
    }
}
