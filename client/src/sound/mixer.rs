//! One audio context, and its volume.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use leptos::task::spawn_local;
use pete_client::foley::{Seconds, Sound};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, AudioContextState, GainNode};

use super::player::{self, Play};
use crate::preferences::Volume;

pub struct Mixer {
    context: AudioContext,
    master: GainNode,
    player: OnceCell<Play>,
    is_fetching: Cell<bool>,
}

impl Mixer {
    pub fn open() -> Option<Rc<Self>> {
        let context = AudioContext::new().ok()?;
        let (master, limiter) =
            (context.create_gain().ok()?, context.create_dynamics_compressor().ok()?);
        limiter.threshold().set_value(-8.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        master
            .connect_with_audio_node(&limiter)
            .ok()?
            .connect_with_audio_node(&context.destination())
            .ok()?;
        Some(Rc::new(Self {
            context,
            master,
            player: OnceCell::new(),
            is_fetching: Cell::new(false),
        }))
    }

    pub fn is_open(&self) -> bool {
        self.context.state() != AudioContextState::Closed
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn resume(&self) {
        if !self.is_running() {
            disregard(self.context.resume());
        }
    }

    /// Loudness is heard on something like a square law.
    pub fn set_volume(&self, percent: Volume) {
        let share = f32::from(percent.min(100)) / 100.0;
        self.master.gain().set_value(share * share);
    }

    pub fn play(&self, sound: Sound, delay: Seconds) {
        // A stopped context would save its sounds up, and play them all at once.
        if !self.is_running() {
            self.resume();
        } else if let Some(play) = self.player.get() {
            play(sound, delay);
        }
    }

    /// Fetches what plays the sounds, unless that has come or is on its way.
    pub fn equip(self: &Rc<Self>) {
        if self.player.get().is_none() && !self.is_fetching.replace(true) {
            let mixer = self.clone();
            spawn_local(async move {
                if let Ok(play) = player::load(mixer.context.clone(), mixer.master.clone()).await {
                    mixer.player.get_or_init(|| play);
                }
                mixer.is_fetching.set(false);
            });
        }
    }
}

impl Drop for Mixer {
    fn drop(&mut self) {
        disregard(self.context.close());
    }
}

/// Awaits a promise only so that its rejection is not reported as a crash.
fn disregard(promise: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async { drop(JsFuture::from(promise).await) });
    }
}
