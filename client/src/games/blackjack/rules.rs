//! Blackjack's rules, as a player is told them.

use crate::games::rules::{RAKE, Rule};

pub const RULES: &[Rule] = &[
    (
        "The hand.",
        "Get nearer to 21 than the dealer without going over. An ace counts 1 or 11, and a picture 10. Bets are even numbers. A blackjack pays 3 to 2.",
    ),
    ("The dealer", "peeks for blackjack and stands on every 17."),
    (
        "Your choices.",
        "Double on any two cards, also after a split. Split to four hands; split aces get one card each. Surrender gives half your bet back. Insurance pays 2 to 1.",
    ),
    (
        "The shoe.",
        "Six decks are dealt until three quarters are gone. The shoe can then be checked with the shield button, as it can when the last person gets up.",
    ),
    (RAKE, "The house takes a small share of what you win on a hand. Nights pay none."),
];
