//! Prints UNO's return at each tier: `uno_odds [HANDS [SEED]]`.

use std::{env, error::Error};

use pete_shared::{
    chips::BasisPoints,
    games::{
        Game,
        uno::{
            Rules,
            odds::{Strategy, Trial},
        },
    },
    seed::Seed,
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = env::args().skip(1).map(|typed| typed.replace([',', '_'], "").parse::<u32>());
    let hands = numbers.next().unwrap_or(Ok(200_000))?;
    let seed = Seed::numbered(numbers.next().unwrap_or(Ok(0))?.into());
    let rake = BasisPoints::new(500).unwrap_or_default();
    println!(
        "| Tier | Sound | First legal card | Practised | Colluding pair |\n|---|---|---|---|---|"
    );
    let tiers = Game::Uno.offer().tiers.iter();
    let with_swaps = tiers.clone().filter(|tier| Rules::of(tier) == Rules::NoMercy);
    for (tier, seven_zero) in tiers.map(|tier| (tier, false)).chain(with_swaps.map(|t| (t, true))) {
        print!("| `{}`{} |", tier.key, if seven_zero { " with 7-0" } else { "" });
        for strategy in Strategy::ALL {
            let trial = Trial { tier, strategy, seven_zero, rake, hands };
            let back = trial.run(seed).ok_or("a trial needs two hands or more, all legal")?;
            print!(" {:.1}% ± {:.1} |", back.mean * 100.0, back.margin * 100.0);
        }
        println!();
    }
    Ok(())
}
