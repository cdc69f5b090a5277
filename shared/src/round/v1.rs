//! The round games that `pete.v1.bincode` and stored format 1 know. No game is ever added here.

use super::{
    crash::v1 as crash,
    hangman::v1 as hangman,
    roulette::v1 as roulette,
    slots::v1 as slots,
    solitaire::v1 as solitaire,
    trivia::v1 as trivia,
    v1_common::{NoMove, Start},
};
use crate::{released::wire_types, stored_types};

wire_types! {
    pub enum RoundKind = super::RoundKind { Slots, Roulette, Crash, Hangman, Trivia, Solitaire };
    pub enum RoundStart = super::RoundStart {
        Slots(slots::Start), Roulette(roulette::Start), Crash(crash::Start), Hangman(Start),
        Trivia(Start), Solitaire(Start),
    };
    pub enum RoundMove = super::RoundMove {
        Slots(NoMove), Roulette(NoMove), Crash(crash::Move), Hangman(hangman::Move),
        Trivia(trivia::Move), Solitaire(solitaire::Move),
    };
    pub enum RoundView = super::RoundView {
        Slots(slots::View), Roulette(roulette::View), Crash(crash::View), Hangman(hangman::View),
        Trivia(trivia::View), Solitaire(solitaire::View),
    };
}

stored_types! {
    pub enum RoundEngine = super::RoundEngine {
        Slots(Box<slots::Slots>), Roulette(Box<roulette::Roulette>), Crash(Box<crash::Bet>),
        Hangman(Box<hangman::Hangman>), Trivia(Box<trivia::Trivia>),
        Solitaire(Box<solitaire::Solitaire>),
    };
}
