//! The released wires. Each line of `tests/golden/v1-*.jsonl` is one message as the first release
//! wrote it in both. Their values are arbitrary, and chosen to reach every variant and field.
#![cfg(test)]

mod holds;

use std::fmt::Debug;

use bincode::{Decode, Encode};
use holds::assert_holds;
use pete_shared::{
    chips::Chips,
    codec,
    games::{Game, uno},
    protocol::{Action, ClientMessage, Command, ServerMessage, SitRequest, private, v1},
    released::Downgrade,
    table::AskedOptions,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

const REQUESTS: &str = include_str!("../golden/v1-requests.jsonl");
const REPLIES: &str = include_str!("../golden/v1-replies.jsonl");

#[derive(Deserialize)]
struct Golden {
    bincode: String,
    json: Value,
    /// Whether that release read the JSON back as the same message.
    json_is_whole: bool,
}

impl Golden {
    fn all(file: &str) -> Vec<Self> {
        let all: Vec<Self> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(all.len() > 50);
        all
    }

    fn bytes(&self) -> Vec<u8> {
        let byte = |at: usize| u8::from_str_radix(&self.bincode[at..at + 2], 16).unwrap();
        (0..self.bincode.len()).step_by(2).map(byte).collect()
    }
}

fn assert_released<T>(file: &str)
where
    T: Encode + Decode<()> + Serialize + DeserializeOwned + PartialEq + Debug,
{
    for golden in Golden::all(file) {
        let message: T = codec::decode(&golden.bytes()).expect(&golden.bincode);
        assert_holds(&json!(message), &golden.json, &golden.bincode);
        assert_eq!(codec::encode(&message), golden.bytes(), "{message:?}");
        if golden.json_is_whole {
            assert_eq!(serde_json::from_value::<T>(golden.json).unwrap(), message);
        }
    }
}

#[test]
fn requests_keep_their_bytes_and_their_json() {
    assert_released::<ClientMessage>(REQUESTS);
}

#[test]
fn replies_keep_their_bytes_and_their_json() {
    assert_released::<ServerMessage>(REPLIES);
}

#[test]
fn the_private_wire_carries_all_that_v1_does() {
    for golden in Golden::all(REQUESTS) {
        let sent: ClientMessage = codec::decode(&golden.bytes()).unwrap();
        assert_eq!(private::decode_request(&private::encode_request(sent.clone())), Ok(sent));
    }
    for golden in Golden::all(REPLIES) {
        let sent: ServerMessage = codec::decode(&golden.bytes()).unwrap();
        assert_eq!(private::decode_reply(&private::encode_reply(sent.clone())), Ok(sent));
    }
}

#[test]
fn rules_are_never_dropped_to_fit_v1() {
    let rules = Some(AskedOptions::of(&uno::Options { seven_zero: true }));
    let sit = SitRequest { rules, ..SitRequest::new(Game::Uno, Chips::new(500)) };
    let sent = ClientMessage::Command(Command { id: None, action: Action::Sit(sit) });
    assert!(v1::ClientMessage::downgrade(sent.clone()).is_err());
    assert_eq!(private::decode_request(&private::encode_request(sent.clone())), Ok(sent));
}
