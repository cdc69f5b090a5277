//! UNO, by the classic rules and by No Mercy's.

mod bot;
mod calls;
mod card;
mod drawing;
mod event;
mod hand;
mod hosted;
mod legal;
pub mod narration;
pub mod odds;
mod piles;
mod play;
mod playback;
mod proof;
mod record;
mod refusal;
mod rules;
mod table;
pub(super) mod v1;
mod view;
mod viewing;

pub use card::{Card, Color, Face};
pub use event::{Cause, Entrant, Event, PublicEvent};
pub use hand::MOST_MOVES;
pub use legal::Move;
pub use piles::Piles;
pub use proof::{Deal, Record, sightings};
pub use refusal::Refusal;
pub use rules::{MERCY_LIMIT, Options, Rules};
pub use table::Uno;
pub use view::{Direction, MoveKind, Outcome, Phase, SeatView, View};
