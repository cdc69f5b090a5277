//! UNO's rules, as a player is told them.

use crate::games::rules::{RAKE, Rule};

pub const RULES: &[Rule] = &[
    (
        "The hand.",
        "Everyone is dealt seven cards, and the first to play their last wins. For chips, they take the antes. For points, they score the cards left in the other hands: a number its face, a coloured action 20 and a wild 50.",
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
        "House rules.",
        "A host can add stacking, drawing until a card fits, jumping in, 7-0, challenges and catching at any time. Tap a table’s title to read those in force. A jump that leaves you one card makes the call for you.",
    ),
    (RAKE, "The house takes a small share of the winner’s profit. Nights pay none."),
];
