//! Times each decision of the regulars' own play, from the table to the move and with nothing kept
//! from the decision before, as at a table. It fails if the 99th percentile of the searches reaches
//! 300 ms, or that of the other decisions a millisecond, or if a river is left 1% of the pot from
//! its equilibrium.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use pete_bots::{Policy, Regular, Sight, Source, arena, search::Thinker};
use pete_shared::{seed::Seed, table::TableGame};

const SEARCH_TARGET: Duration = Duration::from_millis(300);
const POLICY_TARGET: Duration = Duration::from_millis(1);
const RIVER_TARGET: f32 = 0.01;
const HANDS: u64 = 400;

fn report(what: &str, mut times: Vec<Duration>, target: Duration) -> Result<(), String> {
    times.sort_unstable();
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("  {} {what}: median {median:.1?}, p99 {p99:.1?}", times.len());
    if p99 < target { Ok(()) } else { Err(format!("the target is under {target:?}")) }
}

fn main() -> Result<(), Box<dyn Error>> {
    let policy = Policy::shipped()?;
    for seats in [2, 6, 9] {
        let (mut searches, mut others, mut rivers) = (Vec::new(), Vec::new(), Vec::new());
        for (hand, regular) in (0..HANDS).zip(Regular::ALL.into_iter().cycle()) {
            let mut table = arena::table(&vec![100; seats])?;
            table.deal(Seed::numbered(hand))?;
            let mut rng = Seed::numbered(HANDS + hand).rng();
            while let Some(seat) = table.awaited() {
                let start = Instant::now();
                let sight = Sight::of_the_actor(&table).ok_or("the actor has no cards")?;
                let me = sight.betting().actor().ok_or("nobody is to act")?;
                let mut thinker = Thinker::new(policy, regular, me, &sight);
                let decision = thinker.decide(&sight, &mut rng);
                if decision.source == Source::Search {
                    searches.push(start.elapsed());
                    rivers.extend(thinker.exploitability());
                } else {
                    others.push(start.elapsed());
                }
                table.apply(seat, &decision.play)?;
            }
        }
        println!("{seats} seats");
        report("searches", searches, SEARCH_TARGET)?;
        report("other decisions", others, POLICY_TARGET)?;
        let worst = rivers.iter().copied().fold(0.0, f32::max);
        println!("  {} rivers: the worst is {:.2}% of the pot", rivers.len(), worst * 100.0);
        if worst >= RIVER_TARGET {
            return Err("the target is under 1%".into());
        }
    }
    Ok(())
}
