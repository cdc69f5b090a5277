//! One deal of self-play: the learner tries every choice, and the others each draw one.

use std::array;

use pete_shared::{games::holdem::Move, seed::GameRng};
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    deal::{AT_ONCE, Deal, PerHand, in_big_blinds},
    regrets::{Lesson, Regrets},
};
use crate::abstraction::{Betting, Choice, Key, PerChoice, Readings, Situation, Size};

/// How often a rival makes any choice at all. Without it, nothing would be learnt about lines that
/// good players never take and people often do.
const TREMBLE: f32 = 0.03;
/// How often a rival's bet comes out at one of these sizes, so that small prices are met too. A slip
/// is never large: it would hold too few bluffs, and teach the learner to fold to every big bet.
const SLIP: f32 = 0.06;
const SLIPS: &[Size] = &[Size(1), Size(3), Size(6)];
/// A choice that is far behind is still tried in this share of walks, in case it has caught up.
const THOROUGH: f32 = 0.1;
/// The usual swing of a result, in pots, times the standard errors that count as far behind.
const SWING: f32 = 8.0;
/// What a lesson from a raising war counts for. It is so little that it settles only the keys that
/// sound play never reaches, and does not teach the learner that every re-raise is a bluff.
const WAR_WEIGHT: f32 = 0.02;

pub fn learn_from(deal: Deal, regrets: &Regrets, rng: &mut GameRng, lessons: &mut Vec<Lesson>) {
    let reach = array::from_fn(|hand| f32::from(hand < deal.hands.len()));
    let (opening, thorough) = (deal.opening, rng.random::<f32>() < THOROUGH);
    Walk { deal, regrets, rng, lessons, thorough }.values(opening, &reach);
}

struct Walk<'a> {
    deal: Deal<'a>,
    regrets: &'a Regrets,
    rng: &'a mut GameRng,
    lessons: &'a mut Vec<Lesson>,
    thorough: bool,
}

impl Walk<'_> {
    /// What each of the learner's hands is worth from here, in big blinds. `reach` is the chance
    /// that the learner plays each this way, and is zero for one that is not being followed.
    fn values(&mut self, mut betting: Betting, reach: &PerHand) -> PerHand {
        let learner = self.deal.learner;
        while let Some(actor) = betting.actor().filter(|_| betting.live().has(learner)) {
            let situation = Readings::of(&betting).pick(self.rng);
            if actor == learner {
                return self.weigh(&betting, situation, reach);
            }
            let bucket = self.deal.seats[actor].buckets[betting.street() as usize];
            let play = self.rivals_move(&betting, Key { situation, bucket });
            betting.apply(play);
        }
        self.deal.results(&betting)
    }

    fn weigh(&mut self, betting: &Betting, situation: Situation, reach: &PerHand) -> PerHand {
        let (page, street) = (self.regrets.page(situation), betting.street() as usize);
        let followed = || (0..AT_ONCE).filter(|&hand| reach[hand] > 0.0);
        let even = even_mix(situation);
        let swing = SWING * in_big_blinds(betting.pot_after_call());
        let (mut mixes, mut onward) = ([even; AT_ONCE], [[0.0; AT_ONCE]; 6]);
        for hand in followed() {
            let row = page.row(self.deal.hands[hand].buckets[street]);
            mixes[hand] = row.mix().unwrap_or(even);
            let hopeless = if self.thorough { [false; 6] } else { row.hopeless(swing) };
            for at in 0..6 {
                let chance = mixes[hand][at] * (1.0 - TREMBLE) + even[at] * TREMBLE;
                let tried = !hopeless[at] || mixes[hand][at] > 0.0;
                onward[at][hand] = reach[hand] * chance * f32::from(tried);
            }
        }
        let values = Choice::ALL.map(|choice| {
            let (mut next, onward) = (*betting, &onward[choice as usize]);
            if onward.iter().all(|&reach| reach == 0.0) {
                return [0.0; AT_ONCE];
            }
            next.apply(choice.as_move(betting));
            self.values(next, onward)
        });
        let mut means = [0.0; AT_ONCE];
        for hand in followed() {
            let mean = (0..6).map(|at| mixes[hand][at] * values[at][hand]).sum();
            let regret = |at: usize| (values[at][hand] - mean) * f32::from(onward[at][hand] > 0.0);
            self.lessons.push(Lesson {
                key: Key { situation, bucket: self.deal.hands[hand].buckets[street] },
                regrets: array::from_fn(regret),
                played: mixes[hand].map(|chance| chance * reach[hand]),
                weight: if self.deal.war.is_some() { WAR_WEIGHT } else { 1.0 },
            });
            means[hand] = mean;
        }
        means
    }

    fn rivals_move(&mut self, betting: &Betting, key: Key) -> Move {
        if let Some(war) = self.deal.war.filter(|war| self.rng.random::<f32>() < war.chance) {
            return war.size.as_move(betting);
        }
        let mix = self.regrets.page(key.situation).row(key.bucket).mix();
        let mix = mix.unwrap_or_else(|| even_mix(key.situation));
        let choice = self.draw(key.situation, mix);
        let slips = choice.size(betting.street()).is_some() && self.rng.random::<f32>() < SLIP;
        match slips.then(|| SLIPS.choose(self.rng)).flatten() {
            Some(size) => size.as_move(betting),
            None => choice.as_move(betting),
        }
    }

    fn draw(&mut self, situation: Situation, mix: PerChoice) -> Choice {
        let roll = self.rng.random::<f32>();
        let mut left = (roll - TREMBLE) / (1.0 - TREMBLE);
        let drawn = if roll < TREMBLE {
            situation.choices().choose(self.rng)
        } else {
            Choice::ALL.into_iter().find(|&choice| {
                left -= mix[choice as usize];
                left < 0.0
            })
        };
        drawn.unwrap_or(Choice::Call)
    }
}

fn even_mix(situation: Situation) -> PerChoice {
    let mut offered = PerChoice::default();
    situation.choices().for_each(|choice| offered[choice as usize] = 1.0);
    let count: f32 = offered.iter().sum();
    offered.map(|offered| offered / count)
}
