//! What a round sounds like, from how it has changed.

use std::cmp::Ordering;

use leptos::prelude::*;
use pete_shared::{protocol::RoundInfo, round::RoundView};

use super::state::RoundState;
use crate::sound::{self, Sound};

pub fn accompany(state: RoundState, sound_of: fn(&RoundView, Option<&RoundView>) -> Option<Sound>) {
    let moved =
        move |now: &Option<RoundInfo>, before: Option<&Option<RoundInfo>>, _: Option<()>| {
            let before = before.and_then(Option::as_ref).filter(|before| before.payout.is_none());
            let before = before.map(|before| &before.view);
            now.iter().filter_map(|now| sound_of(&now.view, before)).for_each(sound::play);
        };
    Effect::watch(move || state.round.get(), moved, false);

    let result = Memo::new(move |_| {
        let round = state.round.get().filter(|_| !state.in_suspense.get())?;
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
