//! What a tournament plays, and for how much.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use bincode::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    chips::Chips,
    games::Game,
    protocol::{ApiError, Changes, ErrorCode},
    table::AskedOptions,
};

/// Only the buy-in is needed. [`structure`](Self::structure) works out the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentTerms {
    /// It may be 0.
    pub buyin: Chips,
    /// A poker game. By default it is `holdem`.
    pub game: Option<Game>,
    /// The minutes that the preset levels aim at: 60 by default.
    pub length: Option<u32>,
    /// Each entry's tournament chips: 10,000 by default.
    pub stack: Option<Chips>,
    /// At each table: 9 by default.
    pub seats: Option<u8>,
    /// No wallet is touched, and the results say who pays whom.
    pub own_chips: Option<bool>,
    /// It starts once this many have registered, bots included.
    pub entrants: Option<u32>,
    pub bots: Option<u32>,
    /// In place of the preset. The blinds double at each level after the last.
    pub levels: Option<Vec<BlindLevel>>,
    pub level_seconds: Option<u32>,
    /// Registration stays open for this many levels. 0 is none.
    pub late_levels: Option<u32>,
    /// A break follows every so many levels.
    pub break_every: Option<u32>,
    /// By default five minutes, or a level's length if that is less.
    pub break_seconds: Option<u32>,
    /// How often someone who is out may enter again while registration is open.
    pub reentries: Option<u32>,
    /// The part of each buy-in that goes to whoever knocks that entry out.
    pub bounty: Option<Chips>,
    /// Percentages that add up to 100, first place first.
    pub payouts: Option<Vec<Share>>,
    pub turn_seconds: Option<u32>,
    pub time_bank_seconds: Option<u32>,
    /// The game's own options. An ante here is that of each level that has none, and with
    /// `big_blind_ante` the big blind alone pays every level's.
    pub rules: Option<AskedOptions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BlindLevel {
    pub small: Chips,
    pub big: Chips,
    #[serde(default)]
    pub ante: Chips,
}

/// Writes `100/200`, or `100/200, ante 25`.
impl fmt::Display for BlindLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.small, self.big)?;
        if self.ante.is_zero() { Ok(()) } else { write!(f, ", ante {}", self.ante) }
    }
}

/// A place's part of the prize pool, in hundredths of a percent. JSON has the percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct Share(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A payout is a percentage, with at most two decimals.")]
pub struct BadShare;

/// Reads `50`, `12.5` or `12.5%`.
impl FromStr for Share {
    type Err = BadShare;

    fn from_str(typed: &str) -> Result<Self, BadShare> {
        let number = typed.trim().trim_end_matches('%');
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        let digits = format!("{whole}{decimals:0<2}");
        let plain = decimals.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| plain && !whole.is_empty()).map(Self).ok_or(BadShare)
    }
}

impl Serialize for Share {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => output.serialize_u16(self.0 / 100),
            _ => output.serialize_f64(f64::from(self.0) / 100.0),
        }
    }
}

impl<'de> Deserialize<'de> for Share {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        serde_json::Number::deserialize(input)?.to_string().parse().map_err(de::Error::custom)
    }
}

fn require(holds: bool, why: &str) -> Result<(), ApiError> {
    if holds { Ok(()) } else { Err(ErrorCode::Invalid.because(why)) }
}

fn within(name: &str, asked: Option<u64>, range: RangeInclusive<u64>) -> Result<(), ApiError> {
    let (least, most) = (Chips::new(*range.start()), Chips::new(*range.end()));
    let fits = asked.is_none_or(|asked| range.contains(&asked));
    require(fits, &format!("`{name}` is {least} to {most}."))
}

impl TournamentTerms {
    pub const MOST_ENTRANTS: u32 = 1_000;
    pub const MOST_LEVELS: usize = 100;
    /// For a buy-in, a stack or a blind.
    pub const MOST_CHIPS: Chips = Chips::new(1_000_000_000);
    /// What the house will pay for all of one tournament's bots.
    pub const MOST_FOR_BOTS: Chips = Chips::new(25_000);
    /// The lengths that the presets are made for, in minutes.
    pub const LENGTHS: [u32; 3] = [20, 60, 180];

    pub fn game(&self) -> Game {
        self.game.unwrap_or(Game::Holdem)
    }

    pub fn has_own_chips(&self) -> bool {
        self.own_chips == Some(true)
    }

    /// Whether the house pays for part of the prizes, so that the daily limit applies.
    pub fn is_house_funded(&self) -> bool {
        !self.has_own_chips() && !self.buyin.is_zero() && self.bots.is_some_and(|bots| bots > 0)
    }

    /// Refuses impossible terms. Only the game itself can check the `rules`.
    pub fn check(&self) -> Result<(), ApiError> {
        let Self { turn_seconds, time_bank_seconds, .. } = *self;
        Changes { turn_seconds, time_bank_seconds, ..Changes::default() }.check_clocks()?;
        require(self.game().poker().is_some(), "A tournament plays poker. Choose such a `game`.")?;
        let (chips, field) = (Self::MOST_CHIPS.count(), u64::from(Self::MOST_ENTRANTS));
        let levels = Self::MOST_LEVELS as u64;
        for (name, asked, range) in [
            ("buyin", Some(self.buyin.count()), 0..=chips),
            ("stack", self.stack.map(Chips::count), 1..=chips),
            ("length", self.length.map(u64::from), 1..=720),
            ("seats", self.seats.map(u64::from), 2..=10),
            ("entrants", self.entrants.map(u64::from), 2..=field),
            ("bots", self.bots.map(u64::from), 0..=field - 1),
            ("level_seconds", self.level_seconds.map(u64::from), 5..=86_400),
            ("late_levels", self.late_levels.map(u64::from), 0..=levels),
            ("break_every", self.break_every.map(u64::from), 0..=levels),
            ("break_seconds", self.break_seconds.map(u64::from), 5..=3_600),
            ("reentries", self.reentries.map(u64::from), 0..=100),
        ] {
            within(name, asked, range)?;
        }
        self.check_field()?;
        self.levels.as_deref().map_or(Ok(()), check_levels)?;
        self.payouts.as_deref().map_or(Ok(()), |payouts| self.check_payouts(payouts))
    }

    fn check_field(&self) -> Result<(), ApiError> {
        let bots = self.bots.unwrap_or(0);
        require(
            self.entrants.is_none_or(|entrants| bots < entrants),
            "`entrants` counts the bots too, so it must be more than `bots`.",
        )?;
        require(
            !self.is_house_funded() || self.buyin.times(bots.into()) <= Self::MOST_FOR_BOTS,
            &format!(
                "The house pays at most {} for bots. Have fewer, a lower buy-in, or own chips.",
                Self::MOST_FOR_BOTS
            ),
        )?;
        require(
            self.bounty.is_none_or(|bounty| bounty <= self.buyin),
            "The bounty is part of the buy-in, so it cannot be more.",
        )?;
        require(
            self.reentries.unwrap_or(0) == 0 || self.late_levels != Some(0),
            "A re-entry is a late entry, so `late_levels` cannot be 0.",
        )
    }

    fn check_payouts(&self, payouts: &[Share]) -> Result<(), ApiError> {
        let sum: u64 = payouts.iter().map(|share| u64::from(share.0)).sum();
        require(sum == 10_000, "The `payouts` must add up to 100.")?;
        require(
            payouts.is_sorted_by(|higher, lower| higher >= lower) && !payouts.contains(&Share(0)),
            "Each of the `payouts` must be above 0, and no more than the one before.",
        )?;
        let field = self.entrants.filter(|_| self.structure(0).late_levels == 0);
        require(
            payouts.len() <= field.unwrap_or(Self::MOST_ENTRANTS) as usize,
            "There are more `payouts` than entrants.",
        )
    }
}

fn check_levels(levels: &[BlindLevel]) -> Result<(), ApiError> {
    let most = TournamentTerms::MOST_CHIPS;
    require(
        (1..=TournamentTerms::MOST_LEVELS).contains(&levels.len()),
        &format!("Give 1 to {} `levels`.", TournamentTerms::MOST_LEVELS),
    )?;
    let is_sound = |&BlindLevel { small, big, ante }: &BlindLevel| {
        !small.is_zero() && small <= big && big.max(ante) <= most
    };
    require(
        levels.iter().all(is_sound),
        &format!("A level's blinds are 1 to {most}, and `small` cannot be over `big`."),
    )?;
    require(
        levels.is_sorted_by_key(|level| level.big),
        "The big blind cannot fall from one level to the next.",
    )
}
