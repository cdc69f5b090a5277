//! Sums of a player's hands of hold'em, from which their figures are read.

use std::{fmt, ops::AddAssign};

use pete_shared::{
    ids::{ClubId, NightId, SeasonNo},
    protocol::{Figures, GraphPoint, Net, Rate},
};

/// Which of a player's hands a sum is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Wallet,
    /// Every night together.
    Nights,
    Night(NightId),
    /// Its nights that have ended.
    Season(ClubId, SeasonNo),
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wallet => f.write_str("wallet"),
            Self::Nights => f.write_str("nights"),
            Self::Night(night) => night.fmt(f),
            Self::Season(club, number) => write!(f, "{club}/{number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandTally {
    pub hands: u32,
    /// Hands in which they had a turn before the flop.
    pub preflop_turns: u32,
    pub entered: u32,
    pub raised: u32,
    pub three_bet_chances: u32,
    pub three_bets: u32,
    /// From the flop on, without checks.
    pub later_moves: u32,
    pub later_raises: u32,
    pub flops: u32,
    pub showdowns: u32,
    pub showdowns_won: u32,
    pub net: Net,
    pub expected: Net,
}

impl AddAssign for HandTally {
    fn add_assign(&mut self, more: Self) {
        self.hands += more.hands;
        self.preflop_turns += more.preflop_turns;
        self.entered += more.entered;
        self.raised += more.raised;
        self.three_bet_chances += more.three_bet_chances;
        self.three_bets += more.three_bets;
        self.later_moves += more.later_moves;
        self.later_raises += more.later_raises;
        self.flops += more.flops;
        self.showdowns += more.showdowns;
        self.showdowns_won += more.showdowns_won;
        self.net.0 += more.net.0;
        self.expected.0 += more.expected.0;
    }
}

impl HandTally {
    pub fn point(&self) -> GraphPoint {
        GraphPoint { hands: self.hands, net: self.net, expected: self.expected }
    }

    pub fn figures(&self) -> Figures {
        let rate = |times: u32, chances: u32| Rate { times, chances };
        Figures {
            hands: self.hands,
            vpip: rate(self.entered, self.preflop_turns),
            pfr: rate(self.raised, self.preflop_turns),
            three_bet: rate(self.three_bets, self.three_bet_chances),
            aggression: rate(self.later_raises, self.later_moves),
            went_to_showdown: rate(self.showdowns, self.flops),
            won_at_showdown: rate(self.showdowns_won, self.showdowns),
            net: self.net,
            expected: self.expected,
        }
    }
}
