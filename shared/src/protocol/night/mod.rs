//! A night: a home game with chips and a ledger of its own.

mod orders;
mod results;
mod terms;
mod view;

pub use orders::{NightChanges, NightHostRequest, NightOrder, NightPlan, NightSeatRequest};
pub use results::{BiggestPot, NightLine, Payment, THE_HOUSE};
pub use terms::NightTerms;
pub use view::{
    ChipRequest, Guest, NightStatus, NightSummary, NightTable, NightView, Nights, Queued,
    TableNight, YourNight,
};
