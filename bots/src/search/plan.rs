//! One solved stretch of a street, and how far along it the hand has come.

use std::{iter::zip, rc::Rc};

use pete_shared::{
    cards::Card,
    games::holdem::{Move, Street},
};

use super::{
    lookahead::Lookahead,
    showdown::Showdown,
    tree::{Depth, Duel, Payout, Step},
};
use crate::{
    abstraction::Betting,
    range::{HOLDINGS, Range, sum, weigh_the_others},
    solver::{Branch, Fork, Game, Node, Pass, Side},
};

/// The budget, in iterations. No clock is read, so a busy machine plays as an idle one does.
const TURN_ITERATIONS: u16 = 50;
/// A river is checked after each of these, and is done once it is this close, in pots.
const RIVER_ITERATIONS: [u16; 12] = [0, 40, 60, 80, 100, 130, 160, 200, 250, 300, 400, 500];
const CLOSE_ENOUGH: f32 = 0.008;
/// The share of the rival's hands that are supposed to make a bet for no reason. It is less for a
/// bet of more than the pot, which would otherwise be taken for a bluff and paid off.
const WHIM: f32 = 0.03;

enum Cards {
    Turn(Lookahead),
    River(Showdown),
}

enum End {
    Fold(f32),
    Showdown(f32),
    /// The turn's betting is over, and this is what follows.
    River(Node<Move, Payout>),
    /// The rival did not make the bet, and each of their hands has what it would have had without.
    Declined(Range),
}

impl Game for Cards {
    type End = End;

    fn settle(&self, end: &mut End, pass: Pass, faced: &[f32], values: &mut [f32]) {
        match (end, self) {
            (End::Fold(won), _) => {
                let won = pass.side.gain(*won);
                weigh_the_others(faced, values);
                values.iter_mut().for_each(|value| *value *= won);
            }
            (End::Declined(worth), _) if pass.side == Side::Rival => {
                weigh_the_others(faced, values);
                zip(values, worth.iter()).for_each(|(value, worth)| *value *= worth);
            }
            (End::Declined(worth), _) => {
                weigh_the_others(&Range::from_fn(|at| -worth[at] * faced[at]), values);
            }
            (End::Showdown(stake), Self::River(showdown)) => showdown.settle(*stake, faced, values),
            (End::River(river), Self::Turn(lookahead)) => {
                lookahead.play(river, pass, faced, values)
            }
            (End::Showdown(_), Self::Turn(_)) | (End::River(_), Self::River(_)) => values.fill(0.0),
        }
    }
}

/// What is solved.
struct Problem {
    duel: Duel,
    betting: Betting,
    cards: Rc<Cards>,
    /// The hero's and the rival's.
    ranges: [Range; 2],
    /// The bet that the rival has made here, and what each of their hands was worth without it.
    bet: Option<(Move, Range)>,
}

impl Problem {
    fn tree(&self, also: Option<Move>) -> Node<Step, End> {
        let Self { duel, betting, .. } = self;
        let end = |betting: &Betting| match (duel.payout(betting), &*self.cards) {
            (Payout::Fold(won), _) => End::Fold(won),
            (Payout::Showdown(stake), Cards::River(_)) => End::Showdown(stake),
            (_, Cards::Turn(lookahead)) => End::River(duel.short_river(betting, lookahead.hands())),
        };
        let grow = |from: &Betting, raises: u8| {
            duel.street((from, betting.street()), Depth { raises, is_asked: true, also }, &end)
        };
        let Some((bet, worth)) = &self.bet else {
            return grow(betting, u8::from(!betting.owed().is_zero()));
        };
        let after = betting.after(*bet);
        let pots = after.owed().count() as f32 / betting.pot_after_call().count().max(1) as f32;
        let declined = Node::End(End::Declined(worth.clone()));
        let branches = vec![
            Branch::new((betting.stay(), None), 0.0, declined),
            Branch::new((*bet, None), WHIM / pots.max(1.0), grow(&after, 1)),
        ];
        Node::fork(Side::Rival, HOLDINGS, branches)
    }

    fn solve(&self, also: Option<Move>) -> Solution {
        let (mut tree, cards) = (self.tree(also), &*self.cards);
        let ranges = self.ranges.each_ref().map(|range| &range[..]);
        if matches!(cards, Cards::Turn(_)) {
            tree.solve(cards, ranges, 0..TURN_ITERATIONS);
            return Solution { tree, exploitability: None };
        }
        let mut others = Range::all(0.0);
        weigh_the_others(ranges[1], &mut others);
        let pot = (self.betting.pot() + self.duel.antes).count() as f32;
        let mut exploitability = None;
        for &[from, to] in RIVER_ITERATIONS.array_windows() {
            tree.solve(cards, ranges, from..to);
            let [heros, rivals] = Side::BOTH.map(|side| tree.best_response(cards, ranges, side));
            let gain = (heros + rivals) / 2.0 / self.ranges[0].mean(&others);
            if *exploitability.insert(gain / pot) < CLOSE_ENOUGH {
                break;
            }
        }
        Solution { tree, exploitability }
    }
}

struct Solution {
    tree: Node<Step, End>,
    exploitability: Option<f32>,
}

/// One move at the point that a plan has reached.
pub struct Prospect {
    pub step: Step,
    /// How often each of the actor's holdings makes it, and the chips that it then expects.
    pub chances: Range,
    pub worth: Range,
}

#[derive(Clone)]
pub struct Plan {
    problem: Rc<Problem>,
    solution: Rc<Solution>,
    /// The branches taken so far.
    path: Vec<usize>,
}

impl Plan {
    /// From here to the end of the street, for ranges that hold no card of the board.
    pub fn new(duel: Duel, betting: Betting, board: &[Card], ranges: [Range; 2]) -> Self {
        let cards = Rc::new(match betting.street() {
            Street::Turn => Cards::Turn(Lookahead::from_the_turn(board, &ranges)),
            _ => Cards::River(Showdown::on(board)),
        });
        Self::of(Problem { duel, betting, cards, ranges, bet: None })
    }

    fn of(problem: Problem) -> Self {
        Self { solution: Rc::new(problem.solve(None)), problem: Rc::new(problem), path: Vec::new() }
    }

    /// A plan for the bet that the rival really makes here. Each of their hands may make it, or
    /// keep what this plan gives it for not raising, so the answer holds whichever hands they chose.
    pub fn against(&self, betting: Betting, bet: Move, ranges: [Range; 2]) -> Self {
        let mut quiet = self.prospects();
        quiet.retain(|prospect| !betting.is_raise(prospect.step.0));
        let best = |at: usize| quiet.iter().map(|quiet| quiet.worth[at]).reduce(f32::max);
        let bet = Some((bet, Range::from_fn(|at| best(at).unwrap_or(0.0))));
        let (duel, cards) = (self.problem.duel, self.problem.cards.clone());
        Self::of(Problem { duel, betting, cards, ranges, bet })
    }

    /// Solves again, if need be, so that this move of the hero's is among the prospects.
    pub fn consider(&mut self, betting: &Betting, play: Move) {
        if self.branch_of(betting, play).is_none() {
            self.solution = Rc::new(self.problem.solve(Some(play)));
        }
    }

    /// Which of the prospects this move is.
    pub fn branch_of(&self, betting: &Betting, play: Move) -> Option<usize> {
        let stakes = self.here()?.branches.iter().map(|branch| betting.stake_after(branch.play.0));
        stakes.into_iter().position(|stake| stake == betting.stake_after(play))
    }

    pub fn follow(&mut self, branch: usize) {
        self.path.push(branch);
    }

    fn here(&self) -> Option<&Fork<Step, End>> {
        let mut path = self.path.iter();
        let mut node = &self.solution.tree;
        loop {
            let Node::Fork(fork) = node else { return None };
            let Some(&branch) = path.next() else { return Some(fork) };
            node = &fork.branches.get(branch)?.next;
        }
    }

    pub fn prospects(&self) -> Vec<Prospect> {
        let Some(fork) = self.here() else { return Vec::new() };
        let mut others = Range::all(0.0);
        weigh_the_others(fork.faced(), &mut others);
        // Less than this is only what rounding left of nothing.
        let least = sum(fork.faced()) * 1e-4;
        let prospect = |(branch, chances): (&Branch<Step, End>, Vec<f32>)| Prospect {
            step: branch.play,
            chances: Range::from_fn(|at| chances[at]),
            worth: Range::from_fn(|at| match others[at] {
                weight if weight > least => branch.values()[at] / weight,
                _ => 0.0,
            }),
        };
        zip(&fork.branches, fork.average()).map(prospect).collect()
    }

    /// What a perfect player would gain on a river's solution with the same moves, as the mean of
    /// the two sides, in pots.
    pub fn exploitability(&self) -> Option<f32> {
        self.solution.exploitability
    }
}
