//! `pete arena`

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, ensure};
use clap::value_parser;
use pete_bots::{
    Policy, Regular,
    arena::{Contender, Match, Outcome, Tactic},
};
use pete_shared::games::holdem::{Family, Limit, Rules, Variant};

use super::progress;

#[derive(clap::Args)]
pub struct Options {
    /// The regulars to measure [default: all six in no-limit hold'em, and otherwise one]
    #[arg(long, value_delimiter = ',', value_parser = regular)]
    hero: Vec<Regular>,
    /// Who has the other seats: call, shove, min-raise, pot, shove-strong, tight, overbet,
    /// equity, best-response, best-response-early, released or a regular [default: the first eight]
    #[arg(long, value_delimiter = ',', value_parser = contender)]
    rival: Vec<Contender>,
    /// holdem, omaha or omaha5
    #[arg(long, default_value = "holdem", value_parser = named::<Family>)]
    game: Family,
    /// no or pot [default: no in hold'em, and pot in Omaha]
    #[arg(long, value_parser = named::<Limit>)]
    limit: Option<Limit>,
    /// In Omaha: eight or better
    #[arg(long)]
    hi_lo: bool,
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(2..=9))]
    seats: u8,
    /// Everyone's stack at the start of every hand, in big blinds
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(2..=1000))]
    stack: u16,
    /// Hands in each match. Each deck is played once from every seat
    #[arg(long, default_value_t = 60_000, value_parser = value_parser!(u32).range(100..))]
    hands: u32,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// A file from `pete train` [default: the policy in this program]
    #[arg(long)]
    policy: Option<PathBuf>,
}

fn named<T: serde::de::DeserializeOwned>(name: &str) -> Result<T, String> {
    serde_json::from_value(name.trim().to_lowercase().into()).map_err(|why| why.to_string())
}

fn regular(name: &str) -> Result<Regular, String> {
    let names = Regular::ALL.map(|regular| regular.name);
    Regular::named(name.trim()).ok_or_else(|| format!("choose from {}", names.join(", ")))
}

fn contender(name: &str) -> Result<Contender, String> {
    let names: Vec<&str> = Contender::all().map(Contender::name).collect();
    let found = Contender::all().find(|rival| rival.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| format!("choose from {}", names.join(", ")))
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let &Options { seats, stack, seed, game, hi_lo, .. } = options;
    let usual = if game == Family::Holdem { Limit::No } else { Limit::Pot };
    let variant = Variant { game, limit: options.limit.unwrap_or(usual), hi_lo };
    Rules::from(variant).check().map_err(|why| anyhow::anyhow!(why.0))?;
    let heads_up_only = options.rival.iter().any(|rival| rival.is_best_response());
    ensure!(seats == 2 || !heads_up_only, "best-response plays heads-up only: use --seats 2");
    let is_plain = variant == Variant::HOLDEM;
    ensure!(is_plain || !heads_up_only, "best-response plays no-limit hold'em only");
    let given = options.policy.as_deref().map(read_policy).transpose()?;
    let policy = match &given {
        Some(policy) => policy,
        None => Policy::shipped().context("cannot use the built-in policy")?,
    };
    let tactics = Tactic::ALL.map(Contender::Tactic);
    // The regulars differ only where they have a policy.
    let all = if is_plain { &Regular::ALL[..] } else { &Regular::ALL[..1] };
    let heroes = if options.hero.is_empty() { all } else { &options.hero };
    let rivals = if options.rival.is_empty() { &tactics[..] } else { &options.rival };
    let decks = options.hands.div_ceil(seats.into());
    let hands = u64::from(decks) * u64::from(seats);
    let game = if is_plain { String::new() } else { format!(", {}", variant.name()) };
    writeln!(
        io::stdout(),
        "{seats} seats, {stack} big blinds, {hands} hands a match, no rake{game}"
    )?;
    writeln!(io::stdout(), "{HEADINGS}")?;
    for &rival in rivals {
        for &hero in heroes {
            let bar = progress::bar(format!("{} v {}", hero.name, rival.name()), decks.into());
            let bout =
                Match { policy, hero, rival, variant, seats, big_blinds: stack, decks, seed };
            let outcome = bout.play(|done| bar.inc(done))?;
            drop(bar);
            writeln!(io::stdout(), "{:9} {:13} {}", hero.name, rival.name(), figures(outcome))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

const HEADINGS: &str =
    "hero      rival           bb/100     95%  policy  plays   bets    big  folds";

fn figures(Outcome { won, habits, .. }: Outcome) -> String {
    let style = [habits.plays, habits.bets, habits.bets_big, habits.folds];
    let style = style.map(|rate| format!("{:6.0}%", rate.percent())).concat();
    let (mean, margin) = (won.mean() * 100.0, won.margin() * 100.0);
    format!("{mean:+8.1} ± {margin:5.1} {:6.1}%{style}", habits.from_policy.percent())
}

fn read_policy(path: &Path) -> anyhow::Result<Policy> {
    let refusal = || format!("cannot use the policy {}", path.display());
    let length = fs::metadata(path).with_context(refusal)?.len();
    ensure!(length <= Policy::MOST_BYTES as u64, "{}: no policy is that large", refusal());
    Policy::read(&fs::read(path).with_context(refusal)?).with_context(refusal)
}
