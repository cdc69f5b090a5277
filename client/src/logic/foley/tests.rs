use super::*;

const FOLEY: std::ops::Range<usize> = 0..6;

/// What a buffer source makes of a play.
fn heard(play: Play) -> Vec<f32> {
    let take = play.take.render();
    let places = (0..).map(|step| step as f32 * play.rate);
    let samples = places.map_while(|at| {
        let (before, after) = (take.get(at as usize)?, take.get(at as usize + 1)?);
        Some((before + (after - before) * at.fract()) * play.gain)
    });
    samples.collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn consecutive_plays_differ() {
    let mut rotation = Rotation::default();
    for &sound in &Sound::ALL[FOLEY] {
        let plays: Vec<_> = (0..15).map(|_| heard(rotation.play(sound))).collect();
        for pair in plays.windows(2) {
            assert!(likeness(&pair[0], &pair[1]).abs() < 0.6, "{sound:?}");
        }
    }
}

#[test]
fn every_play_is_audible_ends_in_silence_and_leaves_room_for_two_more() {
    let mut rotation = Rotation::default();
    for sound in Sound::ALL.repeat(6) {
        let play = heard(rotation.play(sound));
        assert!(play.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!((0.05..0.33).contains(&peak(&play)), "{sound:?}");
        assert!(peak(&play[play.len() - 20..]) < 0.001, "{sound:?}");
    }
}

#[test]
fn takes_and_rates_rotate() {
    let mut rotation = Rotation::default();
    let plays = [Sound::Card; 8].map(|sound| rotation.play(sound));
    assert_eq!(
        plays.map(|play| (play.rate * 100.0).round() as u8),
        [80, 87, 93, 100, 107, 113, 120, 80]
    );
    assert_eq!(plays.map(|play| play.take.number), [0, 1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(plays[5].recording, Some("cardplace2"));
}

#[test]
fn a_recording_skips_ahead_to_land_on_time() {
    let mut recording = [0.0; 1000];
    recording[450] = -0.3;
    assert!((Sound::Card.lead_in(&recording, 1000.0) - 0.33).abs() < 1e-4);
    assert_eq!(Sound::Card.lead_in(&recording[400..], 1000.0), 0.0);
    assert_eq!(Sound::Shuffle.lead_in(&recording, 1000.0), 0.0);
}
