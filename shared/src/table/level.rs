//! What a table plays for: one of its game's tiers, or blinds of the host's own.

use super::{BuyIn, Offer, SetupRefusal, Tier};
use crate::chips::Chips;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blinds {
    pub small: Chips,
    pub big: Chips,
}

impl Blinds {
    pub const MOST: Chips = Chips::new(10_000);
    const BUY_IN: (u64, u64) = (20, 100);

    pub fn of(tier: &Tier) -> Self {
        let big = tier.buy_in.max.fraction(1, Self::BUY_IN.1);
        Self { small: big.fraction(1, 2), big }
    }

    /// Reads `3/6`.
    fn read(text: &str) -> Option<Self> {
        let (small, big) = text.split_once('/')?;
        let (small, big): (Chips, Chips) = (small.parse().ok()?, big.parse().ok()?);
        (!small.is_zero() && small <= big && big <= Self::MOST).then_some(Self { small, big })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Tier(&'static Tier),
    /// The house does not stake its bots at these.
    Own(Blinds),
}

impl Level {
    /// What a table has as its `tier`: a tier's key, or blinds such as `3/6`.
    pub fn key(self) -> String {
        match self {
            Self::Tier(tier) => tier.key.to_owned(),
            Self::Own(Blinds { small, big }) => format!("{}/{}", small.count(), big.count()),
        }
    }

    /// What a hand costs, in words.
    pub fn stakes(self) -> String {
        match self {
            Self::Tier(tier) => tier.stakes.to_owned(),
            Self::Own(Blinds { small, big }) => format!("{small}/{big} blinds"),
        }
    }

    pub fn buy_in(self) -> BuyIn {
        let (least, most) = Blinds::BUY_IN;
        match self {
            Self::Tier(tier) => tier.buy_in,
            Self::Own(Blinds { big, .. }) => BuyIn { min: big.times(least), max: big.times(most) },
        }
    }

    /// It means nothing in a game that has none.
    pub fn blinds(self) -> Blinds {
        match self {
            Self::Tier(tier) => Blinds::of(tier),
            Self::Own(blinds) => blinds,
        }
    }

    pub fn takes_bots(self) -> bool {
        matches!(self, Self::Tier(_))
    }
}

impl Offer {
    /// What a hand costs at a table that has this as its `tier`, in words.
    pub fn stakes(&'static self, key: &str) -> String {
        let points = (key == Tier::POINTS.key).then_some(Level::Tier(&Tier::POINTS));
        points.or_else(|| self.level(key).ok()).map(Level::stakes).unwrap_or_default()
    }

    /// Reads a [`Level::key`]. Blinds that a tier has are that tier.
    pub fn level(&'static self, key: &str) -> Result<Level, SetupRefusal> {
        if !self.has_blinds || !key.contains('/') {
            return self.tier(key).map(Level::Tier).ok_or(SetupRefusal::Tier(self));
        }
        let blinds = Blinds::read(key).ok_or(SetupRefusal::Blinds)?;
        let tier = self.tiers.iter().find(|tier| Blinds::of(tier) == blinds);
        Ok(tier.map_or(Level::Own(blinds), Level::Tier))
    }
}
