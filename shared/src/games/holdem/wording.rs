//! Hands, results and positions in words.

use super::{Award, BestFive, Bounty, Category, Half, Position};
use crate::{
    cards::{Card, Rank},
    ids::Seat,
};

impl BestFive {
    /// Such as "a pair of kings", to follow "with".
    pub fn name(&self) -> String {
        let [first, _, _, fourth, _] = self.ranks();
        let (high, many, lesser) = (first.name(), plural(first), plural(fourth));
        match self.category() {
            Category::HighCard => format!("{high} high"),
            Category::Pair => format!("a pair of {many}"),
            Category::TwoPair => format!("two pair, {many} and {lesser}"),
            Category::Trips => format!("three {many}"),
            Category::Straight => format!("a straight, {high} high"),
            Category::Flush => format!("a flush, {high} high"),
            Category::FullHouse => format!("a full house, {many} over {lesser}"),
            Category::Quads => format!("four {many}"),
            Category::StraightFlush if first == Rank::Ace => "a royal flush".to_owned(),
            Category::StraightFlush => format!("a straight flush, {high} high"),
        }
    }

    /// Such as "a 7-5-4-2-A low", for the cards of a [`low`](Self::low).
    pub fn low_words(&self) -> String {
        let article = if self.0[0].rank() == Rank::Eight { "an" } else { "a" };
        format!("{article} {} low", self.low_name())
    }
}

/// What a player holds so far, such as "a pair of kings" or, before the flop, "ace-king suited".
pub fn hand_name(hole @ [a, b]: [Card; 2], board: &[Card]) -> String {
    let (high, low) = (a.rank().max(b.rank()), a.rank().min(b.rank()));
    let suited = if a.suit() == b.suit() { " suited" } else { "" };
    match BestFive::of(&[&hole, board].concat()) {
        Some(best) => best.name(),
        None if high == low => format!("a pair of {}", plural(high)),
        None => format!("{}-{}{suited}", high.name(), low.name()),
    }
}

fn plural(rank: Rank) -> String {
    format!("{}{}", rank.name(), if rank == Rank::Six { "es" } else { "s" })
}

impl Award {
    /// What won it, to follow "with".
    pub fn hand_name(&self) -> Option<String> {
        let is_low = self.half == Some(Half::Low);
        self.hand.map(|hand| if is_low { hand.low_words() } else { hand.name() })
    }

    /// What it is a share of, such as "the low half of board 2 in side pot 1".
    pub fn part(&self) -> String {
        let pot = match self.pot {
            0 => "the pot".to_owned(),
            side => format!("side pot {side}"),
        };
        let whole = match self.board {
            Some(board) if self.pot == 0 => format!("board {board}"),
            Some(board) => format!("board {board} in {pot}"),
            None => pot,
        };
        match self.half {
            Some(Half::High) => format!("the high half of {whole}"),
            Some(Half::Low) => format!("the low half of {whole}"),
            Some(Half::Whole) | None => whole,
        }
    }

    /// Such as "You win 380 with a pair of kings."
    pub fn sentence(&self, viewer: Option<Seat>) -> String {
        let (who, s) = if viewer == Some(self.seat) { ("You", "") } else { (&*self.name, "s") };
        let amount = self.amount;
        let did = match (self.split, self.pot) {
            _ if self.tied => format!("share{s} {} and take{s} {amount}", self.part()),
            _ if self.board.is_some() || self.half.is_some() => {
                format!("win{s} {amount} for {}", self.part())
            }
            // With no small blind, a big blind that everyone folds to has nothing to win.
            (false, 0) if amount.is_zero() && self.hand.is_none() => format!("get{s} a walk"),
            (false, 0) => format!("win{s} {amount}"),
            (false, _) => format!("win{s} the side pot of {amount}"),
            (true, 0) => format!("split{s} the pot and take{s} {amount}"),
            (true, _) => format!("split{s} the side pot and take{s} {amount}"),
        };
        let no_low = if self.half == Some(Half::Whole) { " There is no low." } else { "" };
        match self.hand_name() {
            Some(hand) => format!("{who} {did} with {hand}.{no_low}"),
            None => format!("{who} {did}."),
        }
    }
}

impl Bounty {
    /// Such as "Ana collects 40 for winning with seven-deuce. You pay 20."
    pub fn sentence(&self, viewer: Option<Seat>) -> String {
        let (who, s) = if viewer == Some(self.seat) { ("You", "") } else { (&*self.name, "s") };
        let own = self.paid.iter().find(|(seat, chips)| viewer == Some(*seat) && !chips.is_zero());
        let own = own.map(|(_, chips)| format!(" You pay {chips}.")).unwrap_or_default();
        format!("{who} collect{s} {} for winning with seven-deuce.{own}", self.amount)
    }
}

impl Position {
    /// The short name that players use, which is also the one in JSON.
    pub fn label(self) -> &'static str {
        match self {
            Self::Btn => "BTN",
            Self::Sb => "SB",
            Self::Bb => "BB",
            Self::Utg => "UTG",
            Self::Utg1 => "UTG+1",
            Self::Mp => "MP",
            Self::Lj => "LJ",
            Self::Hj => "HJ",
            Self::Co => "CO",
        }
    }
}
