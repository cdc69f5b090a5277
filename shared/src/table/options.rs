//! What a host may choose about a game. Each game has its own type for it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Map, Value};

/// A game's options as a caller wrote them: a JSON object that only that game can check.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct AskedOptions(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Those `rules` cannot be used: {0:.200}.")]
pub struct BadOptions(pub String);

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

impl AskedOptions {
    pub fn of(options: &impl Serialize) -> Self {
        Self(serde_json::to_string(options).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, BadOptions> {
        // By way of a value, or the error would name a column in text that the caller never saw.
        let read = self.0.parse().and_then(serde_json::from_value);
        read.map_err(|why| BadOptions(why.to_string()))
    }
}

impl Serialize for AskedOptions {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        // Text from a binary frame need not be JSON, and must still have a fingerprint.
        self.0.parse().unwrap_or_else(|_| Value::String(self.0.clone())).serialize(output)
    }
}

impl<'de> Deserialize<'de> for AskedOptions {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Map::deserialize(input).map(|fields| Self::of(&fields))
    }
}
