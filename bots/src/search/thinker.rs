//! Follows a hand for one player: what everyone's moves say of their cards, and what to do about it.
//!
//! It is told no hole card, not even its own. It finds a strategy for every holding, so whoever
//! watched the same moves can work out the same one, and only the last draw looks at the cards.

use std::rc::Rc;

use pete_shared::{cards::Card, chips::Chips, games::holdem::Move, seed::GameRng};
use rand::seq::IndexedRandom;

use super::{Strategy, plan::Plan, tree::Duel};
use crate::{
    Decision, Policy, Regular, Sight, Source,
    abstraction::{Betting, Bucket, Hole, Place, Texture, face_up},
    range::{HOLDINGS, Range, holdings_without},
};

/// Added to each holding's chance of a move that is seen, since people do not play as they should.
/// They stray into calls more than into raises.
const DOUBT_OF_A_CALL: f32 = 0.06;
const DOUBT_OF_A_RAISE: f32 = 0.02;
/// A bot knows its own ways, but no holding may drop out: it may have moved without searching.
const DOUBT_OF_ITSELF: f32 = 0.001;
const LEAST_WEIGHT: f32 = 1e-9;

#[derive(Clone)]
pub struct Thinker<'a> {
    policy: &'a Policy,
    regular: Regular,
    me: Place,
    /// Whether the player is a person, whose own moves say no more than anyone else's.
    is_person: bool,
    antes: Chips,
    board: Vec<Card>,
    betting: Betting,
    moves_seen: usize,
    /// By place, as they look to someone who holds no cards. Only a search needs them kept up.
    ranges: Vec<Range>,
    /// These two are for the present street, and are worked out when first needed.
    buckets: Option<Rc<[Option<Bucket>]>>,
    plan: Option<Plan>,
}

impl<'a> Thinker<'a> {
    /// For the player in place `me`. Only what is public is read from `sight`.
    pub fn new(policy: &'a Policy, regular: Regular, me: Place, sight: &Sight) -> Self {
        Self {
            policy,
            regular,
            me,
            is_person: false,
            antes: sight.antes(),
            board: Vec::new(),
            betting: sight.opening(),
            moves_seen: 0,
            ranges: vec![Range::all(1.0); sight.line.players.len()],
            buckets: None,
            plan: None,
        }
    }

    pub fn for_a_person(policy: &'a Policy, me: Place, sight: &Sight) -> Self {
        Self { is_person: true, ..Self::new(policy, Regular::PLAIN, me, sight) }
    }

    /// Takes in the cards and the moves that it has not yet seen.
    pub fn catch_up(&mut self, sight: &Sight) {
        self.board.clone_from(&sight.view.board);
        sight.line.moves.iter().skip(self.moves_seen).for_each(|&play| self.see(play));
    }

    /// The move of the player whose sight this is, who must be the one that it thinks for.
    pub fn decide(&mut self, sight: &Sight, rng: &mut GameRng) -> Decision {
        let solved = self.regular.would_search(sight).then(|| {
            self.catch_up(sight);
            let Strategy(moves) = self.strategy();
            Some(moves.choose_weighted(rng, |(_, chances)| chances.of(sight.hole)).ok()?.0)
        });
        match solved.flatten().filter(|_| sight.fits_policy()) {
            Some(play) => Decision { play, source: Source::Search },
            None => self.regular.decide(self.policy, sight, rng),
        }
    }

    /// How the player whose turn it is plays, if it is the thinker, or else is thought to.
    pub fn strategy(&mut self) -> Strategy {
        let regular = if self.is_my_turn() { self.regular } else { Regular::PLAIN };
        if let Some(plan) = self.plan() {
            return Strategy::solved(&plan.prospects(), regular);
        }
        let board = face_up(&self.board, self.betting.street());
        let buckets = self.buckets.get_or_insert_with(|| {
            let (texture, mut buckets) = (Texture::of(board), vec![None; HOLDINGS]);
            holdings_without(board).for_each(|(at, hole)| buckets[at] = Some(texture.bucket(hole)));
            buckets.into()
        });
        Strategy::by_policy((self.policy, regular), &self.betting, buckets)
    }

    /// How it would answer this bet by its rival.
    pub fn answer_to(&mut self, bet: Move) -> Strategy {
        // What every answer needs is worked out here, so that it is kept.
        self.strategy();
        let mut supposing = self.clone();
        supposing.see(bet);
        supposing.strategy()
    }

    /// Where it can search, the chips that a holding expects from each move, `also` among them.
    pub fn worth(&mut self, hole: Hole, also: Move) -> Option<Vec<(Move, f32)>> {
        let betting = self.betting;
        let plan = self.plan()?;
        plan.consider(&betting, also);
        Some(plan.prospects().iter().map(|it| (it.step.0, it.worth.of(hole))).collect())
    }

    /// What a perfect player would gain on the present river's solution, in pots.
    pub fn exploitability(&mut self) -> Option<f32> {
        self.plan()?.exploitability()
    }

    /// The likely holdings of the player in a place.
    pub fn range(&self, place: Place) -> Range {
        self.ranges[place].without(face_up(&self.board, self.betting.street())).normalised()
    }

    fn is_my_turn(&self) -> bool {
        self.betting.actor() == Some(self.me)
    }

    fn plan(&mut self) -> Option<&mut Plan> {
        let live = self.betting.live();
        let rival = live.without(self.me).each().next()?;
        if !(self.regular.searches() && self.betting.is_solvable() && live.has(self.me)) {
            return None;
        }
        if self.plan.is_none() {
            let duel = Duel { hero: self.me, rival, antes: self.antes };
            let (board, ranges) = (face_up(&self.board, self.betting.street()), [self.me, rival]);
            self.plan = Some(Plan::new(duel, self.betting, board, ranges.map(|at| self.range(at))));
        }
        self.plan.as_mut()
    }

    fn see(&mut self, play: Move) {
        let before = self.betting;
        self.moves_seen += 1;
        let Some(actor) = before.actor() else { return };
        if play != Move::Fold && self.regular.searches() {
            let doubt = match before.is_raise(play) {
                _ if actor == self.me && !self.is_person => DOUBT_OF_ITSELF,
                true => DOUBT_OF_A_RAISE,
                false => DOUBT_OF_A_CALL,
            };
            let (chances, range) = (self.follow(actor, play), self.range(actor));
            let likely = Range::from_fn(|at| range[at] * (chances[at] + doubt)).normalised();
            self.ranges[actor] = Range::from_fn(|at| likely[at].max(LEAST_WEIGHT));
        }
        self.betting.apply(play);
        if self.betting.street() != before.street() {
            (self.buckets, self.plan) = (None, None);
        }
    }

    /// Moves any plan on by this move, and gives each holding's chance of having made it.
    fn follow(&mut self, actor: Place, play: Move) -> Range {
        let (betting, me) = (self.betting, self.me);
        let ranges = [me, actor].map(|place| self.range(place));
        match self.plan() {
            Some(plan) if actor == me => plan.consider(&betting, play),
            Some(plan) if betting.is_raise(play) => *plan = plan.against(betting, play, ranges),
            _ => {}
        }
        let chances = self.strategy().chances_of_the_like(&betting, play);
        self.plan = self.plan.take().and_then(|mut plan| {
            plan.follow(plan.branch_of(&betting, play)?);
            Some(plan)
        });
        chances
    }
}
