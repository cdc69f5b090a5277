//! Sound, through Web Audio. Whatever goes wrong here ends in silence and nothing worse.

mod mixer;
mod player;

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use leptos::prelude::*;
use mixer::Mixer;
use pete_client::foley::Seconds;
pub use pete_client::foley::Sound;

use crate::{browser, preferences::Preferences};

thread_local! {
    /// There is none before the first gesture, or while the player wants no sound.
    static MIXER: RefCell<Option<Rc<Mixer>>> = const { RefCell::new(None) };
}

/// Listens for the gestures that let a page start its audio, or take it up after an interruption.
pub fn install(liked: Preferences) {
    let wake = move || {
        let kept = MIXER.take().filter(|mixer| mixer.is_open());
        let mixer = liked.sound.get_untracked().then(|| kept.or_else(Mixer::open)).flatten();
        if let Some(mixer) = &mixer {
            mixer.set_volume(liked.volume.get_untracked());
            mixer.resume();
            mixer.equip();
        }
        MIXER.set(mixer);
    };
    for gesture in ["click", "touchend", "keydown"] {
        EventListener::new(&window(), gesture, move |_| wake()).forget();
    }
    EventListener::new(&document(), "visibilitychange", |_| {
        MIXER.with_borrow(|mixer| mixer.iter().for_each(|mixer| mixer.resume()));
    })
    .forget();
    Effect::watch(
        move || (liked.sound.track(), liked.volume.track()),
        move |_, _, _| wake(),
        false,
    );
}

pub fn play(sound: Sound) {
    play_after(0.0, sound);
}

/// A hidden tab shows everything at once, so all that it plays is the call to come back.
pub fn play_after(delay: Seconds, sound: Sound) {
    if sound == Sound::Turn || !browser::is_hidden() {
        MIXER.with_borrow(|mixer| mixer.iter().for_each(|mixer| mixer.play(sound, delay)));
    }
}

pub fn play_run(sound: Sound, count: usize, gap: Seconds) {
    (0..count).for_each(|place| play_after(place as f32 * gap, sound));
}

/// Ticks once for each second that `urgent` gives.
pub fn count_down(urgent: impl Fn() -> Option<u64> + Send + Sync + 'static) {
    let second = Memo::new(move |_| urgent().filter(|left| *left > 0));
    Effect::new(move || second.get().into_iter().for_each(|_| play(Sound::Tick)));
}
