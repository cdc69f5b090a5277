//! gogobee's adventure game as the casino shows it: the board, sheets, dispatches, the siege, the
//! realm, run logs and orders.
//!
//! gogobee leaves zero values out, so every field that it sends has a default.

mod board;
mod dispatch;
mod equipment;
mod json;
mod map;
mod mischief;
mod names;
mod orders;
mod push;
mod realm;
mod run;
mod sheet;
mod siege;

pub use board::{Adventurer, Board, Edition, Token, Who};
pub use dispatch::{Dispatch, Report};
pub use equipment::{Comparison, Difference, ItemId, Slot};
pub use map::{Door, Map, Room};
pub use mischief::{Catalog, Order, OrderRequest, OrderStatus, Tier};
pub use names::Names;
pub use orders::{Deed, EquipAction, EquipRequest, Ruling, SheetOrder, Task};
pub use push::{Details, Roster, Unreadable, read};
pub use realm::{First, Occupant, Realm, Standing, Zone};
pub use run::{Beat, RunId, RunLine, RunLog};
pub use sheet::{Belongings, Gear, House, Item, Pet, Sheet};
pub use siege::{BossId, Defender, PastSiege, Siege};
