//! What the owner calls the casino, and its accent colour.

use csscolorparser::Color;
use pete_shared::text::CASINO_NAME;

use super::{SettingError, Sources};

/// The accent is text on the dark walls, and the ground for dark text on a button.
const LEAST_LUMINANCE: f32 = 0.4;
const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);

#[derive(Clone, Debug)]
pub struct Brand {
    pub name: String,
    /// `None` leaves each theme its own gold.
    pub accent: Option<Color>,
}

impl Brand {
    pub const USUAL_NAME: &str = "Pete’s Casino";

    pub(super) fn read(from: &Sources) -> Result<Self, SettingError> {
        let name = |text: &str| CASINO_NAME.clean(text).map_err(|why| why.to_string());
        Ok(Self {
            name: from.or("casino_name", Self::USUAL_NAME, name)?,
            accent: from.get("accent_colour", accent)?,
        })
    }
}

/// Any CSS colour, made solid, and as much lighter as it must be to be read.
fn accent(text: &str) -> Result<Color, String> {
    let why = |_| "write a colour such as #4fc3f7, rgb(79, 195, 247) or skyblue".to_owned();
    let asked = Color { a: 1.0, ..csscolorparser::parse(text).map_err(why)?.clamp() };
    let mut tints = (0..20_u8).map(|step| asked.interpolate_rgb(&WHITE, f32::from(step) / 20.0));
    Ok(tints.find(|tint| luminance(tint) >= LEAST_LUMINANCE).unwrap_or(WHITE))
}

fn luminance(colour: &Color) -> f32 {
    let [red, green, blue, _] = colour.to_linear_rgba();
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_as_people_write_it_and_lightened_only_if_it_is_too_dark() {
        let hex = |text: &str| accent(text).map(|colour| colour.to_css_hex().to_string());
        for light in ["#87CEEB", "87ceeb", " SkyBlue ", "rgb(135, 206, 235)", "#87ceeb10"] {
            assert_eq!(hex(light).as_deref(), Ok("#87ceeb"), "{light}");
        }
        assert_eq!(hex("navy").as_deref(), Ok("#b3b3d9"));
        assert!(hex("red; } body { display: none").is_err());
    }
}
