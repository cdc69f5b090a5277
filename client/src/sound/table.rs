//! What each event at a table sounds like. The delays follow the animations in the style sheets.

use pete_shared::{
    games::{GameEvent, blackjack, holdem, uno},
    ids::Seat,
    protocol::{Event, TableEvent},
};

use super::{Sound, play, play_after, play_run};
use crate::felt::Scene;

/// Call it as the event is shown, with the scene from just before.
pub fn accompany(event: &Event, scene: &Scene) {
    match event {
        Event::Game(GameEvent::Holdem(event)) => holdem(event, scene),
        Event::Game(GameEvent::Uno(event)) => uno(event, scene),
        Event::Game(GameEvent::Blackjack(event)) => blackjack(event, scene.your_seat),
        Event::Table(TableEvent::Sat { .. } | TableEvent::ToppedUp { .. }) => play(Sound::Sweep),
        Event::Table(_) => {}
    }
}

fn holdem(event: &holdem::PublicEvent, scene: &Scene) {
    use holdem::{Act, PublicEvent::*};
    match event {
        Dealt { players, .. } => play_run(Sound::Deal, (2 * players.len()).min(6), 0.08),
        Acted { act: Act::Fold, .. } => play(Sound::Deal),
        Acted { act: Act::Check, .. } => play_run(Sound::Card, 2, 0.11),
        Acted { all_in: true, .. } | Gathered { .. } => play(Sound::Sweep),
        Posted { .. } | Acted { .. } => play_after(0.28, Sound::Chip),
        Returned { .. } => play(Sound::Chip),
        Board { cards, .. } => play_run(Sound::Card, cards.len(), 0.15),
        Shown { .. } => play(Sound::Flip),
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
        Ended => {}
    }
}

fn uno(event: &uno::PublicEvent, scene: &Scene) {
    use uno::PublicEvent::*;
    let playing = scene.your_seat.and_then(|seat| scene.player(seat)).is_some_and(|you| !you.out);
    match *event {
        Dealt { .. } => play_run(Sound::Deal, 7, 0.11),
        Played { .. } | Shed { .. } => play(Sound::Card),
        Drew { .. } => play(Sound::Deal),
        Swapped { .. } => play(Sound::Flip),
        Reshuffled { .. } => play(Sound::Shuffle),
        Called { .. } => play_run(Sound::Tick, 2, 0.1),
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

fn blackjack(event: &blackjack::Event, you: Option<Seat>) {
    use blackjack::{Event::*, MoveKind};
    match *event {
        Bet { .. } | Acted { act: MoveKind::Double | MoveKind::Split, .. } => play(Sound::Chip),
        Insured { amount, .. } if !amount.is_zero() => play(Sound::Chip),
        Shoe(ref shoe) if shoe.drawn == 0 => play(Sound::Shuffle),
        Card { .. } | DealerCard { .. } | HoleDealt => play(Sound::Deal),
        HoleShown { .. } => play(Sound::Flip),
        Paid { seat, staked, paid, .. } => {
            play(Sound::Sweep);
            if you == Some(seat) && paid != staked {
                play(if paid > staked { Sound::Win } else { Sound::Loss });
            }
        }
        _ => {}
    }
}
