//! Trivia as `pete.v1.bincode` and stored format 1 lay it out.

use crate::{
    chips::{BasisPoints, Chips},
    released::wire_types,
    round::v1_common::{Difficulty, Phase, Start},
    stored_types,
    time::Timestamp,
};

wire_types! {
    pub enum Move = super::Move { Answer { choice: usize }, Next, Cashout };
    pub struct View = super::View {
        phase: Phase, bet: Chips, tier: Difficulty, prizes: [Chips; 12], climbed: usize,
        category: String, question: String, choices: [String; 4], open_trivia: bool,
        deadline_ms: Option<Timestamp>, picked: Option<usize>, answer: Option<usize>,
        payout: Option<Chips>,
    } + { max_payout: None, ending: None };
}

stored_types! {
    pub struct Trivia = super::Trivia {
        start: Start, rake: BasisPoints, current: Dealt, to_come: Vec<Dealt>, climbed: usize,
        picked: Option<usize>, stage: Stage,
    } + { max_payout: None, ending: None };
    struct Question = super::Question {
        tier: Difficulty, category: String, text: String, answers: [String; 4], open_trivia: bool,
    };
    struct Dealt = super::Dealt { question: Question, order: [usize; 4] };
    enum Stage = super::Stage { Asking { until: Timestamp }, Deciding, Paid, Lost };
}
