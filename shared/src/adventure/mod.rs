//! gogobee's adventure game as the casino shows it: the board, sheets, dispatches and mischief.
//!
//! gogobee leaves zero values out, so every field that it sends has a default.

mod board;
mod dispatch;
mod json;
mod mischief;
mod names;
mod push;
mod sheet;

pub use board::{Adventurer, Board, Edition, Token, Who};
pub use dispatch::{Dispatch, Report};
pub use mischief::{Catalog, Order, OrderRequest, OrderStatus, Tier};
pub use names::Names;
pub use push::{Details, Roster, Unreadable, read};
pub use sheet::{Belongings, Gear, House, Item, Pet, Sheet};
