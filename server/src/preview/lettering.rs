//! Fits text into a width, and finds the pixels that it covers.

use ab_glyph::{Font, FontRef, Glyph, GlyphId, InvalidFont, ScaleFont, point};
use pete_shared::text::is_blank;
use unicode_normalization::UnicodeNormalization;

pub(super) struct Lettering(FontRef<'static>);

impl Lettering {
    pub fn new() -> Result<Self, InvalidFont> {
        FontRef::try_from_slice(dejavu::serif::bold()).map(Self)
    }

    /// Without the symbols that the font lacks. `None` if it lacks a letter, or nothing is left.
    pub fn drawable(&self, text: &str) -> Option<String> {
        let has = |c: &char| self.0.glyph_id(*c) != GlyphId(0);
        if text.nfc().any(|c| c.is_alphanumeric() && !has(&c)) {
            return None;
        }
        let kept: String =
            text.nfc().filter(|c| c.is_whitespace() || (has(c) && !is_blank(*c))).collect();
        Some(kept.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
    }

    /// The glyphs of a line that starts at the origin, and its width.
    fn set(&self, text: &str, size: f32) -> (Vec<Glyph>, f32) {
        let font = self.0.as_scaled(size);
        let (mut glyphs, mut x): (Vec<Glyph>, f32) = (Vec::new(), 0.0);
        for id in text.chars().map(|c| font.glyph_id(c)) {
            x += glyphs.last().map_or(0.0, |before| font.kern(before.id, id));
            glyphs.push(id.with_scale_and_position(size, point(x, 0.0)));
            x += font.h_advance(id);
        }
        (glyphs, x)
    }

    /// The largest size, up to `most`, at which the text is no wider than `room`.
    pub fn size_to_fit(&self, text: &str, most: f32, room: f32) -> f32 {
        most * (room / self.set(text, most).1).min(1.0)
    }

    /// Two lines, parted at the space that leaves them most even.
    pub fn halves<'a>(&self, text: &'a str) -> Option<[&'a str; 2]> {
        let partings = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at + 1..]]);
        let wider =
            |lines: &[&str; 2]| self.set(lines[0], 100.0).1.max(self.set(lines[1], 100.0).1);
        partings.min_by(|one, other| wider(one).total_cmp(&wider(other)))
    }

    /// Centres a line on `middle`, and gives `ink` each pixel with how much of it is covered.
    pub fn draw(
        &self,
        text: &str,
        size: f32,
        (middle, baseline): (f32, f32),
        mut ink: impl FnMut(f32, f32, f32),
    ) {
        let (glyphs, width) = self.set(text, size);
        for mut glyph in glyphs {
            glyph.position = point(glyph.position.x + middle - width / 2.0, baseline);
            if let Some(outline) = self.0.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| ink(corner.x + x as f32, corner.y + y as f32, cover));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_that_the_font_lacks_are_left_out_and_letters_never_are() {
        let lettering = Lettering::new().unwrap();
        assert_eq!(lettering.drawable("🎲 Zoe\u{308}’s 🎲 покер ♠").unwrap(), "Zoë’s покер ♠");
        assert_eq!(["金曜 poker", "🎲"].map(|name| lettering.drawable(name)), [None, None]);
    }

    #[test]
    fn a_long_line_is_parted_evenly_and_shrunk_to_its_room() {
        let lettering = Lettering::new().unwrap();
        assert_eq!(lettering.halves("a b mmm nnn o p"), Some(["a b mmm", "nnn o p"]));
        assert_eq!(lettering.size_to_fit("Bo", 90.0, 900.0), 90.0);
        let long = "W".repeat(40);
        let width = lettering.set(&long, lettering.size_to_fit(&long, 90.0, 900.0)).1;
        assert!((width - 900.0).abs() < 1.0, "{width}");
    }
}
