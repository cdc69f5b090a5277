//! Lines of chips over time, in a box of 1,000 by 1,000.

use pete_shared::protocol::Net;

const SIDE: i128 = 1000;

/// What a chart's edges stand for. Its left edge is step 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub low: Net,
    pub high: Net,
    last_step: u32,
}

/// An amount, after so many plays or hands.
pub type Reading = (u32, Net);

impl Scale {
    /// The one that these readings just fill.
    pub fn of<'a>(readings: impl Iterator<Item = &'a Reading> + Clone) -> Self {
        let amounts = readings.clone().map(|(_, amount)| amount.0);
        Self {
            low: Net(amounts.clone().min().unwrap_or(0)),
            high: Net(amounts.max().unwrap_or(0)),
            last_step: readings.map(|(step, _)| *step).max().unwrap_or(0),
        }
    }

    /// The `points` of an SVG polyline.
    pub fn points(self, line: &[Reading]) -> String {
        let below_top = |amount: Net| i128::from(self.high.0) - i128::from(amount.0);
        let point = |&(step, amount): &Reading| {
            let across = (i128::from(step) * SIDE).checked_div(self.last_step.into());
            let down = (below_top(amount) * SIDE).checked_div(below_top(self.low));
            format!("{},{} ", across.unwrap_or(0), down.unwrap_or(SIDE / 2))
        };
        line.iter().map(point).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(amounts: &[i64]) -> Vec<Reading> {
        (0..).zip(amounts.iter().copied().map(Net)).collect()
    }

    fn alone(amounts: &[i64]) -> String {
        Scale::of(line(amounts).iter()).points(&line(amounts))
    }

    #[test]
    fn the_line_fills_the_box_and_a_flat_one_crosses_its_middle() {
        assert_eq!(alone(&[100, 300, 150]), "0,1000 500,0 1000,750 ");
        assert_eq!(alone(&[5, 5]), "0,500 1000,500 ");
    }

    #[test]
    fn two_lines_share_a_scale_that_may_go_below_zero() {
        let (won, expected) = (line(&[0, -50]), line(&[0, 150]));
        let scale = Scale::of(won.iter().chain(&expected));
        assert_eq!(
            [scale.points(&won), scale.points(&expected)],
            ["0,750 1000,1000 ", "0,750 1000,0 "]
        );
    }
}
