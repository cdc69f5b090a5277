//! One audio context, with the takes that it has rendered or decoded.

use std::{cell::RefCell, rc::Rc};

use gloo::net::http::Request;
use leptos::task::spawn_local;
use pete_client::foley::{Rotation, SAMPLE_RATE, Seconds, Sound, Take};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, GainNode};

use crate::{net, preferences::Volume};

struct Recording {
    name: &'static str,
    buffer: AudioBuffer,
    lead_in: Seconds,
}

pub struct Mixer {
    context: AudioContext,
    master: GainNode,
    rotation: RefCell<Rotation>,
    takes: RefCell<Vec<(Take, AudioBuffer)>>,
    recordings: Rc<RefCell<Vec<Recording>>>,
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
        let recordings = Rc::default();
        spawn_local(load_recordings(context.clone(), Rc::clone(&recordings)));
        let (rotation, takes) = Default::default();
        Some(Rc::new(Self { context, master, rotation, takes, recordings }))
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

    pub fn play(&self, sound: Sound, delay: Seconds) -> Result<(), JsValue> {
        // A stopped context would save its sounds up, and play them all at once.
        if !self.is_running() {
            self.resume();
            return Ok(());
        }
        let play = self.rotation.borrow_mut().play(sound);
        let recordings = self.recordings.borrow();
        let (buffer, lead_in) =
            match recordings.iter().find(|each| Some(each.name) == play.recording) {
                Some(recording) => (recording.buffer.clone(), recording.lead_in),
                None => (self.built_in(play.take)?, 0.0),
            };
        let (source, gain) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(&buffer));
        source.playback_rate().set_value(play.rate);
        gain.gain().set_value(play.gain);
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(&self.master)?;
        let at = self.context.current_time() + f64::from(delay);
        source.start_with_when_and_grain_offset(at, lead_in.into())
    }

    fn built_in(&self, take: Take) -> Result<AudioBuffer, JsValue> {
        let mut takes = self.takes.borrow_mut();
        if let Some((_, buffer)) = takes.iter().find(|(each, _)| *each == take) {
            return Ok(buffer.clone());
        }
        let samples = take.render();
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        takes.push((take, buffer.clone()));
        Ok(buffer)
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

/// One at a time, so that the game's own requests never wait behind them.
async fn load_recordings(context: AudioContext, loaded: Rc<RefCell<Vec<Recording>>>) {
    let listed = net::get("/api/foley").await.unwrap_or_default();
    let offered: Vec<String> = serde_json::from_str(&listed).unwrap_or_default();
    for sound in Sound::ALL {
        for name in
            sound.recordings().iter().filter(|name| offered.iter().any(|each| each == *name))
        {
            let recording = decode(&context, sound, name).await;
            loaded.borrow_mut().extend(recording);
        }
    }
}

async fn decode(context: &AudioContext, sound: Sound, name: &'static str) -> Option<Recording> {
    let bytes =
        Request::get(&format!("/api/foley/{name}")).send().await.ok()?.binary().await.ok()?;
    let decoding = context.decode_audio_data(&js_sys::Uint8Array::from(bytes.as_slice()).buffer());
    let buffer: AudioBuffer = JsFuture::from(decoding.ok()?).await.ok()?.unchecked_into();
    let lead_in = sound.lead_in(&buffer.get_channel_data(0).ok()?, buffer.sample_rate());
    Some(Recording { name, buffer, lead_in })
}
