//! What comes back from UNO's bots: at each tier, and under each mix of house rules.

use pete_shared::{
    chips::BasisPoints,
    games::{
        Game,
        uno::{
            HouseRules, Rules,
            odds::{self, Strategy, Trial},
        },
    },
    sample::Sample,
    seed::Seed,
    table::Tier,
};
use rayon::prelude::*;
use serde_json::json;

use super::Options;
use crate::cli::progress;

const USUAL_HANDS: u32 = 200_000;
const BATCH: u32 = 1000;
/// A trial may stop after any batch, so it must clear 100% by more than its 95% interval. This is
/// three standard errors.
const MARGINS_TO_CLEAR: f64 = 1.53;

pub fn tiers(options: &Options, rake: BasisPoints) -> Option<Vec<String>> {
    let tiers = Game::Uno.offer().tiers.iter();
    let with_swaps = tiers.clone().filter(|tier| Rules::of(tier) == Rules::NoMercy);
    let tables = tiers.map(|tier| (tier, false)).chain(with_swaps.map(|tier| (tier, true)));
    let cases: Vec<_> = tables.flat_map(|table| Strategy::ALL.map(|how| (table, how))).collect();
    let (hands, seed) =
        (options.rounds.unwrap_or(USUAL_HANDS), Seed::numbered(options.seed.into()));
    let progress = progress::bar("uno", cases.len() as u64);
    let line = |((tier, seven_zero), strategy): ((&'static Tier, bool), Strategy)| {
        let back = Trial { tier, strategy, seven_zero, rake, hands }.run(seed)?;
        let swaps = if seven_zero { " with 7-0" } else { "" };
        Some(format!("uno, {}{swaps}, {strategy:?}: {back:.1}", tier.key))
    };
    cases.into_par_iter().map(line).inspect(|_| progress.inc(1)).collect()
}

/// Each simple way of playing, at each tier, under each mix.
pub fn mixes(options: &Options, rake: BasisPoints) -> Option<Vec<String>> {
    let mut cases: Vec<(HouseRules, Trial)> = Vec::new();
    for house in odds::mixes() {
        for tier in Game::Uno.offer().tiers.iter().filter(|tier| Rules::of(tier) == house.game()) {
            let trial = |strategy| Trial { tier, strategy, seven_zero: false, rake, hands: BATCH };
            cases.extend(Strategy::simple(house).into_iter().map(|how| (house, trial(how))));
        }
    }
    let progress = progress::bar("uno's house rules", cases.len() as u64);
    let measured = cases.par_iter().map(|&(house, trial)| measure(house, trial, options));
    let measured: Vec<(Sample, u32)> =
        measured.inspect(|_| progress.inc(1)).collect::<Option<_>>()?;
    let line = |((house, trial), (back, hands)): (&(HouseRules, Trial), &(Sample, u32))| {
        let Trial { tier, strategy, .. } = trial;
        format!("uno, {}, {}, {strategy:?}: {back:.1} in {hands} hands", tier.key, names(*house))
    };
    let clear = measured.iter().filter(|(back, _)| is_clear(*back)).count();
    let over = measured.iter().filter(|(back, _)| back.mean() - back.margin() > 1.0).count();
    let verdict = format!(
        "uno, {} mixes of house rules: of {} trials, {clear} return under 100%, {over} return \
         over it, and {} need more hands to tell",
        odds::mixes().len(),
        cases.len(),
        cases.len() - clear - over
    );
    Some(cases.iter().zip(&measured).map(line).chain([verdict]).collect())
}

fn is_clear(back: Sample) -> bool {
    back.mean() + MARGINS_TO_CLEAR * back.margin() < 1.0
}

/// Plays until the return is clearly under 100%, or the hands run out. Answers how many it took.
fn measure(house: HouseRules, trial: Trial, options: &Options) -> Option<(Sample, u32)> {
    let (mut back, mut hands) = (Sample::default(), 0);
    while hands < options.rounds.unwrap_or(USUAL_HANDS) && (hands == 0 || !is_clear(back)) {
        let seed = Seed::numbered((u64::from(options.seed) << 32) + u64::from(hands));
        back += trial.run_under(house, seed)?;
        hands = hands.saturating_add(BATCH);
    }
    Some((back, hands))
}

/// As `rules` has them.
fn names(house: HouseRules) -> String {
    let fields = json!(house);
    let on = fields.as_object().into_iter().flatten().filter(|(_, value)| **value == true);
    let names: Vec<&str> = on.map(|(name, _)| name.as_str()).collect();
    if names.is_empty() { "no house rules".to_owned() } else { names.join(" + ") }
}
