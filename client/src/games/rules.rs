//! The table games' rules, as a player is told them.

use leptos::prelude::*;
use pete_shared::games::Game;

/// A heading and its paragraph.
type Rule = (&'static str, &'static str);

const HOLDEM: &[Rule] = &[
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

const UNO: &[Rule] = &[
    (
        "The hand.",
        "Everyone antes and is dealt seven cards. The first to play their last takes the pot, less the rake on their profit.",
    ),
    (
        "Your turn.",
        "Play a card of the colour in play, one with the top card’s face, or a wild, which names a colour. Or draw one, and play it if it fits. A +2 or +4 makes the next player draw and miss their turn.",
    ),
    (
        "UNO!",
        "When a play leaves you one card, you have three seconds to call. Anyone can catch a silent player on their own turn, and the silent one draws two. So does a wrong accuser.",
    ),
    (
        "No Mercy.",
        "Draw cards run up a bill: add one worth at least the last, or take the lot. A draw goes on until a card fits, and you must play it. A 25th card puts you out.",
    ),
    (
        "Its extra cards.",
        "Skip Everyone gives you another turn. Discard All takes the rest of its colour with it. Colour Roulette makes the next player draw until they get the colour that you name.",
    ),
    (
        "7-0.",
        "If the host turned it on, a 7 swaps hands with a rival of your choice, and a 0 passes every hand along.",
    ),
];

const BLACKJACK: &[Rule] = &[
    (
        "The hand.",
        "Get nearer to 21 than the dealer without going over. An ace counts 1 or 11, and a picture 10. Bets are even numbers. A blackjack pays 3 to 2, and a net win is raked.",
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
];

pub fn rules(game: Game) -> AnyView {
    let rules = match game {
        Game::Holdem => HOLDEM,
        Game::Uno => UNO,
        Game::Blackjack => BLACKJACK,
    };
    let paragraphs =
        rules.iter().map(|&(heading, words)| view! { <p><b>{heading}</b>" "{words}</p> });
    paragraphs.collect_view().into_any()
}
