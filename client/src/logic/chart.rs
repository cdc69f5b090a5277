//! The line of a balance, in a box of 1,000 by 1,000.

use pete_shared::chips::Chips;

const SIDE: u64 = 1000;

/// The `points` of an SVG polyline whose lowest balance is at the bottom and highest at the top.
pub fn points(balances: &[Chips]) -> String {
    let (Some(&low), Some(&high)) = (balances.iter().min(), balances.iter().max()) else {
        return String::new();
    };
    let (last, range) = (balances.len() as u64 - 1, high.above(low).count());
    let point = |(at, balance): (u64, &Chips)| {
        let drop = (high.above(*balance).count() * SIDE).checked_div(range).unwrap_or(SIDE / 2);
        format!("{},{drop} ", (at * SIDE).checked_div(last).unwrap_or(0))
    };
    (0..).zip(balances).map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_fills_the_box_and_a_flat_one_crosses_its_middle() {
        assert_eq!(points(&[100, 300, 150].map(Chips::new)), "0,1000 500,0 1000,750 ");
        assert_eq!(points(&[5, 5].map(Chips::new)), "0,500 1000,500 ");
    }
}
