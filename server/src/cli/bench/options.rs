//! The flags of `pete bench`, each with its bounds.

use clap::value_parser;

use super::crowd::Load;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u16).range(1..=25_000))]
    pub(super) tables: u16,
    /// How long to measure for
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u16).range(1..=600))]
    pub(super) seconds: u16,
    /// The mean wait before each move
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u16).range(0..=10_000))]
    pub(super) think_ms: u16,
    /// Seconds of play before measuring
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(0..=60))]
    pub(super) warm_up: u8,
    /// Chairs at each table. With more than four, the tables are in the lobby's list
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(4..=9))]
    pub(super) seats: u8,
    /// First fold hands until the database holds this many plays
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=10_000_000))]
    pub(super) past_plays: u32,
    /// Each player is told of every sealed deck and gives a seed for it, as a browser does
    #[arg(long)]
    pub(super) seeds: bool,
    /// Other work, over REST, while the tables play
    #[arg(long, value_delimiter = ',')]
    pub(super) beside: Vec<Load>,
    /// How many callers do each kind of other work
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u16).range(1..=2000))]
    pub(super) callers: u16,
    /// Start with this many steps to prune, and report how many are left at the end
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=10_000_000))]
    pub(super) old_steps: u32,
    /// Meanwhile let this many turns run out, and report the latest clock
    #[arg(long, default_value_t = 0)]
    pub(super) clocks: u8,
    /// Then compare table moves with spins, both over REST
    #[arg(long)]
    pub(super) rest: bool,
    /// Use PostgreSQL: make new databases on the server at this address, and drop them afterwards
    #[arg(long, value_name = "URL")]
    pub(super) scratch_database: Option<String>,
    /// How many processes serve the sockets
    #[arg(long, default_value_t = 1, requires = "scratch_database", value_parser = value_parser!(u8).range(1..=4))]
    pub(super) nodes: u8,
    /// Then play a tournament of this many people to its end, at tables of `--seats`
    #[arg(long, value_parser = value_parser!(u16).range(2..=1000))]
    pub(super) entrants: Option<u16>,
    /// The length that the tournament's levels aim at
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=60))]
    pub(super) minutes: u8,
}
