//! Hands, results and positions in words.

use super::{Award, BestFive, Category, Position};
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
    /// Such as "You win 380 with a pair of kings."
    pub fn sentence(&self, viewer: Option<Seat>) -> String {
        let (who, s) = if viewer == Some(self.seat) { ("You", "") } else { (&*self.name, "s") };
        let amount = self.amount;
        let did = match (self.split, self.pot) {
            // With no small blind, a big blind that everyone folds to has nothing to win.
            (false, 0) if amount.is_zero() && self.hand.is_none() => format!("get{s} a walk"),
            (false, 0) => format!("win{s} {amount}"),
            (false, _) => format!("win{s} the side pot of {amount}"),
            (true, 0) => format!("split{s} the pot and take{s} {amount}"),
            (true, _) => format!("split{s} the side pot and take{s} {amount}"),
        };
        match self.hand {
            Some(hand) => format!("{who} {did} with {}.", hand.name()),
            None => format!("{who} {did}."),
        }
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
