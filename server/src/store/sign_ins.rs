//! Changing how a player signs in: their password, and the links that stand in for it.

use super::{Db, StoreError};
use crate::model::{CredentialHash, CredentialKind, PlayerId};

impl Db<'_, '_> {
    pub async fn password_of(&mut self, player: PlayerId) -> Result<Option<String>, StoreError> {
        let sql = "SELECT password_hash FROM players WHERE id = $1 AND password_hash IS NOT NULL";
        self.first(sql, &[&player]).await
    }

    /// Also ends every sign-in but `kept`, and every link to one. Tokens stay.
    pub async fn replace_password(
        &mut self,
        player: PlayerId,
        hash: String,
        kept: CredentialHash,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE players SET password_hash = $2 WHERE id = $1";
        self.execute(sql, &[&player, &hash]).await?;
        let sql = "DELETE FROM credentials WHERE player_id = $1 AND kind <> $2 AND hash <> $3";
        self.execute(sql, &[&player, &CredentialKind::Token, &kept]).await?;
        Ok(())
    }

    /// What a credential was given for, and so ends with.
    pub async fn origin_of(
        &mut self,
        credential: CredentialHash,
    ) -> Result<Option<CredentialHash>, StoreError> {
        let sql = "SELECT given_for FROM credentials WHERE hash = $1 AND given_for IS NOT NULL";
        self.first(sql, &[&credential]).await
    }
}
