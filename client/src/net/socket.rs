//! The WebSocket, which carries the private wire of this client's build.

use gloo::events::EventListener;
use pete_shared::protocol::{ClientMessage, JSON_SUBPROTOCOL, ServerMessage, private};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

use super::{event::LinkEvent, input::Reporter, upgrade::is_other_greeting};
use crate::browser;

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(reporter: &Reporter) -> Option<Self> {
        let url = format!("{}/ws", browser::origin().replacen("http", "ws", 1));
        // A server of another build picks JSON. Offered nothing that it knew, it would fail the
        // handshake, and a browser does not say why one failed.
        let offered = js_sys::Array::of2(&private::SUBPROTOCOL.into(), &JSON_SUBPROTOCOL.into());
        let socket = WebSocket::new_with_str_sequence(&url, &offered).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let _listeners = ["open", "message", "close"].map(|kind| {
            let (reporter, opened) = (reporter.clone(), socket.clone());
            EventListener::new(&socket, kind, move |event| match kind {
                "open" if opened.protocol() == private::SUBPROTOCOL => {}
                "open" => reporter.report(LinkEvent::OtherBuild),
                _ => reporter.report(read(event).unwrap_or(LinkEvent::Closed)),
            })
        });
        Some(Self { socket, _listeners })
    }

    pub fn send(&self, message: ClientMessage) {
        // A broken socket reports itself by closing or by its silence.
        let _ = self.socket.send_with_u8_array(&private::encode_request(message));
    }
}

fn read(event: &Event) -> Option<LinkEvent> {
    let buffer: js_sys::ArrayBuffer = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some(match private::decode_reply(&js_sys::Uint8Array::new(&buffer).to_vec()).ok()? {
        ServerMessage::Hello(hello)
            if is_other_greeting(hello.protocol.into(), hello.build.as_deref()) =>
        {
            LinkEvent::OtherBuild
        }
        message => LinkEvent::Message(message),
    })
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
