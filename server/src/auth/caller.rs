//! Who is asking.

use pete_shared::protocol::{Account, ApiError, ErrorCode};

use crate::model::{CredentialHash, CredentialKind, Player, PlayerId, Username};

/// A player who has shown a valid credential.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    pub admin: bool,
    pub banned: bool,
    pub credential: (CredentialHash, CredentialKind),
}

impl Caller {
    pub fn id(&self) -> PlayerId {
        self.player.id
    }

    pub fn account(&self) -> Account {
        Account {
            name: self.player.name.clone(),
            username: self.player.username.as_ref().map(Username::to_string),
            admin: self.admin,
        }
    }
}

pub fn not_an_admin() -> ApiError {
    ErrorCode::Forbidden.because("Only an admin can do that.")
}
