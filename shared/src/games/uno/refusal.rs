//! Why a move or a deal was refused. No variant can hold a hidden card.

use super::{Color, Face};
use crate::{chips::Chips, table::Paused};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A hand is being played. Wait for it to end.")]
    HandRunning,
    #[error("A hand needs two players who can ante {0} and are not sitting out.")]
    TooFewPlayers(Chips),
    #[error("The bots do not play by themselves. Top up or sit back in to be dealt a hand.")]
    OnlyBots,
    #[error(transparent)]
    Paused(#[from] Paused),
    #[error("No hand is being played. Deal one first.")]
    NoHand,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You hold no card at that index. Your cards are numbered from 0 to {0}.")]
    NoSuchCard(usize),
    #[error("That card does not match. Play a {} card, another {} or a wild, or draw.", .0.name(), .1.name())]
    NoMatch(Color, Face),
    #[error("A wild needs a colour: red, yellow, green or blue.")]
    NameAColor,
    #[error("A 7 swaps hands here. Name the seat of a rival who is still in the hand.")]
    NameASeat,
    #[error("You have drawn. Play the card that you drew, or pass.")]
    PlayDrawnOrPass,
    #[error("In No Mercy you must play the card that you drew.")]
    MustPlayDrawn,
    #[error("You can pass only after drawing a card that you could play.")]
    DrawFirst,
    #[error(
        "You face a bill of {cards}. Answer it with a draw card of +{least} or more, or take it."
    )]
    Bill { cards: u16, least: u16 },
    #[error("There is no bill to take. Play a card or draw.")]
    NoBill,
    #[error("You can only catch a rival who is still in the hand.")]
    NoSuchRival,
    #[error("That seat has not missed a call, and no card is left to draw for a wrong catch.")]
    NothingToForfeit,
    #[error("A hand needs two players who are not sitting out.")]
    TooFewPresent,
    #[error("Jumping in is not among this table's rules.")]
    NoJumping,
    #[error("Nobody can jump in while a bill is owed.")]
    JumpOnABill,
    #[error(
        "Only the top card's exact twin can jump in, and no wild. The top card may have changed."
    )]
    NoTwin,
    #[error("That seat cannot be caught now: it has not missed a call, or you are too late.")]
    NothingToCatch,
    #[error("You face a +4. Take the cards, or challenge it.")]
    TakeOrChallenge,
    #[error("There is no +4 that you can challenge.")]
    NothingToChallenge,
}
