//! The WebSocket, which carries bincode both ways.

use gloo::events::EventListener;
use pete_shared::{
    codec,
    protocol::{BINARY_SUBPROTOCOL, ClientMessage},
};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::link::{Ear, Heard};
use crate::browser;

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Socket {
    pub fn open(ear: &Ear) -> Option<Self> {
        let url = format!("{}/ws", browser::origin().replacen("http", "ws", 1));
        let socket = WebSocket::new_with_str(&url, BINARY_SUBPROTOCOL).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let _listeners = ["message", "close"].map(|kind| {
            let ear = ear.clone();
            EventListener::new(&socket, kind, move |event| {
                let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                let buffer = data.and_then(|data| data.dyn_into::<js_sys::ArrayBuffer>().ok());
                let bytes = buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
                let message = bytes.and_then(|bytes| codec::decode(&bytes).ok());
                ear.hear(message.map_or(Heard::Closed, Heard::Message));
            })
        });
        Some(Self { socket, _listeners })
    }

    pub fn send(&self, message: &ClientMessage) {
        // A broken socket reports itself by closing or by its silence.
        let _ = self.socket.send_with_u8_array(&codec::encode(message));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
