//! UNO, by the classic rules and by No Mercy's.

mod bot;
mod calls;
mod card;
mod drawing;
mod event;
mod hand;
mod legal;
pub mod odds;
mod piles;
mod play;
mod playback;
mod proof;
mod record;
mod refusal;
mod rules;
mod table;
mod view;
mod viewing;

pub use card::{Card, Color, Face};
pub use event::{Cause, Entrant, Event, PublicEvent};
pub use hand::MOST_MOVES;
pub use legal::Move;
pub use piles::Piles;
pub use proof::{Record, sightings};
pub use refusal::Refusal;
pub use rules::{MERCY_LIMIT, Rules};
pub use table::Uno;
pub use view::{Direction, MoveKind, Outcome, Phase, SeatView, View};
