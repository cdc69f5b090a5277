//! Nights and clubs. Their pages have chunks of their own, and so has what other pages draw of them.

mod at_table;
mod club;
mod figures;
mod form;
mod guests;
mod hosting;
mod ledger;
mod lists;
mod more;
mod night;
mod overview;
mod plan;
mod prompts;
mod results;
mod seat;
mod split;
mod yours;

pub use club::ClubRoom;
pub use overview::NightRoom;
pub use split::{own_figures, table_parts};
pub use yours::YourNights;
