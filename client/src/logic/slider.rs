//! The stops on a slider: round amounts, close together at the low end where most bets are.

use pete_shared::chips::Chips;

/// From exactly `least` to exactly `most`, by round multiples of `unit`.
pub fn slider_stops(least: Chips, most: Chips, unit: Chips) -> Vec<Chips> {
    let unit = unit.count().max(1);
    let next = |&amount: &Chips| {
        let gaps = (0..16).flat_map(|power| [1, 2, 5].map(|lead| lead * 10u64.pow(power)));
        let gaps = gaps.map(|gap| gap.saturating_mul(unit));
        let gap = gaps.take_while(|&gap| gap <= amount.count() / 10).last().unwrap_or(unit);
        (amount < most).then(|| Chips::new((amount.count() / gap + 1) * gap).min(most))
    };
    std::iter::successors(Some(least), next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stops(least: u64, most: u64, unit: u64) -> Vec<u64> {
        let stops = slider_stops(Chips::new(least), Chips::new(most), Chips::new(unit));
        stops.into_iter().map(Chips::count).collect()
    }

    #[test]
    fn the_ends_are_exact_and_the_stops_between_are_round() {
        assert_eq!(stops(83, 133, 5), [83, 85, 90, 95, 100, 110, 120, 130, 133]);
        assert_eq!(stops(7, 7, 5), [7]);
        assert!(stops(1, Chips::MAX.count(), 1).len() < 600);
    }
}
