//! Local best response, after Lisý and Bowling: a lower bound on how exploitable a regular is.
//!
//! It follows the regular's range through the hand by Bayes' rule. At each turn it takes the move
//! that wins most if the regular answers as it really would, search and all, and the hand is then
//! checked down.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Street},
    seed::GameRng,
};

use crate::{
    Sight,
    abstraction::{Choice, Size},
    range::Range,
    search::{Strategy, Thinker},
};

/// From the least bet to four pots, on and between the sizes that the regulars know, and all-in.
const SIZES: [u16; 10] = [0, 2, 4, 6, 9, 12, 18, 26, 48, u16::MAX];

pub(super) struct BestResponse {
    /// It checks or calls until this street.
    chooses_from: Street,
    /// The chance that the regular would have played as it has, with each holding.
    range: Range,
}

impl BestResponse {
    pub fn new(chooses_from: Street) -> Self {
        Self { chooses_from, range: Range::all(1.0) }
    }

    /// The regular has made this move, by this strategy.
    pub fn see(&mut self, strategy: &Strategy, play: Move) {
        self.range = self.range.times(&strategy.chances_of(play)).normalised();
    }

    /// `target` is the regular's own thinker, which holds nothing that is not public.
    pub fn decide(&self, target: &mut Thinker, sight: &Sight, rng: &mut GameRng) -> Move {
        let (betting, board) = (sight.betting(), &sight.view.board);
        if betting.street() < self.chooses_from {
            return betting.stay();
        }
        target.catch_up(sight);
        let range = self.range.without(&[&board[..], &sight.hole].concat());
        let theirs = Range::equities_against(sight.hole, board, rng);
        let me = betting.actor().unwrap_or(0);
        let chips = |amount: Chips| amount.count() as f32;
        // Against folding now.
        let mut value = |play: Move| -> f32 {
            let folds = match betting.is_raise(play) {
                true => target.answer_to(play).chances_of(Move::Fold),
                false => Range::all(0.0),
            };
            let stake = betting.after(play).paid(me);
            let cost = chips(stake.above(betting.paid(me)));
            range.mean(&Range::from_fn(|at| {
                let called = (1.0 - theirs[at]) * 2.0 * chips(stake) - cost;
                folds[at] * chips(betting.pot()) + (1.0 - folds[at]) * called
            }))
        };
        let mut moves = vec![betting.stay()];
        moves.extend(SIZES.map(|size| Size(size).as_move(&betting)));
        moves.dedup();
        let give_up = (Choice::Fold.as_move(&betting), 0.0);
        let valued = moves.into_iter().map(|play| (play, value(play)));
        valued.fold(give_up, |best, next| if next.1 > best.1 { next } else { best }).0
    }
}
