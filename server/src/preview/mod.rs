//! What a chat shows for a link: a few words, and a picture of them.

mod lettering;
mod picture;

use pete_shared::{games::Game, protocol::Felt};
pub use picture::Painter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Somebody's own words, usually.
    pub title: String,
    /// What the picture has instead, if the title is in a script that it cannot draw.
    pub kind: &'static str,
    /// Such as the stakes and the time. The picture has room for three.
    pub lines: Vec<String>,
    pub felt: Felt,
    /// What is played there, if it is one game.
    pub game: Option<Game>,
}

impl Preview {
    pub fn description(&self, casino: &str) -> String {
        if self.lines.is_empty() {
            format!("{} at {casino}", self.kind)
        } else {
            self.lines.join(" · ")
        }
    }
}
