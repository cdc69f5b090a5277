//! A strip of audio, and the two things that are drawn on it: ringing modes and filtered noise.

use std::f32::consts::{PI, TAU};

pub type Seconds = f32;
pub type Hertz = f32;

pub const SAMPLE_RATE: f32 = 44_100.0;
/// After this many time constants a sound is 60 dB down.
const AUDIBLE: f32 = 7.0;

pub struct Strip {
    samples: Vec<f32>,
    chance: u32,
}

fn samples_in(time: Seconds) -> usize {
    (time * SAMPLE_RATE) as usize
}

impl Strip {
    pub fn new(seed: u32) -> Self {
        Self { samples: Vec::new(), chance: seed.wrapping_mul(0x9e37_79b9) | 1 }
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        self.chance ^= self.chance << 13;
        self.chance ^= self.chance >> 17;
        self.chance ^= self.chance << 5;
        least + (most - least) * (self.chance as f32 / u32::MAX as f32)
    }

    fn add(&mut self, index: usize, sample: f32) {
        if self.samples.len() <= index {
            self.samples.resize(index + 1, 0.0);
        }
        self.samples[index] += sample;
    }

    /// A struck body's vibration at one frequency.
    pub fn mode(&mut self, at: Seconds, pitch: Hertz, decay: Seconds, level: f32) {
        let (sin, cos) = (TAU * pitch / SAMPLE_RATE).sin_cos();
        let kept = (-1.0 / (decay * SAMPLE_RATE)).exp();
        let (mut x, mut y) = (level, 0.0);
        for step in 0..samples_in(decay * AUDIBLE) {
            self.add(samples_in(at) + step, y);
            (x, y) = (kept * (x * cos - y * sin), kept * (x * sin + y * cos));
        }
    }

    /// A wide band of noise that swells for `rise` up to `at`, and then dies away.
    pub fn noise(&mut self, at: Seconds, centre: Hertz, rise: Seconds, decay: Seconds, level: f32) {
        // A state-variable band-pass, by the trapezoidal rule, which is stable at any centre.
        let (sin, cos) = (PI * centre / SAMPLE_RATE).sin_cos();
        let (tuning, mut band_state, mut low_state) = (sin / cos, 0.0, 0.0);
        let kept = (-1.0 / (decay * SAMPLE_RATE)).exp();
        let (swell, mut fading) = (samples_in(rise.min(at)), 1.0);
        for step in 0..swell + samples_in(decay * AUDIBLE) {
            let input = self.between(-1.0, 1.0);
            let band =
                (band_state + tuning * (input - low_state)) / (1.0 + tuning * (tuning + 1.0));
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * tuning * band;
            let envelope = if step < swell {
                step as f32 / swell as f32
            } else {
                fading *= kept;
                fading
            };
            self.add(samples_in(at) - swell + step, band * envelope * level);
        }
    }

    pub fn peaking_at(self, peak: f32) -> Vec<f32> {
        let loudest = self.samples.iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        self.samples.into_iter().map(|sample| sample * peak / loudest).collect()
    }
}
