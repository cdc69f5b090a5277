//! Plays the takes, which it renders or decodes. It is in a chunk apart, fetched at the first gesture.

use std::{cell::RefCell, rc::Rc};

use gloo::net::http::Request;
use leptos::{task::spawn_local, wasm_split::wasm_split};
use pete_client::foley::{Rotation, SAMPLE_RATE, Seconds, Sound, Take};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioContext, GainNode};

use crate::{chunks::Loaded, net};

/// It plays a sound after a delay.
pub type Play = Box<dyn Fn(Sound, Seconds)>;

struct Recording {
    name: &'static str,
    buffer: AudioBuffer,
    lead_in: Seconds,
}

struct Player {
    context: AudioContext,
    master: GainNode,
    rotation: RefCell<Rotation>,
    takes: RefCell<Vec<(Take, AudioBuffer)>>,
    recordings: Rc<RefCell<Vec<Recording>>>,
}

#[wasm_split(sound, wasm_split_path = leptos::wasm_split, fallible)]
pub fn load(context: AudioContext, master: GainNode) -> Loaded<Play> {
    let (rotation, takes, recordings) = Default::default();
    spawn_local(load_recordings(context.clone(), Rc::clone(&recordings)));
    let player = Player { context, master, rotation, takes, recordings };
    Ok(Box::new(move |sound, delay| drop(player.play(sound, delay))))
}

impl Player {
    fn play(&self, sound: Sound, delay: Seconds) -> Result<(), JsValue> {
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
