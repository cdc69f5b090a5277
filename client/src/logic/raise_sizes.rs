//! The quick sizes for a bet or a raise at poker.

use pete_shared::{
    chips::Chips,
    games::holdem::{Street, View},
};

/// Each one's label, and what it raises to. Before the flop they are multiples of the last bet.
pub fn presets(view: &View) -> [(&'static str, Chips); 4] {
    let pot = ("Pot", view.raise_to(1, 1));
    if view.street != Street::Preflop {
        return [
            ("⅓", view.raise_to(1, 3)),
            ("½", view.raise_to(1, 2)),
            ("⅔", view.raise_to(2, 3)),
            pot,
        ];
    }
    let price = view.own_seat().map_or(Chips::ZERO, |seat| seat.bet) + view.owed;
    let times = |halves: u64| {
        Chips::new(price.count().saturating_mul(halves) / 2).max(view.min_raise).min(view.max_raise)
    };
    [("2.5×", times(5)), ("3×", times(6)), ("4×", times(8)), pot]
}

/// The next whole number of big blinds above or below `from`, within what may be raised.
pub fn nudged(view: &View, from: Chips, up: bool) -> Chips {
    let (from, step) = (from.count(), view.big_blind.count().max(1));
    let blinds = if up { from / step + 1 } else { from.saturating_sub(1) / step };
    Chips::new(blinds.saturating_mul(step)).max(view.min_raise).min(view.max_raise)
}

#[cfg(test)]
mod tests {
    use pete_shared::{
        chips::BasisPoints,
        games::{Game, GameView},
        protocol::SitRequest,
        seed::Seed,
        table::Viewer,
    };

    use super::*;

    /// The turn of someone with 1,000 chips at 5/10.
    fn facing(street: Street, pot: u64, owed: u64) -> View {
        let low =
            SitRequest { tier: Some("low".into()), ..SitRequest::new(Game::Holdem, Chips::MAX) };
        let (table, _) = low.open(BasisPoints::ZERO, Seed::new([0; 32])).unwrap();
        let GameView::Holdem(view) = table.view(Viewer::Spectator) else { unreachable!() };
        let [pot, owed, big_blind, min_raise, max_raise] =
            [pot, owed, 10, (2 * owed).max(10), 1000].map(Chips::new);
        View { street, pot, owed, big_blind, min_raise, max_raise, ..view }
    }

    #[test]
    fn sizes_follow_the_last_bet_before_the_flop_and_the_pot_after_it() {
        let sizes = |view: View| presets(&view).map(|(_, to)| to.count());
        assert_eq!(sizes(facing(Street::Preflop, 15, 10)), [25, 30, 40, 35]);
        assert_eq!(sizes(facing(Street::Preflop, 315, 300)), [750, 900, 1000, 915]);
        assert_eq!(sizes(facing(Street::Flop, 90, 0)), [30, 45, 60, 90]);
        assert_eq!(sizes(facing(Street::River, 24, 0)), [10, 12, 16, 24]);
    }

    #[test]
    fn plus_and_minus_land_on_big_blinds_and_stop_at_the_limits() {
        let view = facing(Street::Preflop, 15, 10);
        let both = |from| [false, true].map(|up| nudged(&view, Chips::new(from), up).count());
        assert_eq!(
            [both(35), both(40), both(20), both(1000)],
            [[30, 40], [30, 50], [20, 30], [990, 1000]]
        );
    }
}
