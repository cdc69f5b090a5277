//! The secrets behind sign-in cookies and personal tokens. Only their hashes are stored.

use std::time::Duration;

use pete_shared::seed::Seed;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CredentialKind {
    Cookie,
    Token,
    /// The `id` that a guest entered with. It opens nothing but that same request, sent again.
    Entry,
    /// A link that a player made, to trade for a cookie on another device.
    Handoff,
    /// The same from an admin. It can also replace a forgotten password.
    Recovery,
}

impl CredentialKind {
    /// A cookie is all that a guest has, so it lasts as long as browsers allow.
    pub fn lifetime(self) -> Option<Duration> {
        match self {
            Self::Cookie => Some(Duration::from_hours(400 * 24)),
            Self::Token => None,
            Self::Entry | Self::Handoff | Self::Recovery => Some(Duration::from_mins(10)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CredentialHash(pub [u8; 32]);

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct Credential {
    pub kind: CredentialKind,
    pub secret: String,
}

impl Credential {
    pub fn new(kind: CredentialKind, seed: Seed) -> Self {
        Self { kind, secret: format!("pete_{}", seed.to_hex()) }
    }

    /// The secret is 256 random bits, so a quick hash is enough.
    pub fn hash(&self) -> CredentialHash {
        CredentialHash(Sha256::digest(&self.secret).into())
    }
}
