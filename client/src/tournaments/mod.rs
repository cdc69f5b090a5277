//! Tournaments. Their page has a chunk of its own, which their tables share.

mod at_table;
mod call;
mod clock;
mod deal;
mod form;
mod hosting;
mod lists;
mod overview;
mod plan;
mod results;
mod split;
mod standings;
mod television;
mod tournament;
mod way_in;

pub use call::EntryCall;
pub use lists::{TournamentList, club_panel};
pub use overview::room;
pub use split::table_parts;
pub use television::television;
