//! Players and their credentials.

use pete_shared::{seed::Seed, time::Timestamp};

use super::{
    Db, StoreError,
    columns::{Field, FromRow, from_row},
    db::Row,
};
use crate::model::{
    Credential, CredentialHash, CredentialKind, Player, PlayerId, ProfileChange, Username,
};

from_row!(Player { id, name, username, vouched });

pub struct Member {
    pub player: Player,
    pub banned: bool,
    /// Whether `pete admin` has made them an admin.
    pub appointed: bool,
}

impl FromRow for Member {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        let banned = Field::read(row, row.index_of("banned")?)?;
        let appointed = Field::read(row, row.index_of("appointed")?)?;
        Ok(Self { player: Player::from_row(row)?, banned, appointed })
    }
}

impl Db<'_, '_> {
    /// A player with a username here is one that the operator or a provider vouches for.
    pub async fn add_player(
        &mut self,
        name: String,
        vouched_as: Option<Username>,
        next_seed: Seed,
        now: Timestamp,
    ) -> Result<Player, StoreError> {
        self.one(
            "INSERT INTO players (name, username, vouched, created_at, next_seed)
             VALUES ($1, $2, $3, $4, $5)
             RETURNING id, name, username, vouched",
            &[&name, &vouched_as, &vouched_as.is_some(), &now, &next_seed],
        )
        .await
    }

    pub async fn vouched_player(&mut self, name: &Username) -> Result<Option<Player>, StoreError> {
        self.first(
            "SELECT id, name, username, vouched FROM players WHERE username = $1 AND vouched = 1",
            &[name],
        )
        .await
    }

    pub async fn change_profile(
        &mut self,
        player: PlayerId,
        change: &ProfileChange,
    ) -> Result<(), StoreError> {
        match change {
            ProfileChange::Name(name) => self.rename(player, name).await,
            ProfileChange::Avatar(avatar) => self.set_avatar(player, *avatar).await,
        }
    }

    pub async fn rename(&mut self, player: PlayerId, name: &str) -> Result<(), StoreError> {
        let sql = "UPDATE players SET name = $2 WHERE id = $1";
        self.execute(sql, &[&player, &name.to_owned()]).await?;
        self.name_guest_last(player).await?;
        self.note_renamed_entrant(player).await?;
        self.stir_nights_of(player).await
    }

    pub async fn subject_of(&mut self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.first("SELECT subject FROM identities WHERE player_id = $1", &[&player]).await
    }

    pub async fn player_with_subject(
        &mut self,
        subject: &str,
    ) -> Result<Option<PlayerId>, StoreError> {
        self.first("SELECT player_id FROM identities WHERE subject = $1", &[&subject.to_owned()])
            .await
    }

    pub async fn bind_subject(
        &mut self,
        subject: &str,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO identities (subject, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            &[&subject.to_owned(), &player],
        )
        .await?;
        Ok(())
    }

    /// Answers false if anyone has the username, or if the player has one already.
    pub async fn register(
        &mut self,
        player: PlayerId,
        username: &Username,
        password_hash: String,
    ) -> Result<bool, StoreError> {
        let changed = self.execute(
            "UPDATE players SET username = $2, password_hash = $3
             WHERE id = $1 AND username IS NULL
               AND NOT EXISTS (SELECT 1 FROM players WHERE username = $2)",
            &[&player, username, &password_hash],
        );
        Ok(changed.await? == 1)
    }

    pub async fn password_hash(
        &mut self,
        username: &Username,
    ) -> Result<Option<(PlayerId, String)>, StoreError> {
        self.first(
            "SELECT id, password_hash FROM players WHERE username = $1 AND vouched = 0",
            &[username],
        )
        .await
    }

    pub async fn add_credential(
        &mut self,
        player: PlayerId,
        credential: &Credential,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let expires_at = credential.kind.lifetime().map(|lifetime| now + lifetime);
        self.execute(
            "INSERT INTO credentials (hash, player_id, kind, created_at, expires_at)
             VALUES ($1, $2, $3, $4, $5)",
            &[&credential.hash(), &player, &credential.kind, &now, &expires_at],
        )
        .await?;
        Ok(())
    }

    pub async fn credential_holder(
        &mut self,
        hash: CredentialHash,
        kind: CredentialKind,
        now: Timestamp,
    ) -> Result<Option<Member>, StoreError> {
        self.first(
            "SELECT id, players.name, username, vouched, banned, appointed
             FROM credentials JOIN players ON id = player_id
             WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3)",
            &[&hash, &kind, &now],
        )
        .await
    }

    pub async fn revoke(&mut self, hash: CredentialHash) -> Result<(), StoreError> {
        self.execute("DELETE FROM credentials WHERE hash = $1", &[&hash]).await?;
        Ok(())
    }

    /// Answers how many there were.
    pub async fn revoke_tokens(&mut self, player: PlayerId) -> Result<u64, StoreError> {
        self.execute(
            "DELETE FROM credentials WHERE player_id = $1 AND kind = $2",
            &[&player, &CredentialKind::Token],
        )
        .await
    }
}
