//! Rules in plain words.

use super::{Boards, Family, HandRules, Limit, Rules, Variant};

impl Family {
    pub fn name(self) -> &'static str {
        ["hold'em", "Omaha", "five-card Omaha"][self as usize]
    }
}

impl Variant {
    /// Such as "pot-limit Omaha hi-lo".
    pub fn name(self) -> String {
        let limit = if self.limit == Limit::Pot { "pot" } else { "no" };
        format!("{limit}-limit {}{}", self.game.name(), if self.hi_lo { " hi-lo" } else { "" })
    }
}

impl HandRules {
    /// Such as "a bomb pot of pot-limit Omaha on two boards, for 20 each".
    pub fn name(self) -> String {
        let boards = if self.boards == Boards::Two { " on two boards" } else { "" };
        let game = self.variant().name() + boards;
        if self.is_bomb() { format!("a bomb pot of {game}, for {} each", self.bomb) } else { game }
    }
}

/// One rule that is in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleLine {
    /// Such as "an ante of 5". It starts in lower case, to go in a list.
    pub name: String,
    /// A sentence or two for someone who has not met it.
    pub meaning: &'static str,
}

impl Rules {
    /// Such as "pot-limit Omaha, an ante of 5, straddles".
    pub fn summary(&self) -> String {
        let names: Vec<String> = self.lines().into_iter().map(|line| line.name).collect();
        names.join(", ")
    }

    /// The game first, and then each rule that is on.
    pub fn lines(&self) -> Vec<RuleLine> {
        let mut lines = Vec::new();
        let mut add = |is_on: bool, name: String, meaning: &'static str| {
            lines.extend(is_on.then_some(RuleLine { name, meaning }));
        };
        let games: Vec<String> = self.rotation.iter().map(|game| game.name()).collect();
        add(games.is_empty(), self.variant().name(), self.variant().meaning());
        add(
            !games.is_empty(),
            games.join(" then "),
            "Each game lasts one orbit: a hand for each player.",
        );
        add(self.double_board, "two boards".into(), "Each board plays for half of the pot.");
        add(
            !self.ante.is_zero(),
            format!("an ante of {}", self.ante),
            "Everyone pays it before the blinds. It is no part of a bet.",
        );
        add(
            !self.big_blind_ante.is_zero(),
            format!("a big-blind ante of {}", self.big_blind_ante),
            "The big blind pays it for the table. It is no part of a bet.",
        );
        add(
            self.straddle,
            "straddles".into(),
            "The player after the big blind may post two big blinds unseen, and act last before the flop.",
        );
        add(
            !self.bomb.is_zero(),
            self.bombs(),
            "Everyone antes, and the betting begins on the flop.",
        );
        add(
            self.run_twice,
            "running it twice".into(),
            "If everyone in an all-in agrees, the rest of the board is dealt twice, for half of the pot each time.",
        );
        add(
            !self.seven_deuce.is_zero(),
            format!("seven-deuce for {}", self.seven_deuce),
            "Take the whole main pot with 7-2 in hold'em, and everyone dealt in pays you that.",
        );
        add(
            self.rabbit,
            "rabbits".into(),
            "After a hand that ended early, any player can show everyone the rest of the board.",
        );
        lines
    }

    fn bombs(&self) -> String {
        let game = self.bomb_game.map(|game| format!(" of {}", game.name())).unwrap_or_default();
        let boards = if self.bomb_boards == Boards::Two { " on two boards" } else { "" };
        let when = match self.bomb_every {
            0 => "when the host says".to_owned(),
            1 => "every hand".to_owned(),
            hands => format!("every {hands} hands"),
        };
        format!("a bomb pot{game}{boards} for {} each {when}", self.bomb)
    }
}

impl Variant {
    /// How a hand is made, and who wins.
    pub fn meaning(self) -> &'static str {
        match (self.game, self.hi_lo) {
            (Family::Holdem, _) => "The best five of your two cards and the board win.",
            (_, false) => "A hand is exactly two of your cards and three of the board's.",
            (_, true) => {
                "A hand is exactly two of your cards and three of the board's. Half of the pot goes \
                 to the best low, if there is one: five different ranks of eight or under, ace low."
            }
        }
    }
}

impl Limit {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::No => "You may bet all that you have.",
            Self::Pot => "You may raise by at most the pot, counting your own call.",
        }
    }
}
