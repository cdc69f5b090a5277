//! Any rules that can go together. The server's simulator uses this file too.

use pete_shared::{
    chips::Chips,
    games::holdem::{Boards, Family, Limit, Rules, Variant},
    seed::GameRng,
};
use rand::{Rng, seq::IndexedRandom};

fn variant(rng: &mut GameRng) -> Variant {
    let game =
        *[Family::Holdem, Family::Holdem, Family::Omaha, Family::Omaha5].choose(rng).unwrap();
    let limit = if rng.random() { Limit::Pot } else { Limit::No };
    Variant { game, limit, hi_lo: game != Family::Holdem && rng.random() }
}

fn amount(rng: &mut GameRng, chance: f64, big_blind: Chips) -> Chips {
    let count = rng.random_range(1..=5 * big_blind.count());
    if rng.random_bool(chance) { Chips::new(count) } else { Chips::ZERO }
}

pub fn rules(rng: &mut GameRng, big_blind: Chips, seats: usize) -> Rules {
    loop {
        let bomb = amount(rng, 0.4, big_blind);
        let [every, own_game, two_boards] =
            [0.8, 0.5, 0.5].map(|odds| !bomb.is_zero() && rng.random_bool(odds));
        let games = *[0, 0, 0, 2, 3].choose(rng).unwrap();
        let rotation: Vec<Variant> = (0..games).map(|_| variant(rng)).collect();
        let first = rotation.first().copied().unwrap_or_else(|| variant(rng));
        let rules = Rules {
            rotation,
            ante: amount(rng, 0.3, big_blind),
            big_blind_ante: amount(rng, 0.3, big_blind),
            straddle: rng.random(),
            bomb,
            bomb_every: if every { rng.random_range(1..5) } else { 0 },
            bomb_game: own_game.then(|| variant(rng)),
            bomb_boards: if two_boards { Boards::Two } else { Boards::One },
            double_board: rng.random_bool(0.2),
            run_twice: rng.random(),
            seven_deuce: amount(rng, 0.5, big_blind),
            rabbit: rng.random(),
            ..first.into()
        };
        if rules.check().and(rules.check_seats(seats)).is_ok() {
            return rules;
        }
    }
}
