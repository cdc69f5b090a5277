//! Draws a preview as words on a card table. Every colour is a blend of the felt with one other,
//! so the picture fits a palette, which keeps it small and quick to compress.

use pete_shared::protocol::{ApiError, ErrorCode, Felt};

use super::{Preview, lettering::Lettering};
use crate::plumbing::Workers;

/// Red, green and blue.
type Colour = [u8; 3];

const WIDTH: usize = 1200;
const HEIGHT: usize = 630;
/// The blends of each ink, from bare felt to solid.
const SHADES: u8 = 32;
/// The widest that a line may be.
const ROOM: f32 = 940.0;
const TITLE_SIZE: f32 = 116.0;
const HALF_TITLE_SIZE: f32 = 84.0;
const SIGN_SIZE: f32 = 38.0;
const LINE_SIZE: f32 = 46.0;

#[derive(Clone, Copy)]
enum Ink {
    Cream,
    Gold,
    Night,
}

/// In the order of [`Ink`].
const INKS: [Colour; 3] = [[0xfb, 0xf3, 0xe2], [0xf0, 0xc6, 0x68], [0x15, 0x0a, 0x0d]];

/// Anyone may ask for a picture, so they are drawn one at a time, away from the tables' threads.
pub struct Painter {
    workers: Workers,
    casino: String,
}

impl Painter {
    pub const SIZE: (usize, usize) = (WIDTH, HEIGHT);

    pub fn new(casino: String) -> Self {
        Self { workers: Workers::new(1), casino }
    }

    pub async fn png(&self, preview: Preview) -> Result<Vec<u8>, ApiError> {
        let failed = || ErrorCode::Unavailable.because("The picture could not be drawn.");
        let casino = self.casino.clone();
        self.workers.run(move || png(&preview, &casino)).await.ok_or_else(failed)
    }
}

fn png(preview: &Preview, casino: &str) -> Option<Vec<u8>> {
    let mut canvas = Canvas::table();
    canvas.write(&Lettering::new().ok()?, preview, casino);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(preview.felt));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&canvas.0).and_then(|()| writer.finish()).ok()?;
    Some(file)
}

fn palette(felt: Felt) -> Vec<u8> {
    let felt: Colour = match felt {
        Felt::Green => [0x14, 0x5a, 0x3c],
        Felt::Blue => [0x1d, 0x52, 0x92],
        Felt::Red => [0x82, 0x21, 0x2e],
        Felt::Purple => [0x56, 0x35, 0x85],
        Felt::Teal => [0x12, 0x67, 0x6c],
        Felt::Charcoal => [0x3c, 0x43, 0x4b],
    };
    let blend = move |ink: Colour, shade: u8| {
        let part = f32::from(shade) / f32::from(SHADES - 1);
        let mix = move |(from, to): (u8, u8)| f32::from(from) * (1.0 - part) + f32::from(to) * part;
        felt.into_iter().zip(ink).map(move |channel| mix(channel).round() as u8)
    };
    INKS.into_iter().flat_map(|ink| (0..SHADES).flat_map(move |shade| blend(ink, shade))).collect()
}

/// Each pixel's place in the palette.
struct Canvas(Vec<u8>);

fn shade(ink: Ink, cover: f32) -> u8 {
    ink as u8 * SHADES + (cover.clamp(0.0, 1.0) * f32::from(SHADES - 1)).round() as u8
}

impl Canvas {
    /// Felt with round corners and a gold line, in a dark room.
    fn table() -> Self {
        let (radius, margin) = (150.0, 22.0);
        let past_corner = |at: usize, whole: usize| {
            let half = whole as f32 / 2.0;
            ((at as f32 + 0.5 - half).abs() - (half - margin - radius)).max(0.0)
        };
        let pixel = |at: usize| {
            let (across, down) = (past_corner(at % WIDTH, WIDTH), past_corner(at / WIDTH, HEIGHT));
            let outside = (across * across + down * down).sqrt() - radius;
            if outside > -8.0 {
                shade(Ink::Night, outside + 0.5)
            } else {
                shade(Ink::Gold, 2.0 - (outside + 20.0).abs())
            }
        };
        Self((0..WIDTH * HEIGHT).map(pixel).collect())
    }

    fn write(&mut self, lettering: &Lettering, preview: &Preview, casino: &str) {
        let fit = |text: &str, most: f32| lettering.size_to_fit(text, most, ROOM);
        let title = lettering.drawable(&preview.title).unwrap_or_else(|| preview.kind.to_owned());
        let mut rows: Vec<(&str, f32, Ink)> = match lettering.halves(&title) {
            Some(halves) if fit(&title, TITLE_SIZE) < HALF_TITLE_SIZE => {
                let size = fit(halves[0], HALF_TITLE_SIZE).min(fit(halves[1], HALF_TITLE_SIZE));
                halves.map(|half| (half, size, Ink::Cream)).into()
            }
            _ => vec![(title.as_str(), fit(&title, TITLE_SIZE), Ink::Cream)],
        };
        let lines = preview.lines.iter().filter_map(|line| lettering.drawable(line));
        let lines: Vec<String> = lines.take(3).collect();
        rows.extend(lines.iter().map(|line| (line.as_str(), fit(line, LINE_SIZE), Ink::Gold)));

        let sign = format!("♠ ♥  {}  ♦ ♣", lettering.drawable(casino).unwrap_or_default());
        self.line(lettering, (&sign, fit(&sign, SIGN_SIZE), Ink::Gold), 116.0);
        let height = |size: f32| size + 16.0;
        let mut top = 350.0 - rows.iter().map(|(_, size, _)| height(*size)).sum::<f32>() / 2.0;
        for row @ (_, size, _) in rows {
            self.line(lettering, row, top + 0.8 * size);
            top += height(size);
        }
    }

    fn line(&mut self, lettering: &Lettering, (text, size, ink): (&str, f32, Ink), baseline: f32) {
        lettering.draw(text, size, (WIDTH as f32 / 2.0, baseline), |x, y, cover| {
            let at = y as usize * WIDTH + (x as usize).min(WIDTH - 1);
            // Neighbouring letters' boxes overlap.
            let new = shade(ink, cover);
            if let Some(pixel) = self.0.get_mut(at).filter(|old| **old % SHADES < new % SHADES) {
                *pixel = new;
            }
        });
    }
}
