//! What UNO sounds like. The delays follow the animations in its style sheet.

use pete_shared::games::uno::PublicEvent;

use crate::{
    felt::Scene,
    sound::{Sound, play, play_run},
};

pub fn accompany(event: &PublicEvent, scene: &Scene) {
    use PublicEvent::*;
    let playing = scene.your_seat.and_then(|seat| scene.player(seat)).is_some_and(|you| !you.out);
    match *event {
        Dealt { .. } => play_run(Sound::Deal, 7, 0.11),
        Played { .. } | Shed { .. } => play(Sound::Card),
        Drew { .. } => play(Sound::Deal),
        Swapped { .. } | Challenged { .. } => play(Sound::Flip),
        Reshuffled { .. } => play(Sound::Shuffle),
        Jumped { .. } => play_run(Sound::Tick, 2, 0.1),
        Caught { seat, .. } | KnockedOut { seat } if scene.your_seat == Some(seat) => {
            play(Sound::Loss)
        }
        Ended { winner: Some(winner), .. } => {
            play(Sound::Sweep);
            if playing {
                play(if scene.your_seat == Some(winner) { Sound::Win } else { Sound::Loss });
            }
        }
        _ => {}
    }
}
