//! Hold'em's rules, as a player is told them.

use crate::games::rules::Rule;

pub const RULES: &[Rule] = &[
    (
        "The hand.",
        "You are dealt two cards, and five more come to the board: three, then one, then one. There is betting before each, and after the last. The best five of your seven cards win, unless everyone else folds first.",
    ),
    (
        "Best to worst.",
        "Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, a pair, high card. An ace is high or low in a straight, and suits never break a tie.",
    ),
    (
        "Betting.",
        "Two players post the blinds. On your turn fold, check, call or raise, up to your whole stack. A raise adds at least the last raise, and at least a big blind. If your time runs out you check if that is free, and fold if not.",
    ),
    (
        "All in.",
        "You can win from each player only as much as you put in. The rest goes to a side pot. Tied hands share.",
    ),
    (
        "Joining late.",
        "If you sit down after the first deal, or miss your big blind, you post one.",
    ),
    (
        "The rake.",
        "A hand that reaches the flop pays the house a share of its pot, never more than three big blinds.",
    ),
];
