//! What a round sounds like, from how it has changed.

use std::cmp::Ordering;

use leptos::prelude::*;
use pete_shared::{protocol::RoundInfo, round::RoundView};

use super::booth::Booth;
use crate::sound::{self, Sound};

pub fn accompany(booth: Booth) {
    let moved =
        move |now: &Option<RoundInfo>, before: Option<&Option<RoundInfo>>, _: Option<()>| {
            let before = before.and_then(Option::as_ref).filter(|before| before.payout.is_none());
            match (now.as_ref().map(|now| &now.view), before.map(|before| &before.view)) {
                (Some(RoundView::Solitaire(_)), None) => sound::play(Sound::Shuffle),
                (Some(RoundView::Solitaire(now)), Some(RoundView::Solitaire(before))) => {
                    let drew = now.layout.stock != before.layout.stock;
                    sound::play(if drew { Sound::Deal } else { Sound::Card });
                }
                (Some(RoundView::Hangman(now)), Some(RoundView::Hangman(before))) => {
                    sound::play(if now.lives < before.lives { Sound::Card } else { Sound::Tick });
                }
                (Some(_), None) => sound::play(Sound::Chip),
                (Some(RoundView::Trivia(_)), _) => sound::play(Sound::Tick),
                _ => {}
            }
        };
    Effect::watch(move || booth.round.get(), moved, false);

    let result = Memo::new(move |_| {
        let round = booth.round.get().filter(|_| !booth.in_suspense.get())?;
        Some((round.decision, round.payout?.cmp(&round.stake)))
    });
    // Getting back less than the stake is never cheered.
    let shown = |result: Option<(_, Ordering)>| match result {
        Some((_, Ordering::Less)) => sound::play(Sound::Loss),
        Some((_, Ordering::Greater)) => {
            sound::play(Sound::Win);
            sound::play_after(0.2, Sound::Sweep);
        }
        _ => {}
    };
    Effect::watch(move || result.get(), move |result, _, _| shown(*result), false);
}
