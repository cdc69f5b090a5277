//! What one viewer may see of an UNO table. No field here could hold the deck, and only a
//! challenger's could hold a rival's hand.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Card, Color, Face, HouseRules, Rules, ScoreLine, piles::left_after};
use crate::{
    chips::Chips,
    ids::{HandNo, Seat},
    table::Score,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoPhase"))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Play,
    /// The awaited seat has drawn a card that it can play.
    Drawn,
    /// The awaited seat faces a bill.
    Stack,
    /// Between hands. The last hand stays on show until the next deal.
    Handover,
}

/// In JSON, 1 is clockwise and -1 is the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(into = "i8", from = "i8")]
pub enum Direction {
    Clockwise,
    Anticlockwise,
}

impl Direction {
    #[must_use]
    pub fn reversed(self) -> Self {
        if self == Self::Clockwise { Self::Anticlockwise } else { Self::Clockwise }
    }

    /// Every chair once, this way round, starting next to `seat` and ending with it.
    pub(super) fn round_from(self, seat: Seat, chairs: usize) -> impl Iterator<Item = Seat> {
        let stride = if self == Self::Clockwise { 1 } else { chairs.saturating_sub(1) };
        (1..=chairs).map(move |steps| Seat(((seat.index() + steps * stride) % chairs) as u8))
    }
}

impl From<Direction> for i8 {
    fn from(direction: Direction) -> Self {
        if direction == Direction::Clockwise { 1 } else { -1 }
    }
}

impl From<i8> for Direction {
    fn from(sign: i8) -> Self {
        if sign < 0 { Self::Anticlockwise } else { Self::Clockwise }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoOutcome"))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The winner played their last card.
    Won,
    /// The mercy rule put everyone else out.
    LastStanding,
    /// The table went dead, and the winner held the fewest cards.
    Shortest,
    /// The table went dead with no one shortest hand, and the antes went back.
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoMoveKind"))]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Deal,
    Topup,
    Play,
    Draw,
    Pass,
    Take,
    Catch,
    Jump,
    Challenge,
}

/// What a player of a +4 held besides, as its challenger is shown.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoShownHand"))]
pub struct ShownHand {
    pub seat: Seat,
    pub cards: Vec<Card>,
}

/// An order to lay a hand out in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortBy {
    Color,
    Face,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoSeatView"))]
pub struct SeatView {
    pub name: String,
    pub empty: bool,
    pub bot: bool,
    pub away: bool,
    pub stack: Chips,
    /// Whether the seat was dealt in to the hand on show.
    pub dealt: bool,
    /// Whether the mercy rule has put it out.
    pub out: bool,
    pub cards: usize,
    /// Whether it holds exactly one card.
    pub uno: bool,
    /// Whether that one card is safe from a catch.
    pub called: bool,
    /// Its total, in a game for points.
    #[serde(default)]
    pub score: Score,
}

impl SeatView {
    pub fn is_in(&self) -> bool {
        self.dealt && !self.out
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoView"))]
pub struct View {
    pub your_seat: Option<Seat>,
    pub phase: Phase,
    pub hand_no: HandNo,
    pub rules: Rules,
    pub seven_zero: bool,
    pub ante: Chips,
    pub pot: Chips,
    pub turn: Option<Seat>,
    pub dir: Direction,
    pub top: Option<Card>,
    /// The colour in play, which for a wild is the one that was named.
    pub color: Option<Color>,
    /// Who played the top card, and how many have been played in this hand.
    pub played_by: Option<Seat>,
    pub plays: u16,
    /// How many cards are left to draw before a reshuffle.
    pub deck: usize,
    /// The bill: how many cards the awaited seat must take unless it answers.
    pub pending: u16,
    /// This and the fields down to `legal` are the viewer's own, and empty for a spectator.
    pub hand: Vec<Card>,
    pub stack: Chips,
    pub bought_in: Chips,
    pub rake: Chips,
    pub max_topup: Chips,
    /// The most that a `topup` may add while they are dealt in. It arrives when the hand ends.
    #[serde(default)]
    pub max_queued_topup: Chips,
    /// What is waiting to arrive then.
    #[serde(default)]
    pub queued_topup: Chips,
    /// Indexes into `hand`. It is set only on the viewer's turn.
    pub playable: Vec<usize>,
    /// The cards that need the call, of those that can be played or can jump in.
    pub uno_at: Vec<usize>,
    pub catchable: Vec<Seat>,
    pub legal: Vec<MoveKind>,
    pub seats: Vec<SeatView>,
    /// How the hand on show ended.
    pub outcome: Option<Outcome>,
    /// The seat is forgotten when the winner gets up, and the name is not.
    pub winner: Option<Seat>,
    pub winner_name: Option<String>,
    /// That hand's pot, and what its winner was paid after rake.
    pub last_pot: Chips,
    pub paid: Chips,
    #[serde(default)]
    pub house_rules: HouseRules,
    /// Indexes into `hand`: the cards that can jump in, whoever's turn it is.
    #[serde(default)]
    pub jumpable: Vec<usize>,
    /// For a viewer who may challenge a +4: the colour that was in play before it.
    #[serde(default)]
    pub challenge_color: Option<Color>,
    /// For the last challenger, until they play a card.
    #[serde(default)]
    pub shown: Option<ShownHand>,
    /// The count of the hand on show, once it has ended, in a game for points.
    #[serde(default)]
    pub sheet: Vec<ScoreLine>,
    /// What its winner scored.
    #[serde(default)]
    pub scored: Score,
    /// Whether that won them the game. The next deal then starts every score from 0.
    #[serde(default)]
    pub game_over: bool,
}

impl View {
    pub fn is_for_points(&self) -> bool {
        self.house_rules.play_to.is_some()
    }

    /// Every index into `hand`, in this order. The wilds come last in both.
    pub fn sorted(&self, by: SortBy) -> Vec<usize> {
        let mut order: Vec<usize> = Vec::with_capacity(self.hand.len());
        let key = |index: usize| {
            let card = self.hand.get(index).filter(|_| by == SortBy::Face)?;
            Some((card.is_wild(), card.face))
        };
        // A hand is short and in order of colour already, and a general sort is a lot of code.
        for index in 0..self.hand.len() {
            order.insert(order.partition_point(|&other| key(other) <= key(index)), index);
        }
        order
    }

    /// Whether the colour that is named for this card can matter.
    pub fn needs_color(&self, card: Card) -> bool {
        let is_counted = self.is_for_points() && card.face == Face::Roulette;
        card.is_wild() && (self.hand.len() > 1 || is_counted)
    }

    /// The other seats still in the hand, in the order that they follow the viewer.
    pub fn rivals(&self) -> impl Iterator<Item = (Seat, &SeatView)> {
        self.dir
            .round_from(self.your_seat.unwrap_or_default(), self.seats.len())
            .filter(|seat| Some(*seat) != self.your_seat)
            .filter_map(|seat| Some((seat, self.seats.get(seat.index())?)))
            .filter(|(_, rival)| rival.is_in())
    }

    /// Each playable card, with its index.
    pub fn choices(&self) -> impl Iterator<Item = (usize, Card)> {
        self.playable.iter().filter_map(|&index| Some((index, *self.hand.get(index)?)))
    }

    /// How many cards the viewer would hold after playing this one.
    pub fn left_after(&self, card: Card) -> usize {
        left_after(&self.hand, card)
    }

    /// Whether playing this card means choosing a rival to swap hands with.
    pub fn needs_seat(&self, card: Card) -> bool {
        self.seven_zero
            && card.face == Face::Seven
            && self.hand.len() > 1
            && self.rivals().count() > 1
    }
}
