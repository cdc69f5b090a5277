//! The reference players.

use crate::{
    games::uno::{Card, Color, Face, HouseRules, Move, MoveKind, Phase, View, bot},
    ids::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Holds wilds, plays and names their longest colour, and never misses a call or a catch.
    Sound,
    /// Plays the leftmost legal card, names their longest colour and calls, but never catches.
    FirstLegal,
    /// Chooses cards as the bots do, and never misses a call or a catch.
    Practised,
    /// Two neighbours who see each other's cards and share their winnings. They play as the bots
    /// do, but spare each other, and steer the colour for whichever of them is ahead.
    Colluding,
    /// Plays as the sound player does, and challenges every +4.
    Doubting,
}

impl Strategy {
    /// Those that differ with no house rules.
    pub const ALL: [Self; 4] = [Self::Sound, Self::FirstLegal, Self::Practised, Self::Colluding];

    /// The ways of playing that take no study, and that differ under these rules.
    pub fn simple(house: HouseRules) -> Vec<Self> {
        let doubting = house.challenge.then_some(Self::Doubting);
        [Self::Sound, Self::FirstLegal].into_iter().chain(doubting).collect()
    }

    pub(super) fn people(self) -> u8 {
        if self == Self::Colluding { 2 } else { 1 }
    }

    fn catch(self, view: &View, friend: Option<Seat>) -> Option<Move> {
        let silent = view.catchable.iter().find(|&&seat| Some(seat) != friend);
        silent.filter(|_| self != Self::FirstLegal).map(|&seat| Move::Catch { seat })
    }

    /// Everyone jumps in whenever they can, but for those who choose as the bots do.
    pub(super) fn out_of_turn(self, view: &View, friend: Option<Seat>) -> Option<Move> {
        self.catch(view, friend).or_else(|| match self {
            Self::Practised | Self::Colluding => bot::jump_if_wise(view),
            Self::Sound | Self::FirstLegal | Self::Doubting => bot::jump(view),
        })
    }

    pub(super) fn choose(self, view: &View, friend: Option<(Seat, &[Card])>) -> Move {
        let catch = self.catch(view, friend.map(|(seat, _)| seat));
        let index = match (self, catch, friend.filter(|(_, cards)| !cards.is_empty())) {
            (_, Some(catch), _) => return catch,
            (Self::FirstLegal, ..) => view.playable.first().copied(),
            (Self::Doubting, ..) if view.legal.contains(&MoveKind::Challenge) => {
                return Move::Challenge;
            }
            (Self::Sound | Self::Doubting, ..) => {
                best(view, |card| (!card.is_wild(), card.color.count_in(&view.hand)))
            }
            (Self::Colluding, _, Some(friend)) => return collude(view, friend),
            (Self::Practised | Self::Colluding, ..) => best(view, |card| bot::merit(view, card)),
        };
        index.map_or(bot::without_playing(view), |index| bot::play(view, index, true))
    }
}

fn best<K: Ord>(view: &View, merit: impl Fn(Card) -> K) -> Option<usize> {
    view.choices().max_by_key(|&(_, card)| merit(card)).map(|(index, _)| index)
}

fn collude(view: &View, (friend, theirs): (Seat, &[Card])) -> Move {
    let friend_is_next = view.rivals().next().is_some_and(|(seat, _)| seat == friend);
    let friend_leads = theirs.len() < view.hand.len();
    let hurts = |card: Card| {
        card.face.penalty() > 0 || matches!(card.face, Face::Skip | Face::Roulette | Face::Reverse)
    };
    let follows = |card: Card| {
        card.is_wild()
            || theirs.iter().any(|next| next.color == card.color || next.face == card.face)
    };
    let merit = |card| {
        let teamwork = match (friend_is_next, hurts(card)) {
            _ if view.phase == Phase::Stack => 0,
            (true, true) => -300,
            (true, false) if follows(card) => 30 + if friend_leads { 150 } else { 0 },
            (false, true) => 20,
            _ => 0,
        };
        bot::merit(view, card).saturating_add(teamwork)
    };
    match best(view, merit).map(|index| bot::play(view, index, true)) {
        Some(Move::Play { index, color: Some(_), uno, seat }) if friend_leads => {
            Move::Play { index, color: Some(Color::longest_in(theirs)), uno, seat }
        }
        Some(play) => play,
        None => bot::without_playing(view),
    }
}
