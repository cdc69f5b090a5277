//! The mean of many simulated results, and how far it can be trusted. For reports, not for chips.

use std::{fmt, ops};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, result: f64) {
        *self += Self { count: 1.0, sum: result, squares: result * result };
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    /// Half the width of the mean's 95% interval.
    pub fn margin(self) -> f64 {
        let variance = (self.squares - self.sum * self.mean()) / (self.count - 1.0);
        1.96 * (variance / self.count).sqrt()
    }
}

impl ops::AddAssign for Sample {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// As a percentage, such as `99.65% ± 0.03`.
impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(2);
        write!(f, "{:.places$}% ± {:.places$}", self.mean() * 100.0, self.margin() * 100.0)
    }
}
