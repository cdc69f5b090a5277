//! Why a move or a deal was refused. No variant can hold a card.

use crate::{chips::Chips, table::Paused};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A hand is being played. Wait for it to end.")]
    HandRunning,
    #[error("A hand needs two players who have chips and are not sitting out.")]
    TooFewPlayers,
    #[error("The bots do not play by themselves. Top up or sit back in to be dealt a hand.")]
    OnlyBots,
    #[error("The deck needs cards for each player and five for each board, all different.")]
    BadDeck,
    #[error("No hand is being played. Deal one first.")]
    NoHand,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You cannot check. Call {0} or fold.")]
    CannotCheck(Chips),
    #[error("There is nothing to call. You can check.")]
    NothingToCall,
    #[error("The smallest raise is to {0}.")]
    RaiseTooSmall(Chips),
    #[error("The most you can raise to is {0}.")]
    RaiseTooLarge(Chips),
    #[error("You have too few chips to raise. Call all-in for {0} or fold.")]
    TooShortToRaise(Chips),
    #[error("Everyone else is all-in, so you cannot raise. Call {0} or fold.")]
    NobodyToRaise(Chips),
    #[error("Nobody has made a full raise since you acted, so you cannot raise. Call {0} or fold.")]
    NotReopened(Chips),
    #[error("You can show your cards once, after a hand that you were dealt in to.")]
    NothingToShow,
    #[error(transparent)]
    Paused(#[from] Paused),
    #[error("This is pot limit, so the most you can raise to is {0}.")]
    OverPotLimit(Chips),
    #[error("Only a seated player can do that.")]
    NotSeated,
    #[error("This table has no straddles. Its host can allow them in the rules.")]
    NoStraddles,
    #[error("This table does not run it twice. Its host can allow that in the rules.")]
    NoSecondRuns,
    #[error(
        "The rest of the board can be shown once, after a hand that ended early at a table that allows rabbits."
    )]
    NoRabbit,
}
