//! Hands of hold'em that are played on the engine alone, with chosen cards.

#[allow(dead_code, reason = "the engine's own tests use the rest")]
#[path = "../../../../shared/tests/engines/holdem/felt.rs"]
mod felt;

pub use felt::Felt;
use pete_shared::{
    games::holdem::Retelling,
    ids::Seat,
    table::{HostedGame, Viewer},
};

impl Felt {
    /// The finished hand, as a seat or a spectator saw it.
    pub fn told(&self, viewer: Option<u8>, shown: &[Seat]) -> Retelling {
        self.game.record().unwrap().retell(Viewer::from(viewer.map(Seat)), shown).unwrap()
    }
}
