//! Poker's rules, as a player is told them.

use pete_shared::games::holdem::View;

use crate::{games::rules::Rule, ui::capitalised};

const RANKING: Rule = (
    "Best to worst.",
    "Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, a pair, high card. An ace is high or low in a straight, and suits never break a tie.",
);
const BETTING: Rule = (
    "Betting.",
    "Two players post the blinds. On your turn fold, check, call or raise: up to your whole stack in no limit, and by at most the pot in pot limit. A raise adds at least the last raise, and at least a big blind. If your time runs out you check if that is free, and fold if not.",
);
const ALL_IN: Rule = (
    "All in.",
    "You can win from each player only as much as you put in. The rest goes to a side pot. Tied hands share.",
);
const LATE: Rule = (
    "Joining late.",
    "If you sit down after the first deal, or miss your big blind, you post one. In a tournament you do not.",
);
const RAKE: Rule = (
    crate::games::rules::RAKE,
    "The house takes a small share of any pot that sees a flop, and never more than three big blinds. Nights and tournaments pay none.",
);

pub const HOLDEM: &[Rule] = &[
    (
        "A hand of hold’em.",
        "You are dealt two cards, and five more come to the board: three, then one, then one. There is betting before each, and after the last. The best five of your seven cards win, unless everyone else folds first.",
    ),
    RANKING,
    BETTING,
    ALL_IN,
    LATE,
    RAKE,
];

pub const OMAHA: &[Rule] = &[
    (
        "A hand of Omaha.",
        "You are dealt four cards, or five, and five more come to the board: three, then one, then one. There is betting before each, and after the last. Your hand is exactly two of your own cards and three of the board’s, and the two that play stand up.",
    ),
    (
        "Hi-lo.",
        "Half of the pot goes to the best low, if there is one: five different ranks of eight or under, with the ace low. Your cards are marked H if they make your high hand, and L if they make your low.",
    ),
    RANKING,
    BETTING,
    ALL_IN,
    LATE,
    RAKE,
];

pub fn in_force(view: &View) -> Vec<(String, String)> {
    let (rules, now) = (view.table_rules(), view.rules.variant());
    let this_hand = (view.usual_game.is_some() || !rules.rotation.is_empty())
        .then(|| (format!("this hand: {}", now.name()), now.meaning()));
    let lines = this_hand
        .into_iter()
        .chain(rules.lines().into_iter().map(|line| (line.name, line.meaning)));
    let mut lines =
        Vec::from_iter(lines.map(|(name, meaning)| (capitalised(&name) + ".", meaning.to_owned())));
    if let Some((_, meaning)) = lines.first_mut() {
        *meaning = format!("{meaning} {}", now.limit.meaning());
    }
    lines
}
