//! The wheel, and every place on the layout where a chip can go.

use std::fmt;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

/// A number from 0 to 36.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Encode,
    Decode,
    Serialize,
    Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Pocket(pub u8);

/// Clockwise from zero.
#[rustfmt::skip]
pub const WHEEL: [u8; 37] = [
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
    31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];

impl Pocket {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=36).map(Self)
    }

    pub fn is_red(self) -> bool {
        match self.0 {
            1..=10 | 19..=28 => !self.0.is_multiple_of(2),
            11..=18 | 29..=36 => self.0.is_multiple_of(2),
            _ => false,
        }
    }

    pub fn colour(self) -> &'static str {
        match self.0 {
            0 => "green",
            _ if self.is_red() => "red",
            _ => "black",
        }
    }
}

impl fmt::Display for Pocket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Straight,
    Split,
    Street,
    Trio,
    Corner,
    FirstFour,
    Line,
    Dozen,
    Column,
    Red,
    Black,
    Odd,
    Even,
    Low,
    High,
}

impl Kind {
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Self::Straight, Self::Split, Self::Street, Self::Trio, Self::Corner, Self::FirstFour,
        Self::Line, Self::Dozen, Self::Column, Self::Red, Self::Black, Self::Odd, Self::Even,
        Self::Low, Self::High,
    ];

    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "straight", "split", "street", "trio", "corner", "first four", "line", "dozen",
            "column", "red", "black", "odd", "even", "low", "high",
        ][self as usize]
    }

    /// What a win pays for each chip, besides the chip itself.
    pub fn odds(self) -> u64 {
        match self {
            Self::Straight => 35,
            Self::Split => 17,
            Self::Street | Self::Trio => 11,
            Self::Corner | Self::FirstFour => 8,
            Self::Line => 5,
            Self::Dozen | Self::Column => 2,
            Self::Red | Self::Black | Self::Odd | Self::Even | Self::Low | Self::High => 1,
        }
    }

    /// The numbers, in order, of each bet of this kind. The layout has three numbers to a street.
    pub fn spots(self) -> Vec<Vec<Pocket>> {
        let shape = |steps: &'static [u8], fits: fn(&u8) -> bool| {
            let from =
                move |first: u8| steps.iter().map(|step| Pocket(first + step)).collect::<Vec<_>>();
            (0..=36).filter(fits).map(from).filter(|spot| spot.last() <= Some(&Pocket(36)))
        };
        let numbers = |covers: &dyn Fn(u8) -> bool| {
            (1..=36).filter(|n| covers(*n)).map(Pocket).collect::<Vec<_>>()
        };
        match self {
            Self::Straight => shape(&[0], |_| true).collect(),
            Self::Split => shape(&[0, 1], |n| *n == 0 || n % 3 != 0)
                .chain(shape(&[0, 2], |n| *n == 0))
                .chain(shape(&[0, 3], |_| true))
                .collect(),
            Self::Street => shape(&[0, 1, 2], |n| n % 3 == 1).collect(),
            Self::Trio => {
                shape(&[0, 1, 2], |n| *n == 0).chain(shape(&[0, 2, 3], |n| *n == 0)).collect()
            }
            Self::Corner => shape(&[0, 1, 3, 4], |n| n % 3 != 0).collect(),
            Self::FirstFour => shape(&[0, 1, 2, 3], |n| *n == 0).collect(),
            Self::Line => shape(&[0, 1, 2, 3, 4, 5], |n| n % 3 == 1).collect(),
            Self::Dozen => (0..3).map(|dozen| numbers(&|n| (n - 1) / 12 == dozen)).collect(),
            Self::Column => (0..3).map(|column| numbers(&|n| (n - 1) % 3 == column)).collect(),
            Self::Red => vec![numbers(&|n| Pocket(n).is_red())],
            Self::Black => vec![numbers(&|n| !Pocket(n).is_red())],
            Self::Odd => vec![numbers(&|n| n % 2 == 1)],
            Self::Even => vec![numbers(&|n| n % 2 == 0)],
            Self::Low => vec![numbers(&|n| n <= 18)],
            Self::High => vec![numbers(&|n| n > 18)],
        }
    }
}
