//! What each built-in take is made of. A take's number seeds its small accidents.

use super::{
    Sound, Take,
    synth::{Hertz, Seconds, Strip},
};

impl Take {
    /// Mono, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn render(self) -> Vec<f32> {
        let mut strip = Strip::new(self.sound as u32 * 16 + self.number as u32 + 1);
        let lands = self.sound.lands_after().unwrap_or(0.0);
        match self.sound {
            Sound::Card => place(&mut strip, lands),
            Sound::Deal => slide(&mut strip, lands),
            Sound::Flip => fan(&mut strip, lands),
            Sound::Shuffle => shuffle(&mut strip),
            Sound::Chip => lay_chip(&mut strip, lands),
            Sound::Sweep => sweep(&mut strip, lands),
            Sound::Win => tune(&mut strip, &[523.3, 659.3, 784.0, 1046.5], 0.085, 0.16),
            Sound::Loss => tune(&mut strip, &[311.1, 233.1], 0.16, 0.13),
            Sound::Tick => tune(&mut strip, &[1244.5], 0.0, 0.012),
            Sound::Turn => tune(&mut strip, &[784.0, 1174.7], 0.12, 0.14),
            Sound::Heartbeat => heartbeat(&mut strip),
            Sound::Fanfare => {
                let notes = [392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5, 1318.5, 1568.0];
                tune(&mut strip, &notes, 0.075, 0.15);
            }
            Sound::Gong => tune(&mut strip, &[146.8, 207.7, 349.2], 0.004, 0.22),
            Sound::Call => tune(&mut strip, &[659.3, 987.8, 1318.5], 0.07, 0.1),
        }
        strip.peaking_at(0.45)
    }
}

/// A card's edge lets go.
fn flick(strip: &mut Strip, at: Seconds, level: f32) {
    let (bright, body) = (strip.between(4500.0, 6500.0), strip.between(1100.0, 1700.0));
    strip.noise(at, bright, 0.0005, 0.0025, level);
    strip.noise(at, body, 0.0005, 0.004, level * 0.9);
}

/// Something meets the felt, and the table answers.
fn thud(strip: &mut Strip, at: Seconds, level: f32) {
    let (table, panel) = (strip.between(85.0, 130.0), strip.between(190.0, 300.0));
    strip.mode(at, table, 0.014, level * 0.22);
    strip.mode(at, panel, 0.008, level * 0.14);
    strip.noise(at, 650.0, 0.0, 0.007, level * 1.1);
    strip.noise(at, 1500.0, 0.0, 0.045, level * 0.05);
}

fn place(strip: &mut Strip, lands: Seconds) {
    let touches = lands - strip.between(0.012, 0.05);
    strip.noise(touches, 5000.0, 0.06, 0.015, 0.05);
    flick(strip, touches, 0.3);
    flick(strip, lands, 1.0);
    thud(strip, lands, 0.7);
}

fn slide(strip: &mut Strip, lands: Seconds) {
    let (hiss, run) = (strip.between(4500.0, 7500.0), strip.between(0.08, 0.12));
    strip.noise(lands, hiss, run, 0.012, 0.09);
    flick(strip, lands, 0.9);
    thud(strip, lands, 1.0);
}

/// Edges go by faster and faster, and the last one snaps.
fn fan(strip: &mut Strip, lands: Seconds) {
    let mut at = 0.005;
    while at < lands - 0.01 {
        let level = strip.between(0.1, 0.25) + 0.3 * at / lands;
        flick(strip, at, level);
        thud(strip, at, level * 0.6);
        at += strip.between(0.6, 1.4) * (0.04 - 0.028 * at / lands);
    }
    flick(strip, lands, 1.0);
    thud(strip, lands, 1.0);
}

/// Overhand: each packet rustles off the deck and drops.
fn shuffle(strip: &mut Strip) {
    for packet in 1..=3 {
        let drops = packet as f32 * 0.24 - strip.between(0.0, 0.04);
        strip.noise(drops, 8500.0, 0.14, 0.015, 0.2);
        for _ in 0..7 {
            let (early, level) = (strip.between(0.0, 0.13), strip.between(0.1, 0.4));
            flick(strip, drops - early, level);
        }
        flick(strip, drops, 0.8);
        thud(strip, drops, 1.3);
    }
}

/// Clay on clay: a disc's few high modes, which die at once but for a faint ring.
fn clack(strip: &mut Strip, at: Seconds, level: f32) {
    for (pitch, share) in [(4600.0, 0.5), (6100.0, 0.45), (7800.0, 0.55), (10_400.0, 0.25)] {
        let (pitch, share) = (pitch * strip.between(0.95, 1.05), share * strip.between(0.6, 1.2));
        strip.mode(at, pitch, 0.0016, level * share);
        strip.mode(at, pitch, 0.02, level * share * 0.03);
    }
    strip.noise(at, 6500.0, 0.0, 0.0015, level * 0.9);
}

fn lay_chip(strip: &mut Strip, lands: Seconds) {
    let settles = lands + strip.between(0.004, 0.014);
    clack(strip, lands, 1.0);
    clack(strip, settles, 0.3);
    strip.noise(lands, 7000.0, 0.0, 0.025, 0.03);
    thud(strip, lands, 0.08);
}

fn sweep(strip: &mut Strip, lands: Seconds) {
    strip.noise(lands - 0.08, 6500.0, 0.2, 0.04, 0.05);
    for _ in 0..16 {
        let (at, level) = (strip.between(0.02, lands + 0.05), strip.between(0.25, 0.8));
        clack(strip, at, level * level);
    }
    clack(strip, lands, 1.0);
    thud(strip, lands, 0.55);
}

/// Three beats, pitched high enough for a phone's speaker.
fn heartbeat(strip: &mut Strip) {
    for at in [0.0, 0.17, 0.62, 0.79, 1.2, 1.36] {
        strip.mode(at, 175.0, 0.035, 0.5);
        thud(strip, at, 1.0);
    }
}

/// Notes on a soft mallet bar, `gap` apart.
fn tune(strip: &mut Strip, notes: &[Hertz], gap: Seconds, decay: Seconds) {
    for (place, &note) in notes.iter().enumerate() {
        for (partial, level) in [(1.0, 1.0), (2.0, 0.25), (4.0, 0.1)] {
            strip.mode(place as f32 * gap, note * partial, decay / partial, level);
        }
    }
}
