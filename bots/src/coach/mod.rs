//! The coach, who goes through a finished hand of hold'em with someone who played it.
//!
//! It is given the hand as that player was told it, and judges each decision from what had
//! happened by then. Neither a rival's cards nor the cards that came later can change a word.

mod playout;
mod turns;
mod words;

use std::iter::zip;

use pete_shared::{
    games::holdem::{Move, Retelling},
    protocol::Review,
    sample::Sample,
    seed::Seed,
};

use self::playout::Spot;
use crate::{
    Policy, Sight,
    search::{Strategy, Thinker},
};

/// Only a raising war has more, and this bounds the work.
const MOST_DECISIONS: usize = 12;
/// A solution's values are good to about this share of the pot after a call.
const SOLVERS_MARGIN: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreviewable {
    #[error("The coach reviews only hands that you were dealt.")]
    NotDealtIn,
    #[error(
        "The coach knows only no-limit hold'em on one board, with no straddle, bomb pot, \
         seven-deuce bounty to play for, or ante that took someone's last chip."
    )]
    Variant,
}

/// One decision, in figures.
struct Judgement {
    equity: f32,
    is_solved: bool,
    /// Each move with how often it is advised. The player's own is the last.
    advice: Vec<(Move, f32)>,
    /// In chips, and how far out that may be.
    cost: f32,
    margin: f32,
}

/// The same hand always gets the same review.
pub fn review(policy: &Policy, told: &Retelling) -> Result<Review, Unreviewable> {
    let turns = turns::own_turns(told).ok_or(Unreviewable::NotDealtIn)?;
    if !turns.iter().all(|(sight, _)| sight.fits_policy()) {
        return Err(Unreviewable::Variant);
    }
    let mut thinker: Option<Thinker> = None;
    let decisions = turns.iter().take(MOST_DECISIONS).map(|(sight, play)| {
        let me = sight.betting().actor().unwrap_or(0);
        let thinker = thinker.get_or_insert_with(|| Thinker::for_a_person(policy, me, sight));
        words::decision(sight, &judge(policy, thinker, sight, *play))
    });
    Ok(words::review(decisions.collect(), turns.len()))
}

fn judge(policy: &Policy, thinker: &mut Thinker, sight: &Sight, play: Move) -> Judgement {
    thinker.catch_up(sight);
    let (betting, solved) = (sight.betting(), thinker.worth(sight.hole, play));
    let is_chosen = |other: Move| betting.stake_after(other) == betting.stake_after(play);
    let Strategy(moves) = thinker.strategy();
    let all: Vec<(Move, f32)> =
        moves.iter().map(|(it, chances)| (*it, chances.of(sight.hole))).collect();
    let own_chance: f32 =
        all.iter().filter(|(it, _)| is_chosen(*it)).map(|(_, chance)| chance).sum();
    let others = all.iter().copied().filter(|&(it, chance)| chance > 0.0 && !is_chosen(it));
    let mut advice: Vec<(Move, f32)> = others.chain([(play, own_chance)]).collect();
    let known: f32 = advice.iter().map(|(_, chance)| chance).sum();
    advice.iter_mut().for_each(|(_, chance)| *chance /= known.max(f32::MIN_POSITIVE));

    let (spot, mut rng) = (Spot::new(policy, thinker, sight), Seed::numbered(0).rng());
    let equity = spot.equity(&mut rng);
    let (cost, margin) = match &solved {
        Some(worth) => {
            let own = worth.iter().find(|(it, _)| is_chosen(*it)).map_or(0.0, |(_, chips)| *chips);
            let cost = zip(&all, worth).map(|((_, chance), (_, chips))| chance * (chips - own));
            (cost.sum(), SOLVERS_MARGIN * betting.pot_after_call().count() as f32)
        }
        // Dealing it out is too rough to find fault with the move that is most advised.
        None if all.iter().all(|(_, chance)| *chance <= own_chance) => (0.0, 0.0),
        None => {
            let cost: Sample = spot.cost(&advice, play, &mut rng);
            (cost.mean() as f32, cost.margin() as f32)
        }
    };
    Judgement { equity, is_solved: solved.is_some(), advice, cost, margin }
}
