//! The tokens that players make for themselves.

use pete_shared::time::Timestamp;

use super::{Db, StoreError, columns::from_row};
use crate::model::{CredentialHash, CredentialKind, PlayerId};

pub struct StoredToken {
    pub hash: CredentialHash,
    pub name: Option<String>,
    pub created_at: Timestamp,
}

from_row!(StoredToken { hash, name, created_at });

impl Db<'_, '_> {
    /// Oldest first.
    pub async fn tokens(&mut self, player: PlayerId) -> Result<Vec<StoredToken>, StoreError> {
        self.all(
            "SELECT hash, name, created_at FROM credentials WHERE player_id = $1 AND kind = $2
             ORDER BY created_at, hash",
            &[&player, &CredentialKind::Token],
        )
        .await
    }

    pub async fn name_token(
        &mut self,
        hash: CredentialHash,
        name: String,
    ) -> Result<(), StoreError> {
        self.execute("UPDATE credentials SET name = $2 WHERE hash = $1", &[&hash, &name]).await?;
        Ok(())
    }

    /// Makes a credential end when the one that it was given for does.
    pub async fn tie_to(
        &mut self,
        given: CredentialHash,
        origin: CredentialHash,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE credentials SET given_for = $2 WHERE hash = $1";
        self.execute(sql, &[&given, &origin]).await?;
        Ok(())
    }
}
