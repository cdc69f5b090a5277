//! Argon2id password hashing, kept off the threads that serve the tables.

use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier, password_hash::SaltString};
use pete_shared::{
    protocol::{ApiError, ErrorCode},
    seed::Seed,
};

use crate::plumbing::Workers;

pub struct Password(String);

impl Password {
    pub fn new(typed: String) -> Result<Self, ApiError> {
        if (8..=256).contains(&typed.chars().count()) {
            Ok(Self(typed))
        } else {
            Err(ErrorCode::Invalid.because("A password needs 8 to 256 characters."))
        }
    }
}

/// Each hash takes 19 MiB and a core, so only two run at once.
pub struct Passwords(Workers);

impl Default for Passwords {
    fn default() -> Self {
        Self(Workers::new(2))
    }
}

impl Passwords {
    pub async fn hash(&self, password: Password, salt: Seed) -> Result<String, ApiError> {
        self.run(move || {
            let salt = SaltString::encode_b64(&salt.bytes()[..16]).ok()?;
            Some(Argon2::default().hash_password(password.0.as_bytes(), &salt).ok()?.to_string())
        })
        .await
    }

    pub async fn verify(&self, password: Password, hash: String) -> Result<bool, ApiError> {
        self.run(move || {
            let hash = PasswordHash::new(&hash).ok()?;
            Some(Argon2::default().verify_password(password.0.as_bytes(), &hash).is_ok())
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Option<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let failed =
            || ErrorCode::Unavailable.because("Passwords cannot be checked now. Try again.");
        self.0.run(work).await.ok_or_else(failed)
    }
}
