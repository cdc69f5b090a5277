//! What a chat shows for a link: a few words, and a picture of them.

mod lettering;
mod picture;

pub use picture::Painter;

/// Red, green and blue.
pub type Colour = [u8; 3];

pub const GREEN_FELT: Colour = [0x14, 0x5a, 0x3c];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Preview {
    /// Somebody's own words, usually.
    pub title: String,
    /// What the picture has instead, if the title is in a script that it cannot draw.
    pub kind: &'static str,
    /// Such as the stakes and the time. The picture has room for three.
    pub lines: Vec<String>,
    pub felt: Colour,
}

impl Preview {
    pub fn description(&self) -> String {
        if self.lines.is_empty() {
            format!("{} at Pete’s Casino", self.kind)
        } else {
            self.lines.join(" · ")
        }
    }
}
