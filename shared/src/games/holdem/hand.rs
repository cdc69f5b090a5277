//! One hand's state, and its course from the deal to the river.
//!
//! Nothing here has `Debug`, so that no log line can print a hidden card.

use std::{cmp::Reverse, collections::BTreeSet};

use bincode::{Decode, Encode};

use super::{
    Act, Award, Blind, Entrant, Event, Move, Position, PublicEvent, Refusal, Street,
    blinds::{Lineup, Place},
    pots,
    stakes::Stakes,
};
use crate::{
    cards::Card,
    chips::Chips,
    fair::ClientSeed,
    ids::{HandNo, Seat},
    seed::Seed,
    table::Chairs,
};

/// The cards that a hand can use: two for each seat dealt in, in seat order, then the board.
pub(super) struct Cards {
    holes: Vec<(Seat, [Card; 2])>,
    board: [Card; 5],
}

impl Cards {
    pub fn cut(deck: &[Card], seats: &[Seat]) -> Result<Self, Refusal> {
        let (holes, rest) = deck.split_at_checked(2 * seats.len()).ok_or(Refusal::BadDeck)?;
        let board = *rest.first_chunk().ok_or(Refusal::BadDeck)?;
        if deck.iter().collect::<BTreeSet<_>>().len() < deck.len() {
            return Err(Refusal::BadDeck);
        }
        let holes = seats.iter().copied().zip(holes.as_chunks().0.iter().copied()).collect();
        Ok(Self { holes, board })
    }

    fn hole(&self, seat: Seat) -> Option<[Card; 2]> {
        self.holes.iter().find(|(owner, _)| *owner == seat).map(|(_, hole)| *hole)
    }
}

/// A seat's part in a hand. Its stack stays in [`Chairs`].
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Player {
    pub entrant: Entrant,
    pub blind: Option<Blind>,
    pub hole: [Card; 2],
    /// This street's bet.
    pub bet: Chips,
    /// All that they have put in, with this street's bet.
    pub total: Chips,
    /// Their last act on this street. A blind is not one.
    pub last: Option<Act>,
    pub folded: bool,
    pub all_in: bool,
    pub shown: bool,
}

impl Player {
    fn new(place: Place, stack: Chips, hole: [Card; 2]) -> Self {
        Self {
            entrant: Entrant { seat: place.seat, stack, pos: place.pos },
            blind: place.blind,
            hole,
            bet: Chips::ZERO,
            total: Chips::ZERO,
            last: None,
            folded: false,
            all_in: false,
            shown: false,
        }
    }

    pub fn seat(&self) -> Seat {
        self.entrant.seat
    }

    pub fn can_bet(&self) -> bool {
        !self.folded && !self.all_in
    }

    fn put_in(&mut self, chairs: &mut Chairs, wanted: Chips) -> Chips {
        let paid = chairs.stake(self.seat(), wanted);
        self.bet += paid;
        self.total += paid;
        self.all_in = chairs.stack(self.seat()).is_zero();
        paid
    }
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Hand {
    pub stakes: Stakes,
    /// Absent for a hand dealt from a given deck.
    pub seed: Option<Seed>,
    /// The players' seeds, if the deck was sealed.
    pub client_seed: Option<ClientSeed>,
    pub button: Seat,
    /// Clockwise from the button's left to the button.
    pub players: Vec<Player>,
    /// All five board cards, dealt or not.
    pub runout: [Card; 5],
    pub street: Street,
    /// The bet that a player must match to stay in.
    pub price: Chips,
    pub full_raise: Chips,
    pub to_act: Option<Seat>,
    /// The pots as they stood when bets were last swept in.
    pub gathered: Vec<Chips>,
    pub moves: Vec<(Seat, Move)>,
    pub awards: Vec<Award>,
}

impl Hand {
    pub fn deal(
        hand_no: HandNo,
        stakes: Stakes,
        Lineup { button, places }: Lineup,
        cards: &Cards,
        chairs: &mut Chairs,
    ) -> (Self, Vec<Event>) {
        let seat_at = |pos| places.iter().find(|place| place.pos == pos).map(|place| place.seat);
        let players: Vec<Player> = places
            .iter()
            .filter_map(|&at| Some(Player::new(at, chairs.stack(at.seat), cards.hole(at.seat)?)))
            .collect();
        let dealt = players.iter().map(|player| (player.entrant, player.hole)).collect();
        let mut hand = Self {
            stakes,
            seed: None,
            client_seed: None,
            button,
            players,
            runout: cards.board,
            street: Street::Preflop,
            price: stakes.big_blind,
            full_raise: stakes.big_blind,
            to_act: None,
            gathered: Vec::new(),
            moves: Vec::new(),
            awards: Vec::new(),
        };
        let mut seen = hand.post_blinds(chairs);
        hand.play_on(seat_at(Position::Bb).unwrap_or(button), chairs, &mut seen);
        let dealt = Event::Dealt { hand_no, button, players: dealt };
        (hand, [dealt].into_iter().chain(seen.into_iter().map(Event::Open)).collect())
    }

    pub fn apply(
        &mut self,
        seat: Seat,
        play: Move,
        chairs: &mut Chairs,
    ) -> Result<Vec<Event>, Refusal> {
        if play == Move::Show {
            return self.show(seat).map(|shown| vec![Event::Open(shown)]);
        }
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
        self.play_on(seat, chairs, &mut seen);
        Ok(seen.into_iter().map(Event::Open).collect())
    }

    pub fn cards(&self) -> Cards {
        let holes = self.players.iter().map(|player| (player.seat(), player.hole)).collect();
        Cards { holes, board: self.runout }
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

    pub fn board(&self) -> &[Card] {
        let dealt = match self.street {
            Street::Preflop => 0,
            Street::Flop => 3,
            Street::Turn => 4,
            Street::River => 5,
        };
        &self.runout[..dealt]
    }

    /// Everything in the middle, which is nothing once the hand is paid out.
    pub fn pot(&self) -> Chips {
        self.to_act.map_or(Chips::ZERO, |_| self.players.iter().map(|player| player.total).sum())
    }

    fn post_blinds(&mut self, chairs: &mut Chairs) -> Vec<PublicEvent> {
        let Stakes { small_blind, big_blind, .. } = self.stakes;
        let mut posters: Vec<&mut Player> = self.players.iter_mut().collect();
        // Heads-up the small blind is last in the list, and still posts first.
        posters.sort_by_key(|player| player.blind == Some(Blind::Big));
        let post = |player: &mut Player| {
            let blind = player.blind?;
            let due = if blind == Blind::Big { big_blind } else { small_blind };
            let amount = player.put_in(chairs, due);
            Some(PublicEvent::Posted { seat: player.seat(), blind, amount, all_in: player.all_in })
        };
        posters.into_iter().filter_map(post).collect()
    }

    /// Carries the hand forward from `seat`'s left until someone must decide, or it is over.
    fn play_on(&mut self, seat: Seat, chairs: &mut Chairs, seen: &mut Vec<PublicEvent>) {
        self.to_act = self.next_to_act(seat);
        while self.to_act.is_none() {
            self.return_uncalled(chairs, seen);
            self.gather(seen);
            let contested = self.still_in().count() > 1;
            let bettors = self.players.iter().filter(|player| player.can_bet()).count();
            if contested && (bettors < 2 || self.street == Street::River) {
                self.show_hands(seen);
            }
            match self.street {
                Street::Preflop if contested => self.open_street(Street::Flop, seen),
                Street::Flop if contested => self.open_street(Street::Turn, seen),
                Street::Turn if contested => self.open_street(Street::River, seen),
                _ => return self.pay_out(chairs, seen),
            }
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
        if self.players.iter().any(|player| !player.bet.is_zero()) {
            self.players.iter_mut().for_each(|player| player.bet = Chips::ZERO);
            self.gathered = pots::cut(&self.players).iter().map(|pot| pot.amount).collect();
            seen.push(PublicEvent::Gathered { pots: self.gathered.clone() });
        }
    }

    fn open_street(&mut self, street: Street, seen: &mut Vec<PublicEvent>) {
        let before = self.board().len();
        self.street = street;
        self.price = Chips::ZERO;
        self.full_raise = self.stakes.big_blind;
        self.players.iter_mut().for_each(|player| player.last = None);
        let cards = self.board().iter().skip(before).copied().collect();
        seen.push(PublicEvent::Board { street, cards });
    }
}
