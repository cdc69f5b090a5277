//! The house rules as a host chooses them and a player reads them.

use super::{HouseRules, Rules};

/// A house rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    NoMercy,
    Stacking,
    DrawToMatch,
    JumpIn,
    SevenZero,
    Challenge,
    CatchAnyTime,
}

impl HouseRule {
    pub const ALL: [Self; 7] = [
        Self::NoMercy,
        Self::Stacking,
        Self::DrawToMatch,
        Self::JumpIn,
        Self::SevenZero,
        Self::Challenge,
        Self::CatchAnyTime,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::NoMercy => "No Mercy",
            Self::Stacking => "Stacking",
            Self::DrawToMatch => "Draw to match",
            Self::JumpIn => "Jump in",
            Self::SevenZero => "7-0",
            Self::Challenge => "Challenge",
            Self::CatchAnyTime => "Catch any time",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::NoMercy => {
                "A bigger, crueller deck. Draw cards stack, you draw until you can play, and 25 \
                 cards put you out."
            }
            Self::Stacking => {
                "Answer a +2 or +4 with a draw card worth as much or more, or draw the lot."
            }
            Self::DrawToMatch => "Keep drawing until a card fits. Then play it or keep it.",
            Self::JumpIn => {
                "If you hold the top card's exact twin, play it out of turn. Play goes on from you."
            }
            Self::SevenZero => "A 7 swaps your hand with a rival's, and a 0 passes every hand on.",
            Self::Challenge => {
                "You may challenge a +4. If its player held the colour in play, they draw four. \
                 If not, you draw six."
            }
            Self::CatchAnyTime => {
                "Anyone can catch a missed UNO, until the next card is played or drawn."
            }
        }
    }

    /// No Mercy has its own rules for draws and draw cards.
    pub fn applies_to(self, game: Rules) -> bool {
        game == Rules::Classic
            || !matches!(self, Self::Stacking | Self::DrawToMatch | Self::Challenge)
    }

    fn switch(self, rules: &mut HouseRules) -> &mut bool {
        match self {
            Self::NoMercy => &mut rules.no_mercy,
            Self::Stacking => &mut rules.stacking,
            Self::DrawToMatch => &mut rules.draw_to_match,
            Self::JumpIn => &mut rules.jump_in,
            Self::SevenZero => &mut rules.seven_zero,
            Self::Challenge => &mut rules.challenge,
            Self::CatchAnyTime => &mut rules.catch_any_time,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Official,
    Family,
    NoMercy,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Official, Self::Family, Self::NoMercy];

    pub fn title(self) -> &'static str {
        match self {
            Self::Official => "Official",
            Self::Family => "Family",
            Self::NoMercy => "No Mercy",
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Official => "As on the box, with challenges",
            Self::Family => "Stack, jump in, and draw to match",
            Self::NoMercy => "168 cards, and out at 25",
        }
    }

    pub fn rules(self) -> HouseRules {
        use HouseRule::{CatchAnyTime, Challenge, DrawToMatch, JumpIn, NoMercy, Stacking};
        let chosen: &[HouseRule] = match self {
            Self::Official => &[Challenge, CatchAnyTime],
            Self::Family => &[Stacking, DrawToMatch, JumpIn, CatchAnyTime],
            Self::NoMercy => &[NoMercy],
        };
        chosen.iter().fold(HouseRules::default(), |rules, &rule| rules.with(rule, true))
    }
}

impl HouseRules {
    pub fn has(mut self, rule: HouseRule) -> bool {
        *rule.switch(&mut self)
    }

    #[must_use]
    pub fn with(mut self, rule: HouseRule, on: bool) -> Self {
        *rule.switch(&mut self) = on;
        self
    }

    /// Those that are on, and that make a difference to this game.
    pub fn in_force(self) -> impl Iterator<Item = HouseRule> {
        let counts = move |rule: &HouseRule| self.has(*rule) && rule.applies_to(self.game());
        HouseRule::ALL.into_iter().filter(counts)
    }

    /// The preset that these are, whatever they are played for.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules().in_force().eq(self.in_force()))
    }

    /// The title and the words of each rule in force.
    pub fn in_words(self) -> Vec<(&'static str, String)> {
        let out = if self.no_mercy { " A seat that is knocked out counts 250." } else { "" };
        let points = self.play_to.map(|total| {
            let words = format!(
                "Win a hand to score the cards left in the others: numbers at face value, actions \
                 20 and wilds 50.{out} The first to {total} wins."
            );
            ("Points", words)
        });
        self.in_force().map(|rule| (rule.title(), rule.words().to_owned())).chain(points).collect()
    }

    /// Such as "Family, to 500", or "Stacking, 7-0".
    pub fn summary(self) -> String {
        let titles: Vec<&str> = match self.preset() {
            Some(preset) => vec![preset.title()],
            None => self.in_force().map(HouseRule::title).collect(),
        };
        let titles = if titles.is_empty() { "Classic".to_owned() } else { titles.join(", ") };
        match self.play_to {
            Some(total) => format!("{titles}, to {total}"),
            None => titles,
        }
    }
}
