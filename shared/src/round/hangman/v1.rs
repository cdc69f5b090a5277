//! Hangman as `pete.v1.bincode` and stored format 1 lay it out.

use crate::{
    chips::{BasisPoints, Chips},
    released::wire_types,
    round::v1_common::{Difficulty, Phase, Start},
    stored_types,
};

wire_types! {
    pub enum Move = super::Move { Guess { letter: String }, Solve { phrase: String } };
    pub struct View = super::View {
        phase: Phase, bet: Chips, tier: Difficulty, category: String, masked: String,
        guessed: String, lives: usize, prizes: [Chips; 6], phrase: Option<String>,
        payout: Option<Chips>,
    } + { wrong_phrases: Vec::new(), max_payout: None, ending: None };
}

stored_types! {
    pub struct Hangman = super::Hangman {
        start: Start, rake: BasisPoints, phrase: Phrase, guessed: String, misses: usize,
        solved: bool,
    } + { wrong_phrases: Vec::new(), max_payout: None, ending: None };
    struct Phrase = super::Phrase { category: String, text: String };
}
