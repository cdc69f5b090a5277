//! A tournament: its terms, what can be asked of it, and what each viewer is told.

mod entry;
mod orders;
mod terms;
mod view;

pub use entry::{Hold, Notice, NoticeKind, OwnEntry, TableTournament};
pub use orders::{TournamentHostRequest, TournamentOrder, TournamentPlan};
pub use terms::{BadShare, BlindLevel, Share, TournamentTerms};
pub use view::{
    DealLine, DealOffer, EntryLine, LevelClock, TournamentStatus, TournamentSummary,
    TournamentTable, TournamentView, Tournaments,
};
