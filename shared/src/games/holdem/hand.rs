//! One hand's state, and its course from the deal to the river.
//!
//! Nothing here has `Debug`, so that no log line can print a hidden card.

use std::cmp::Reverse;

use bincode::{Decode, Encode};

use super::{
    Act, Award, Blind, Bounty, Entrant, Event, Hole, Move, Position, PublicEvent, Refusal, Street,
    blinds::{Lineup, Place},
    dealing::Cards,
    pots::{self, Pot},
    stakes::{Stakes, Terms},
};
use crate::{
    cards::Card,
    chips::Chips,
    fair::ClientSeed,
    ids::{HandNo, Seat},
    seed::Seed,
    table::Chairs,
};

/// A seat's part in a hand. Its stack stays in [`Chairs`].
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Player {
    pub entrant: Entrant,
    pub blind: Option<Blind>,
    pub hole: Hole,
    /// This street's bet.
    pub bet: Chips,
    /// All that they have put in, with this street's bet, but for `dead`.
    pub total: Chips,
    /// A big-blind ante, which goes whole into the main pot and earns no share of any other.
    pub dead: Chips,
    /// Their last act on this street. A blind is not one.
    pub last: Option<Act>,
    pub folded: bool,
    pub all_in: bool,
    pub shown: bool,
    pub runs_twice: bool,
}

impl Player {
    fn new(place: Place, stack: Chips, hole: Hole) -> Self {
        Self {
            entrant: Entrant { seat: place.seat, stack, pos: place.pos },
            blind: place.blind,
            hole,
            bet: Chips::ZERO,
            total: Chips::ZERO,
            dead: Chips::ZERO,
            last: None,
            folded: false,
            all_in: false,
            shown: false,
            runs_twice: place.runs_twice,
        }
    }

    pub fn seat(&self) -> Seat {
        self.entrant.seat
    }

    pub fn can_bet(&self) -> bool {
        !self.folded && !self.all_in
    }

    /// Takes `wanted` from their stack, or all that it has.
    pub fn pay(&mut self, chairs: &mut Chairs, wanted: Chips) -> Chips {
        let paid = chairs.stake(self.seat(), wanted);
        self.all_in = chairs.stack(self.seat()).is_zero();
        paid
    }

    pub fn put_in(&mut self, chairs: &mut Chairs, wanted: Chips) -> Chips {
        let paid = self.pay(chairs, wanted);
        self.bet += paid;
        self.total += paid;
        paid
    }
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Hand {
    pub stakes: Stakes,
    pub terms: Terms,
    /// Absent for a hand dealt from a given deck.
    pub seed: Option<Seed>,
    /// The players' seeds, if the deck was sealed.
    pub client_seed: Option<ClientSeed>,
    pub button: Seat,
    /// Clockwise from the button's left to the button.
    pub players: Vec<Player>,
    /// All five board cards, dealt or not.
    pub runout: [Card; 5],
    /// The cards of a second board, or those that a second run would use.
    pub second: Option<[Card; 5]>,
    /// The last street that both runs share.
    pub run_twice_from: Option<Street>,
    pub street: Street,
    /// The bet that a player must match to stay in.
    pub price: Chips,
    pub full_raise: Chips,
    pub to_act: Option<Seat>,
    /// The pots as they stood when bets were last swept in.
    pub gathered: Vec<Chips>,
    pub moves: Vec<(Seat, Move)>,
    pub awards: Vec<Award>,
    pub bounty: Option<Bounty>,
    /// Whether anyone has asked for the rabbit.
    pub hunted: bool,
}

impl Hand {
    pub fn deal(
        hand_no: HandNo,
        (stakes, terms): (Stakes, Terms),
        Lineup { button, places }: Lineup,
        cards: &Cards,
        chairs: &mut Chairs,
    ) -> (Self, Vec<Event>) {
        let straddle = places.iter().find(|place| place.blind == Some(Blind::Straddle));
        let last_blind = straddle.or(places.iter().find(|place| place.pos == Position::Bb));
        let players: Vec<Player> = places
            .iter()
            .filter_map(|&at| Some(Player::new(at, chairs.stack(at.seat), cards.hole(at.seat)?)))
            .collect();
        let dealt =
            Event::dealt(hand_no, button, players.iter().map(|who| (who.entrant, who.hole)));
        let mut hand = Self {
            stakes,
            terms,
            seed: None,
            client_seed: None,
            button,
            players,
            runout: cards.board,
            second: cards.second,
            run_twice_from: None,
            street: Street::Preflop,
            price: stakes.big_blind,
            full_raise: stakes.big_blind,
            to_act: None,
            gathered: Vec::new(),
            moves: Vec::new(),
            awards: Vec::new(),
            bounty: None,
            hunted: false,
        };
        let rules = terms.rules;
        let mut seen = Vec::from_iter((!rules.is_plain()).then_some(PublicEvent::Rules { rules }));
        hand.post(chairs, &mut seen);
        hand.to_act =
            last_blind.filter(|_| !rules.is_bomb()).and_then(|at| hand.next_to_act(at.seat));
        hand.play_on(chairs, &mut seen);
        (hand, [dealt].into_iter().chain(seen.into_iter().map(Event::Open)).collect())
    }

    pub fn apply(
        &mut self,
        seat: Seat,
        play: Move,
        chairs: &mut Chairs,
    ) -> Result<Vec<Event>, Refusal> {
        let (act, cost) = self.turn(seat, chairs)?.judge(play)?;
        let player = self.players.iter_mut().find(|player| player.seat() == seat);
        let player = player.ok_or(Refusal::NotYourTurn)?;
        let paid = player.put_in(chairs, cost);
        player.last = Some(act);
        player.folded = act == Act::Fold;
        let (bet, all_in) = (player.bet, player.all_in);
        self.full_raise = self.full_raise.max(bet.above(self.price));
        self.price = self.price.max(bet);
        self.moves.push((seat, play));

        let mut seen = vec![PublicEvent::Acted { seat, act, paid, bet, all_in }];
        self.to_act = self.next_to_act(seat);
        self.play_on(chairs, &mut seen);
        Ok(seen.into_iter().map(Event::Open).collect())
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat() == seat)
    }

    pub fn still_in(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.folded)
    }

    pub fn awards_to(&self, seat: Seat) -> impl Iterator<Item = &Award> {
        self.awards.iter().filter(move |award| award.seat == seat)
    }

    /// Everything in the middle, which is nothing once the hand is paid out.
    pub fn pot(&self) -> Chips {
        self.to_act
            .map_or(Chips::ZERO, |_| self.players.iter().map(|who| who.total + who.dead).sum())
    }

    pub fn pots(&self) -> Vec<Pot> {
        let dead = self.players.iter().map(|player| player.dead).sum();
        pots::cut(self.players.iter().map(|player| (player.total, !player.folded)), dead)
    }

    /// Carries the hand forward until someone must decide, or it is over.
    fn play_on(&mut self, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        while self.to_act.is_none() {
            self.return_uncalled(chairs, seen);
            self.gather(seen);
            let contested = self.still_in().count() > 1;
            let bettors = self.players.iter().filter(|player| player.can_bet()).count();
            if contested && (bettors < 2 || self.street == Street::River) {
                self.show_hands(seen);
                self.offer_second_run(seen);
            }
            let Some(street) = self.street.next().filter(|_| contested) else {
                self.run_again(seen);
                return self.pay_out(chairs, seen);
            };
            (self.price, self.full_raise) = (Chips::ZERO, self.stakes.big_blind);
            self.players.iter_mut().for_each(|player| player.last = None);
            self.turn_up(street, seen);
            // The button's own chair may be empty.
            self.to_act = self.players.last().and_then(|last| self.next_to_act(last.seat()));
        }
    }

    fn return_uncalled(&mut self, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        let mut by_bet: Vec<&mut Player> = self.players.iter_mut().collect();
        by_bet.sort_by_key(|player| Reverse(player.bet));
        if let [top, second, ..] = by_bet.as_mut_slice()
            && top.bet > second.bet
        {
            let amount = top.total.take(top.bet.above(second.bet));
            top.bet = second.bet;
            top.all_in = false;
            chairs.pay(top.seat(), amount, Chips::ZERO);
            seen.push(PublicEvent::Returned { seat: top.seat(), amount });
        }
    }

    fn gather(&mut self, seen: &mut Vec<PublicEvent>) {
        let has_antes = self.street == Street::Preflop && !self.terms.ante.is_zero();
        if has_antes || self.players.iter().any(|player| !player.bet.is_zero()) {
            self.players.iter_mut().for_each(|player| player.bet = Chips::ZERO);
            self.gathered = self.pots().iter().map(|pot| pot.amount).collect();
            seen.push(PublicEvent::Gathered { pots: self.gathered.clone() });
        }
    }
}
