//! What blackjack sounds like. The delays follow the animations in its style sheet.

use pete_shared::games::blackjack::{Event, MoveKind};

use crate::{
    felt::Scene,
    sound::{Sound, play},
};

pub fn accompany(event: &Event, scene: &Scene) {
    use Event::*;
    match *event {
        Bet { .. } | Acted { act: MoveKind::Double | MoveKind::Split, .. } => play(Sound::Chip),
        Insured { amount, .. } if !amount.is_zero() => play(Sound::Chip),
        Shoe(ref shoe) if shoe.drawn == 0 => play(Sound::Shuffle),
        Card { .. } | DealerCard { .. } | HoleDealt => play(Sound::Deal),
        HoleShown { .. } => play(Sound::Flip),
        Paid { seat, staked, paid, .. } => {
            play(Sound::Sweep);
            if scene.your_seat == Some(seat) && paid != staked {
                play(if paid > staked { Sound::Win } else { Sound::Loss });
            }
        }
        _ => {}
    }
}
