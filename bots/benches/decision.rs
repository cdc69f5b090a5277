//! Times each decision of the regulars' own play, from the table to the move, and fails if the
//! 99th percentile reaches a millisecond.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use pete_bots::{Policy, Regular, Sight, arena};
use pete_shared::{seed::Seed, table::TableGame};

const TARGET: Duration = Duration::from_millis(1);
const HANDS: u64 = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let policy = Policy::shipped()?;
    for seats in [2, 6, 9] {
        let mut times: Vec<Duration> = Vec::new();
        for (hand, regular) in (0..HANDS).zip(Regular::ALL.into_iter().cycle()) {
            let mut table = arena::table(&vec![100; seats])?;
            table.deal(Seed::numbered(hand))?;
            let mut rng = Seed::numbered(HANDS + hand).rng();
            while let Some(seat) = table.awaited() {
                let start = Instant::now();
                let sight = Sight::of_the_actor(&table).ok_or("the actor has no cards")?;
                let decision = regular.decide(policy, &sight, &mut rng);
                times.push(start.elapsed());
                table.apply(seat, &decision.play)?;
            }
        }
        times.sort_unstable();
        let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        println!("{seats} seats, {} decisions: median {median:.1?}, p99 {p99:.1?}", times.len());
        if p99 >= TARGET {
            return Err(format!("the target is under {TARGET:?}").into());
        }
    }
    Ok(())
}
