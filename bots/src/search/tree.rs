//! The moves that a search considers, and the tree of one street's betting that they make.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Street},
};

use crate::{
    abstraction::{Betting, Choice, Place},
    range::HOLDINGS,
    solver::{Branch, Node, Side},
};

/// An all-in is among the hero's bets, and among anyone's first raises, up to this many pots.
const NEAR: u64 = 3;
/// How often the hero is supposed to slip into each move, so that each has a considered answer.
const SLIP: f32 = 0.002;

/// How a hand ends. Each side's stake is counted with half of what others left in the pot.
#[derive(Clone, Copy)]
pub enum Payout {
    /// What the hero wins, or loses.
    Fold(f32),
    Showdown(f32),
}

/// The two who are left in a pot.
#[derive(Clone, Copy)]
pub struct Duel {
    pub hero: Place,
    pub rival: Place,
    pub antes: Chips,
}

/// A move, and the choice that it is, unless it is one that only a person made.
pub type Step = (Move, Option<Choice>);

/// How far down a street's tree a node is.
#[derive(Clone, Copy)]
pub struct Depth {
    /// The bets and raises made in this tree.
    pub raises: u8,
    /// Whether the hero's next choice is the one that the search is for. It is not after a further
    /// bet by the rival, which gets a search of its own.
    pub is_asked: bool,
    /// A move to consider at that choice, beside the usual ones.
    pub also: Option<Move>,
}

/// These choices as moves, leaving out any that comes to the same as an earlier one.
pub fn distinct(betting: &Betting, choices: &[Choice], also: Option<Move>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let usual = choices.iter().map(|&choice| (choice.as_move(betting), Some(choice)));
    for (play, choice) in usual.chain(also.map(|play| (play, None))) {
        if !steps.iter().any(|(other, _)| betting.stake_after(*other) == betting.stake_after(play))
        {
            steps.push((play, choice));
        }
    }
    steps
}

impl Duel {
    fn side_to_act(self, betting: &Betting, street: Street) -> Option<Side> {
        let actor = betting.actor().filter(|_| betting.street() == street)?;
        Some(if actor == self.hero { Side::Hero } else { Side::Rival })
    }

    pub fn payout(self, betting: &Betting) -> Payout {
        let (heros, rivals) = (betting.paid(self.hero), betting.paid(self.rival));
        let dead = (betting.pot() + self.antes).above(heros + rivals);
        let stake = heros.min(rivals).count() as f32 + dead.count() as f32 / 2.0;
        match (betting.live().has(self.hero), betting.live().has(self.rival)) {
            (true, true) => Payout::Showdown(stake),
            (true, false) => Payout::Fold(stake),
            (false, _) => Payout::Fold(-stake),
        }
    }

    /// The rest of a street, for every holding. `end` is given each way that it can finish.
    pub fn street<E>(
        self,
        (betting, street): (&Betting, Street),
        depth: Depth,
        end: &impl Fn(&Betting) -> E,
    ) -> Node<Step, E> {
        use Choice::{AllIn, Call, Fold, Large, Medium, Small};
        let Some(side) = self.side_to_act(betting, street) else { return Node::End(end(betting)) };
        let is_near = betting.room_to_raise() <= betting.pot_after_call().times(NEAR);
        let choices: &[Choice] = match (depth.raises, side, is_near) {
            (0, Side::Hero, true) => &[Call, Fold, AllIn, Medium, Small, Large],
            (0, Side::Hero, false) => &[Call, Fold, Medium, Small, Large],
            (0, Side::Rival, _) | (1, _, true) => &[Call, Fold, AllIn, Medium],
            (1, _, false) => &[Call, Fold, Medium],
            _ => &[Call, Fold, AllIn],
        };
        let is_asked = depth.is_asked && side == Side::Hero;
        let branch = |step: Step| {
            let is_raise = betting.is_raise(step.0);
            let raises = depth.raises + u8::from(is_raise);
            let below =
                Depth { raises, is_asked: depth.is_asked && !is_asked && !is_raise, ..depth };
            let next = self.street((&betting.after(step.0), street), below, end);
            Branch::new(step, if is_asked { SLIP } else { 0.0 }, next)
        };
        let steps = distinct(betting, choices, depth.also.filter(|_| is_asked));
        Node::fork(side, HOLDINGS, steps.into_iter().map(branch).collect())
    }

    /// A river with one size of bet and no raise, which is enough to judge the turn by.
    pub fn short_river(self, betting: &Betting, hands: usize) -> Node<Move, Payout> {
        let Some(side) = self.side_to_act(betting, Street::River) else {
            return Node::End(self.payout(betting));
        };
        let other = if betting.owed().is_zero() { Choice::Medium } else { Choice::Fold };
        let branch =
            |(play, _): Step| Branch::new(play, 0.0, self.short_river(&betting.after(play), hands));
        let steps = distinct(betting, &[Choice::Call, other], None);
        Node::fork(side, hands, steps.into_iter().map(branch).collect())
    }
}
