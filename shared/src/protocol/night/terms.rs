//! What a night plays, and for how much.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{
    chips::{BasisPoints, Chips},
    games::{Engine, Game},
    protocol::{ApiError, Changes, ErrorCode},
    seed::Seed,
    table::{AskedOptions, BuyIn, Level, Score, Setup, SetupRefusal, Tier},
};

/// They hold at each of a night's tables.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightTerms {
    pub game: Game,
    /// A tier's key or, in hold'em, blinds such as `10/20`. A game for points needs none.
    #[serde(default)]
    pub tier: String,
    /// At each table: up to ten.
    pub seats: Option<u8>,
    /// None by default.
    pub bots: Option<u8>,
    /// The tier's by default. The same amount in both is one fixed stack.
    pub min_buyin: Option<Chips>,
    pub max_buyin: Option<Chips>,
    /// Whether each buy-in and rebuy waits for a host.
    pub approve: Option<bool>,
    /// The game's own options.
    pub rules: Option<AskedOptions>,
    pub auto_deal: Option<bool>,
    pub turn_seconds: Option<u32>,
    pub time_bank_seconds: Option<u32>,
}

impl NightTerms {
    pub const MOST_SEATS: u8 = 10;
    const USUAL_SEATS: u8 = 9;
    pub const MOST_BUYIN: Chips = Chips::new(1_000_000_000);

    /// Terms with nothing optional in them, to fill in with `..`.
    pub fn new(game: Game, tier: &str) -> Self {
        Self {
            game,
            tier: tier.to_owned(),
            seats: None,
            bots: None,
            min_buyin: None,
            max_buyin: None,
            approve: None,
            rules: None,
            auto_deal: None,
            turn_seconds: None,
            time_bank_seconds: None,
        }
    }

    /// The total that wins, if the night is played for points.
    pub fn play_to(&self) -> Option<Score> {
        self.game.play_to(self.rules.as_ref()).ok()?
    }

    /// The tier as it was asked for. In a game for points, one can still choose the deck.
    pub fn named_level(&self) -> Result<Level, SetupRefusal> {
        let has_none = self.tier.is_empty() || self.tier == Tier::POINTS.key;
        match has_none && self.play_to().is_some() {
            true => Ok(Level::Tier(&Tier::POINTS)),
            false => self.game.offer().level(&self.tier),
        }
    }

    pub fn level(&self) -> Result<Level, SetupRefusal> {
        let named = self.named_level()?;
        Ok(self.play_to().map_or(named, |_| Level::Tier(&Tier::POINTS)))
    }

    /// What is played for, in words.
    pub fn stakes(&self) -> String {
        match self.play_to() {
            Some(total) => format!("first to {total}"),
            None => self.game.offer().stakes(&self.tier),
        }
    }

    pub fn seats(&self) -> u8 {
        let usual = self.game.offer().max_seats.min(Self::USUAL_SEATS);
        self.seats.unwrap_or_else(|| usual.min(self.game.most_seats(self.rules.as_ref())))
    }

    /// An end that the host left out is the tier's, unless that would pass the other end.
    pub fn buy_in(&self) -> Result<BuyIn, SetupRefusal> {
        let usual = self.level()?.buy_in();
        if self.play_to().is_some() {
            return Ok(usual);
        }
        let min = self.min_buyin.unwrap_or(usual.min.min(self.max_buyin.unwrap_or(usual.min)));
        Ok(BuyIn { min, max: self.max_buyin.unwrap_or(usual.max.max(min)) })
    }

    /// The game of a new table on these terms, with its bots seated. It checks all of them.
    pub fn open(&self, seed: Seed) -> Result<Engine, ApiError> {
        let invalid = |why: String| Err(ErrorCode::Invalid.because(why));
        let Self { game, turn_seconds, time_bank_seconds, .. } = *self;
        Changes { turn_seconds, time_bank_seconds, ..Changes::default() }.check_clocks()?;
        game.play_to(self.rules.as_ref())?;
        let (offer, level, buy_in, seats) =
            (game.offer(), self.named_level()?, self.buy_in()?, self.seats());
        if !(offer.min_seats..=Self::MOST_SEATS).contains(&seats) {
            let (least, most) = (offer.min_seats, Self::MOST_SEATS);
            return invalid(format!("A night's table has {least} to {most} seats."));
        }
        let (bots, room) = (self.bots.unwrap_or(0), offer.max_bots.min(seats - 1));
        if bots > room {
            return Err(SetupRefusal::Bots(room).into());
        }
        let first = offer.tiers.first().map_or("", |tier| tier.key);
        let setup = offer.setup(first, None, Some(0), BasisPoints::ZERO, seed)?;
        let setup = match level {
            Level::Tier(tier) => Setup { tier, ..setup },
            Level::Own(_) => setup,
        };
        let mut engine = Engine::open_with(game, setup, self.rules.as_ref())?;
        let (least, most) = (engine.least_stack(), Self::MOST_BUYIN);
        if buy_in.min < least || buy_in.min > buy_in.max || buy_in.max > most {
            return invalid(format!(
                "A buy-in here is {least} to {most} chips, and the least cannot be over the most."
            ));
        }
        engine.resize(seats.into());
        engine.set_blinds(level.blinds());
        engine.chairs_mut().set_buy_in(buy_in);
        engine.chairs_mut().set_bots(bots.into());
        engine.check_options()?;
        Ok(engine)
    }
}
