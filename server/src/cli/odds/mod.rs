//! `pete odds`

mod uno;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;
use pete_shared::{
    chips::{BasisPoints, Chips},
    fair::{ClientSeed, Dice},
    games::blackjack,
    round::{
        RoundGame,
        crash::Multiplier,
        hangman::{Phrase, odds::Reader},
        roulette::{Bet, Kind, Pocket, Roulette, Start},
        skill::{self, Difficulty},
        slots, solitaire,
        trivia::ladder::{self, RUNGS},
    },
    sample::Sample,
    seed::Seed,
};
use rayon::prelude::*;

use super::progress;
use crate::quiz::Puzzle;

/// The bet that hangman and trivia are worked out at.
const BET: Chips = Chips::new(100);
/// Work is cut into this many parts whatever the machine, so that a seed gives one answer.
const PARTS: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Subject {
    Slots,
    Roulette,
    Crash,
    Blackjack,
    /// Each tier, and then each mix of house rules
    Uno,
    /// Only the mixes
    UnoRules,
    Hangman,
    Trivia,
    Solitaire,
}

#[derive(clap::Args)]
pub struct Options {
    /// The games to measure [default: all]
    games: Vec<Subject>,
    /// Hands or flights to simulate [default: 50 million; UNO 200,000; solitaire 100,000]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1000..))]
    rounds: Option<u32>,
    /// The simulations' seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options, rake: BasisPoints) -> anyhow::Result<ExitCode> {
    let mut all = <Subject as clap::ValueEnum>::value_variants().to_vec();
    all.retain(|subject| *subject != Subject::UnoRules);
    for subject in if options.games.is_empty() { &all } else { &options.games } {
        let lines = match subject {
            Subject::Slots => Some(slots()),
            Subject::Roulette => roulette(),
            Subject::Crash => crash(options),
            Subject::Blackjack => blackjack(options, rake),
            Subject::Uno => uno::tiers(options, rake)
                .zip(uno::mixes(options, rake))
                .map(|(tiers, mixes)| [tiers, mixes].concat()),
            Subject::UnoRules => uno::mixes(options, rake),
            Subject::Solitaire => solitaire(options, rake),
            Subject::Hangman => hangman(rake),
            Subject::Trivia => Some(trivia(rake)),
        };
        writeln!(
            io::stdout(),
            "{}",
            lines.context("an engine refused a simulated move")?.join("\n")
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn slots() -> Vec<String> {
    let (paid, bet) = slots::exact_return();
    vec![format!(
        "slots: {:.4}% at every bet, exactly {paid}/{bet}",
        paid as f64 / bet as f64 * 100.0
    )]
}

fn roulette() -> Option<Vec<String>> {
    let of_kind = |kind: Kind| {
        let over_the_wheel = |numbers: Vec<Pocket>| -> Option<Chips> {
            let start =
                Start { bets: vec![Bet { kind, numbers: Some(numbers), amount: Chips::new(1) }] };
            let spin = |winning: Pocket| {
                Some(Roulette::landing_on(&start, winning, &[]).ok()?.view().payout)
            };
            Pocket::all().map(spin).sum()
        };
        let mut returns: Vec<Chips> =
            kind.spots().into_iter().map(over_the_wheel).collect::<Option<_>>()?;
        returns.dedup();
        let returns: Vec<String> = returns.iter().map(|paid| format!("{paid}/37")).collect();
        Some(format!("roulette, {}: exactly {}", kind.name(), returns.join(" or ")))
    };
    Kind::ALL.into_iter().map(of_kind).collect()
}

fn crash(options: &Options) -> Option<Vec<String>> {
    const TARGETS: [Multiplier; 4] =
        [Multiplier(101), Multiplier(200), Multiplier(1000), Multiplier::MAX];
    let samples = simulate("crash", options, 50_000_000, |flights, seed| {
        let (mut dice, mut samples) =
            (Dice::new(seed, &ClientSeed::default()), [Sample::default(); 4]);
        for _ in 0..flights {
            let bust = Multiplier::bust_point(&mut dice);
            for (sample, target) in samples.iter_mut().zip(TARGETS) {
                sample.add(if target <= bust { f64::from(target.0) / 100.0 } else { 0.0 });
            }
        }
        Some(samples)
    })?;
    Some(
        TARGETS
            .iter()
            .zip(samples)
            .map(|(target, back)| format!("crash, out at {target}: {back:.3}"))
            .collect(),
    )
}

fn blackjack(options: &Options, rake: BasisPoints) -> Option<Vec<String>> {
    let play = |hands: u64, seed: Seed| blackjack::odds::basic_strategy(hands, rake, seed);
    let [unraked, raked] = simulate("blackjack", options, 50_000_000, play)?;
    Some(vec![
        format!("blackjack, basic strategy, no rake: {unraked:.3}"),
        format!("blackjack, basic strategy, rake_bps {}: {raked:.3}", rake.points()),
    ])
}

fn solitaire(options: &Options, rake: BasisPoints) -> Option<Vec<String>> {
    let line = |tier: Difficulty| {
        let play =
            |games: u64, seed: Seed| solitaire::odds::reference_player(tier, games, rake, seed);
        let [back, home] = simulate("solitaire", options, 100_000, play)?;
        Some(format!(
            "solitaire, {}: reference player {back:.1}, with {:.1} cards home",
            tier.key(),
            home.mean()
        ))
    };
    Difficulty::ALL.into_iter().map(line).collect()
}

fn hangman(rake: BasisPoints) -> Option<Vec<String>> {
    let line = |tier: Difficulty| {
        let start = skill::Start { bet: BET, tier };
        let [reference, perfect] = [Reader::REFERENCE, Reader::PERFECT]
            .map(|reader| reader.returns(start, rake, &Phrase::built_in().all));
        Some(format!(
            "hangman, {}: reference player {:.1}%, perfect player {:.0}%",
            tier.key(),
            reference? * 100.0,
            perfect? * 100.0
        ))
    };
    Difficulty::ALL.into_iter().map(line).collect()
}

fn trivia(rake: BasisPoints) -> Vec<String> {
    let line = |tier: Difficulty| {
        let (start, right) = (skill::Start { bet: BET, tier }, ladder::reference_percent(tier));
        let mut by_rung = ladder::returns(start, rake, right);
        by_rung.sort_by(f64::total_cmp);
        format!(
            "trivia, {}: reference player ({right}% right) {:.1}% to {:.1}% by rung, perfect player {:.0}%",
            tier.key(),
            by_rung[0] * 100.0,
            by_rung[RUNGS - 1] * 100.0,
            ladder::returns(start, rake, 100)[RUNGS - 1] * 100.0
        )
    };
    Difficulty::ALL.map(line).into()
}

/// Runs the parts on every core, and adds up their samples.
fn simulate<const N: usize>(
    game: &'static str,
    options: &Options,
    usual_rounds: u32,
    play: impl Fn(u64, Seed) -> Option<[Sample; N]> + Sync,
) -> Option<[Sample; N]> {
    let each = u64::from(options.rounds.unwrap_or(usual_rounds)).div_ceil(PARTS);
    let progress = progress::bar(game, PARTS);
    let part = |part: u64| play(each, Seed::numbered(u64::from(options.seed) * PARTS + part));
    let parts: Option<Vec<[Sample; N]>> =
        (0..PARTS).into_par_iter().map(part).inspect(|_| progress.inc(1)).collect();
    let mut totals = [Sample::default(); N];
    for part in parts? {
        totals.iter_mut().zip(part).for_each(|(total, sample)| *total += sample);
    }
    Some(totals)
}
