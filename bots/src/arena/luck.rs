//! Takes much of the luck out of a heads-up hand's result, after Burch and others' AIVAT.
//!
//! An onlooker is not shown the cards of a player whose strategy is known. The hand is scored as its
//! mean over all that they may hold. From that is taken what each card, and each of their random
//! choices, was worth beyond its expectation. Every such term has a mean of zero however badly it is
//! priced, so the score has the same mean as the chips.

use std::iter::zip;

use pete_shared::{
    cards::Card,
    games::holdem::{Move, Street},
    seed::GameRng,
};

use crate::{
    Decision, Source,
    abstraction::{Betting, Hole, Place},
    range::{Range, number, runouts, sum, weigh_the_others},
    search::{Showdown, Strategy},
};

/// With more than one card to come, a showdown is priced on this many boards.
const RUNOUTS: usize = 40;

/// Its figures are those of the player in place 0.
#[derive(Clone)]
pub(super) struct Onlooker {
    /// It must be unrelated to the one that deals and decides.
    rng: GameRng,
    betting: Betting,
    board: Vec<Card>,
    /// The cards of a player whose strategy is not known.
    shown: Vec<Card>,
    runouts: Vec<(Vec<Card>, Showdown)>,
    /// The street from which a bet may be folded to. Knowing it only makes the prices closer.
    folds_from: Option<Street>,
    /// By place.
    ranges: [Range; 2],
    /// The chance of winning a showdown, less that of losing it.
    edge: f32,
    /// So far, in chips.
    luck: f32,
}

fn sign(place: Place) -> f32 {
    if place == 0 { 1.0 } else { -1.0 }
}

fn only(hole: Hole) -> Range {
    Range::from_fn(|at| f32::from(at == number(hole)))
}

/// For each of one player's holdings: the edge summed over the other's range, and that sum's weight.
struct Edges([Range; 2]);

impl Edges {
    /// The edge of a range, and how likely it is beside the other's.
    fn of(&self, range: &Range) -> (f32, f32) {
        let [edge, weight] = self.0.each_ref().map(|each| sum(&range.times(each)));
        (if weight > 0.0 { edge / weight } else { 0.0 }, weight)
    }
}

impl Onlooker {
    pub fn new(
        betting: Betting,
        shown: Option<(Place, Hole)>,
        folds_from: Option<Street>,
        rng: GameRng,
    ) -> Self {
        let range = |place: Place| match shown {
            Some((whose, hole)) if whose == place => only(hole),
            _ => Range::all(1.0),
        };
        let (ranges, shown) =
            ([0, 1].map(range), shown.map_or(Vec::new(), |(_, hole)| hole.into()));
        let (board, runouts) = Default::default();
        let mut onlooker =
            Self { rng, betting, board, shown, runouts, folds_from, ranges, edge: 0.0, luck: 0.0 };
        onlooker.price(&[]);
        onlooker
    }

    /// To be told before each move.
    pub fn see_the_board(&mut self, board: &[Card]) {
        if board != self.board {
            self.luck -= value(&self.betting, self.edge);
            self.price(board);
            self.luck += value(&self.betting, self.edge);
        }
    }

    /// A move by the player whose cards are shown.
    pub fn see(&mut self, play: Move) {
        self.betting.apply(play);
    }

    /// The fallback's strategy is not known, so where it decides the player's cards are given away.
    pub fn see_chosen(&mut self, strategy: &Strategy, decision: Decision, hole: Hole) {
        let actor = self.betting.actor().unwrap_or(0);
        let (edges, mut range) = (self.edges_of(actor, &self.ranges[1 - actor]), only(hole));
        if decision.source != Source::Other {
            let (mut expected, mut total) = (0.0, 0.0);
            for (play, chances) in &strategy.0 {
                let after = self.ranges[actor].times(chances);
                let (edge, weight) = edges.of(&after);
                let next = self.betting.after(*play);
                let may_fold = self.folds_from.is_some_and(|street| street <= next.street());
                let value = match self.betting.is_raise(*play) && may_fold && weight > 0.0 {
                    true => self.value_of_a_bet(&next, &after),
                    false => value(&next, edge),
                };
                (expected, total) = (expected + weight * value, total + weight);
                if *play == decision.play {
                    (self.luck, range) = (self.luck + value, after.normalised());
                }
            }
            self.luck -= expected / total;
        }
        (self.edge, _) = edges.of(&range);
        self.ranges[actor] = range;
        self.betting.apply(decision.play);
    }

    /// In chips, once the betting is over.
    pub fn score(&self, place: Place) -> f32 {
        (value(&self.betting, self.edge) - self.luck) * sign(place)
    }

    fn price(&mut self, board: &[Card]) {
        let showdown = |runout: Vec<Card>| {
            let showdown = Showdown::on(&[board, &runout].concat());
            (runout, showdown)
        };
        let dealt = runouts(board, &self.shown, RUNOUTS, &mut self.rng);
        (self.board, self.runouts) = (board.to_vec(), dealt.into_iter().map(showdown).collect());
        self.ranges = self.ranges.each_ref().map(|range| range.without(board));
        (self.edge, _) = self.edges_of(0, &self.ranges[1]).of(&self.ranges[0]);
    }

    /// The bet is called by each holding that gains by calling, and the hand is then checked down.
    fn value_of_a_bet(&self, betting: &Betting, bettors: &Range) -> f32 {
        let caller = betting.actor().unwrap_or(0);
        let [paid, stake] = [caller, 1 - caller].map(|place| betting.paid(place).count() as f32);
        let (Edges([edges, weights]), sign) = (self.edges_of(caller, bettors), sign(caller));
        let best = Range::from_fn(|at| sign * (sign * stake * edges[at]).max(-paid * weights[at]));
        Edges([best, weights]).of(&self.ranges[caller]).0
    }

    fn edges_of(&self, place: Place, others: &Range) -> Edges {
        // A runout counts only for hands that it does not clash with, and this makes up for the rest.
        let (deck, hidden) = (52 - self.board.len() - self.shown.len(), 4 - self.shown.len());
        let misses = |drawn: usize| (deck - hidden - drawn) as f32 / (deck - drawn) as f32;
        let counted =
            (0..5 - self.board.len()).map(misses).product::<f32>() * self.runouts.len() as f32;
        let stake = sign(place) / counted;
        let [mut edges, mut won] = [0.0; 2].map(Range::all);
        for (runout, showdown) in &self.runouts {
            showdown.settle(stake, &others.without(runout), &mut won);
            zip(&mut *edges, &*won.without(runout)).for_each(|(sum, won)| *sum += won);
        }
        weigh_the_others(others, &mut won);
        Edges([edges, won])
    }
}

/// What place 0 wins if any bet is called and the hand is checked down. It is exact where the
/// betting is over.
fn value(betting: &Betting, edge: f32) -> f32 {
    let [first, second] = [0, 1].map(|place| betting.paid(place).count() as f32);
    match (betting.live().has(0), betting.live().has(1)) {
        (false, _) => -first,
        (_, false) => second,
        _ => edge * first.max(second),
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::{chips::Chips, games::holdem::Holding, seed::Seed};
    use rand::Rng;

    use super::*;
    use crate::range::holdings_without;

    /// On the turn the second player folds, calls or raises by an arbitrary strategy. The first, who
    /// holds one of `firsts`, calls, and the river is checked. Every hand, move and river is gone through.
    fn assert_fair(deck: &[Card], firsts: &[Hole], mut rng: GameRng) {
        let [bet, raise] = [30, 90].map(|to| Move::Raise { to: Chips::new(to) });
        let before = [Move::Call, Move::Check, Move::Check, Move::Check, bet];
        let opening = Betting::level(2, Chips::new(1000), Chips::new(10));
        let (betting, turn) = (before.into_iter().fold(opening, Betting::after), &deck[..4]);
        let shown = (firsts.len() == 1).then(|| (0, firsts[0]));
        let mut start = Onlooker::new(betting, shown, Some(Street::Turn), rng.clone());
        start.ranges[0] = Range::from_fn(|at| f32::from(firsts.iter().any(|&it| number(it) == at)));
        start.price(turn);
        let folds = Range::from_fn(|_| rng.random::<f32>() / 2.0);
        let raises = Range::from_fn(|at| at as f32 / 2652.0);
        let calls = Range::from_fn(|at| 1.0 - folds[at] - raises[at]);
        let strategy = Strategy(vec![(Move::Fold, folds), (Move::Call, calls), (raise, raises)]);
        let (mut scores, mut chips, mut weight) = (0.0, 0.0, 0.0);
        for (&(play, ref chances), stake) in zip(&strategy.0, [10.0, 40.0, 100.0]) {
            let mut chosen = start.clone();
            chosen.see_chosen(&strategy, Decision { play, source: Source::Search }, firsts[0]);
            if play == raise {
                chosen.see(Move::Call);
            }
            for &river in &deck[4..] {
                let (mut seen, board) = (chosen.clone(), [turn, &[river]].concat());
                seen.see_the_board(if play == Move::Fold { turn } else { &board });
                let score = f64::from(seen.score(1));
                let strength = |hole: &[Card]| Holding::default().and(&board).and(hole).strength();
                for first in firsts.iter().filter(|first| !first.contains(&river)) {
                    for (at, hole) in holdings_without(&[&board[..], first].concat()) {
                        let won = strength(&hole).cmp(&strength(first)) as i8;
                        let won = f64::from(if play == Move::Fold { -1 } else { won }) * stake;
                        let chance = f64::from(chances[at]);
                        (scores, chips) = (scores + chance * score, chips + chance * won);
                        weight += chance;
                    }
                }
            }
        }
        assert!(((scores - chips) / weight).abs() < 1e-3, "{scores} and {chips}");
        assert!((chips / weight).abs() > 1.0);
    }

    #[test]
    fn the_score_has_exactly_the_mean_of_the_chips() {
        let mut rng = Seed::numbered(4).rng();
        let deck = Card::shuffled_deck(&mut rng);
        let hands: &[Hole] = deck[4..].as_chunks().0;
        assert_fair(&deck, &hands[..1], rng.clone());
        assert_fair(&deck, &hands[..5], rng);
    }
}
