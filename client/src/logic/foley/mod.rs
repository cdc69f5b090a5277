//! The room's sounds: which take plays next, at what pitch, and what is in it.

mod synth;
mod takes;
#[cfg(test)]
mod tests;

pub use synth::{SAMPLE_RATE, Seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Card,
    Deal,
    Flip,
    Shuffle,
    Chip,
    Sweep,
    Win,
    Loss,
    Tick,
    Turn,
    Heartbeat,
    Fanfare,
    Gong,
    Call,
}

const RATES: usize = 7;
const FEWEST_TAKES: usize = 3;

impl Sound {
    pub const ALL: [Self; 14] = {
        use Sound::*;
        [
            Card, Deal, Flip, Shuffle, Chip, Sweep, Win, Loss, Tick, Turn, Heartbeat, Fanfare,
            Gong, Call,
        ]
    };

    /// The recordings that can stand in for it, named as `/api/foley` names them.
    pub fn recordings(self) -> &'static [&'static str] {
        match self {
            Self::Card => &["cardplace1", "cardplace2", "cardplace3", "cardplace4"],
            Self::Deal => &[
                "cardslide1",
                "cardslide2",
                "cardslide3",
                "cardslide4",
                "cardslide5",
                "cardslide6",
            ],
            Self::Flip => &["cardfan1", "cardfan2"],
            Self::Shuffle => &["cardshuffle"],
            Self::Chip => &["chiplay1", "chiplay2"],
            Self::Sweep => &["chipshandle2", "chipshandle4", "chipshandle6"],
            _ => &[],
        }
    }

    /// Its gain, and its largest change of pitch.
    fn voice(self) -> (f32, f32) {
        match self {
            Self::Card => (0.6, 0.20),
            Self::Deal => (0.5, 0.20),
            Self::Flip => (0.5, 0.18),
            Self::Shuffle => (0.6, 0.10),
            Self::Chip => (0.6, 0.22),
            Self::Sweep => (0.5, 0.14),
            Self::Win | Self::Turn | Self::Fanfare | Self::Call => (0.3, 0.0),
            Self::Heartbeat | Self::Gong => (0.5, 0.0),
            Self::Loss | Self::Tick => (0.2, 0.0),
        }
    }

    /// How long after the start of its animation it lands, if it has one moment of landing.
    fn lands_after(self) -> Option<Seconds> {
        match self {
            Self::Chip => Some(0.02),
            Self::Card | Self::Deal => Some(0.12),
            Self::Flip | Self::Sweep => Some(0.3),
            _ => None,
        }
    }

    /// How much of a recording to skip, so that its loudest moment is on time.
    pub fn lead_in(self, samples: &[f32], sample_rate: f32) -> Seconds {
        let loudest = samples.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        let at = loudest.map_or(0.0, |(index, _)| index as f32 / sample_rate);
        self.lands_after().map_or(0.0, |due| (at - due).max(0.0))
    }
}

/// One of the built-in takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    sound: Sound,
    number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub take: Take,
    /// The host's recording to play instead, if there is one.
    pub recording: Option<&'static str>,
    pub rate: f32,
    pub gain: f32,
}

/// Moves each sound on to its next take and its next rate, so that no two plays in a row match.
#[derive(Default)]
pub struct Rotation([usize; Sound::ALL.len()]);

impl Rotation {
    pub fn play(&mut self, sound: Sound) -> Play {
        let turn = self.0[sound as usize];
        self.0[sound as usize] = turn.wrapping_add(1);
        let (recordings, (gain, change)) = (sound.recordings(), sound.voice());
        let takes = if recordings.is_empty() { 1 } else { recordings.len().max(FEWEST_TAKES) };
        let step = (turn % RATES) as f32 / (RATES - 1) as f32;
        Play {
            take: Take { sound, number: turn % takes },
            recording: turn.checked_rem(recordings.len()).map(|number| recordings[number]),
            rate: 1.0 - change + 2.0 * change * step,
            gain,
        }
    }
}
