//! Local best response, after Lisý and Bowling: a lower bound on how exploitable a regular is.
//!
//! It follows the regular's range through the hand by Bayes' rule. At each turn it takes the move
//! that wins most if the regular answers by its policy and the hand is then checked down.

use std::iter;

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Holding, Move, Street},
    seed::GameRng,
};
use rand::seq::SliceRandom;

use crate::{
    Policy, Regular, Sight,
    abstraction::{Betting, Bucket, Choice, Hole, Key, Readings, Size, Texture, face_up, pairs},
};

/// From the least bet to four pots, on and between the sizes that the regulars know.
const SIZES: [u16; 10] = [0, 2, 4, 6, 9, 12, 18, 26, 48, u16::MAX];

/// One hand that the regular may hold.
struct Guess {
    hole: Hole,
    bucket: Bucket,
    weight: f32,
}

pub(super) struct BestResponse<'a> {
    policy: &'a Policy,
    target: Regular,
    range: Vec<Guess>,
    /// The hand as far as the range accounts for it.
    betting: Betting,
    moves_seen: usize,
    bucketed_for: Option<Street>,
}

impl<'a> BestResponse<'a> {
    pub fn new(policy: &'a Policy, target: Regular, sight: &Sight) -> Self {
        let unseen: Vec<Card> = Card::all().filter(|card| !sight.hole.contains(card)).collect();
        let guess = |hole: Hole| Guess { hole, bucket: Bucket::default(), weight: 1.0 };
        let range = pairs(&unseen).into_iter().map(guess).collect();
        Self { policy, target, range, betting: sight.opening(), moves_seen: 0, bucketed_for: None }
    }

    pub fn decide(&mut self, sight: &Sight, rng: &mut GameRng) -> Move {
        for &play in sight.line.moves.iter().skip(self.moves_seen) {
            self.see_the_board(sight);
            let chances = self.chances_of(&self.betting, play);
            self.range.iter_mut().zip(chances).for_each(|(guess, chance)| guess.weight *= chance);
            self.betting.apply(play);
        }
        self.see_the_board(sight);
        // Early raises are priced so badly by checking down that the attack wins more without them.
        let play = if self.betting.street() < Street::Turn {
            self.betting.stay()
        } else {
            self.best_move(sight, rng)
        };
        self.betting.apply(play);
        self.moves_seen = sight.line.moves.len() + 1;
        play
    }

    fn see_the_board(&mut self, sight: &Sight) {
        let street = self.betting.street();
        if self.bucketed_for.replace(street) != Some(street) {
            let board = face_up(&sight.view.board, street);
            let texture = Texture::of(board);
            let possible = |guess: &Guess| !guess.hole.iter().any(|card| board.contains(card));
            self.range.retain(|guess| guess.weight > 0.0 && possible(guess));
            self.range.iter_mut().for_each(|guess| guess.bucket = texture.bucket(guess.hole));
        }
    }

    /// For each guess, the chance that the regular makes this move. Where the equity bot would
    /// decide, any move is taken to be as likely as one of three.
    fn chances_of(&self, betting: &Betting, play: Move) -> Vec<f32> {
        let same = Choice::ALL.map(|choice| f32::from(choice.as_move(betting) == play));
        let readings = Readings::of(betting).both();
        let of_bucket = |bucket: Bucket| -> f32 {
            let under = |(situation, share)| {
                let chances = self.target.chances(self.policy, Key { situation, bucket });
                let made =
                    chances.map(|chances| iter::zip(chances, same).map(|(p, s)| p * s).sum());
                share * made.unwrap_or(1.0 / 3.0_f32)
            };
            readings.into_iter().map::<f32, _>(under).sum()
        };
        let mut known: [Option<f32>; 256] = [None; 256];
        let chance = |guess: &Guess| {
            *known[usize::from(guess.bucket.0)].get_or_insert_with(|| of_bucket(guess.bucket))
        };
        self.range.iter().map(chance).collect()
    }

    fn best_move(&self, sight: &Sight, rng: &mut GameRng) -> Move {
        let (betting, equities) = (&self.betting, self.equities(sight, rng));
        let me = betting.actor().unwrap_or(0);
        let chips = |amount: Chips| amount.count() as f32;
        // Against folding now, and summed over the range without scaling it to one.
        let value = |play: Move| -> f32 {
            let mut next = *betting;
            next.apply(play);
            let raised = next.paid(me) > betting.paid(me) + betting.owed();
            let folds = if raised { self.chances_of(&next, Move::Fold) } else { Vec::new() };
            let cost = chips(next.paid(me).above(betting.paid(me)));
            let against = |((guess, equity), fold): ((&Guess, &f32), f32)| {
                let called = equity * 2.0 * chips(next.paid(me)) - cost;
                guess.weight * (fold * chips(betting.pot()) + (1.0 - fold) * called)
            };
            let folds = folds.into_iter().chain(iter::repeat(0.0));
            self.range.iter().zip(&equities).zip(folds).map(against).sum()
        };
        let mut moves = vec![betting.stay()];
        moves.extend(SIZES.map(|size| Size(size).as_move(betting)));
        moves.dedup();
        let give_up = (Choice::Fold.as_move(betting), 0.0);
        let valued = moves.into_iter().map(|play| (play, value(play)));
        valued.fold(give_up, |best, next| if next.1 > best.1 { next } else { best }).0
    }

    /// This hand's share of a showdown against each guess.
    fn equities(&self, sight: &Sight, rng: &mut GameRng) -> Vec<f32> {
        let board = &sight.view.board;
        let seen = |card: &Card| board.contains(card) || sight.hole.contains(card);
        let mut unseen: Vec<Card> = Card::all().filter(|card| !seen(card)).collect();
        let mut tallies = vec![(0.0_f32, 0.0_f32); self.range.len()];
        let to_come = 5_usize.saturating_sub(board.len());
        unseen.shuffle(rng);
        let runouts: Vec<&[Card]> =
            if to_come == 0 { vec![&[]] } else { unseen.chunks_exact(to_come).collect() };
        for runout in runouts {
            let full = Holding::default().and(board).and(runout);
            let mine = full.and(&sight.hole).strength();
            for (guess, (won, seen)) in self.range.iter().zip(&mut tallies) {
                if !guess.hole.iter().any(|card| runout.contains(card)) {
                    let theirs = full.and(&guess.hole).strength();
                    *won += f32::from(mine > theirs) + f32::from(mine == theirs) / 2.0;
                    *seen += 1.0;
                }
            }
        }
        tallies.into_iter().map(|(won, seen)| won / seen.max(1.0)).collect()
    }
}
