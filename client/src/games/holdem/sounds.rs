//! What hold'em sounds like. The delays follow the animations in its style sheet.

use pete_shared::games::holdem::{Act, PublicEvent};

use crate::{
    felt::Scene,
    sound::{Sound, play, play_after, play_run},
};

pub fn accompany(event: &PublicEvent, scene: &Scene) {
    use PublicEvent::*;
    match event {
        Dealt { players, .. } => play_run(Sound::Deal, (2 * players.len()).min(6), 0.08),
        Acted { act: Act::Fold, .. } => play(Sound::Deal),
        Acted { act: Act::Check, .. } => play_run(Sound::Card, 2, 0.11),
        Acted { all_in: true, .. } | Gathered { .. } | Bounty(_) => play(Sound::Sweep),
        Posted { .. } | Anted { .. } | Acted { .. } => play_after(0.28, Sound::Chip),
        Returned { .. } => play(Sound::Chip),
        Board { cards, .. } | SecondBoard { cards, .. } => play_run(Sound::Card, cards.len(), 0.15),
        Shown { .. } | Rabbit(_) => play(Sound::Flip),
        Won(award) => {
            play_after(0.4, Sound::Sweep);
            let you = scene.your_seat.and_then(|seat| scene.player(seat));
            if scene.your_seat == Some(award.seat) {
                play(Sound::Win);
            } else if award.pot == 0
                && !award.split
                && you.is_some_and(|you| !you.out && !you.winner)
            {
                play(Sound::Loss);
            }
        }
        Ended | Rules { .. } | RunTwice | NextHand { .. } => {}
    }
}
