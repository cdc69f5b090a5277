//! Opens whichever database the settings name.

use std::sync::Arc;

use pete_shared::protocol::Bank;
use sqlx::migrate::{MigrateError, Migrator};

use super::{Database, Db, StoreError, postgres::Postgres, sqlite::Sqlite};
use crate::settings::DatabaseUrl;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it was made by a newer release of pete, and has been left untouched")]
    Newer,
    #[error("it keeps the {0:?} bank's chips, and cannot be used with another `bank`")]
    OtherBank(Bank),
    #[error("it holds no casino")]
    NoCasino,
    #[error("its encoding is {0}; make it with `createdb --encoding UTF8 --template template0`")]
    Encoding(String),
    #[error("{0}")]
    Migration(MigrateError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Database(String),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        // sqlx would add a line number in PostgreSQL's own source.
        let said = error.as_database_error().map(|error| error.message().to_owned());
        Self::Database(said.unwrap_or_else(|| error.to_string()))
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            error => Self::Migration(error),
        }
    }
}

impl DatabaseUrl {
    /// Brings the schema up to date, and binds a new database to its bank for good.
    pub async fn open(&self, bank: Bank) -> Result<Arc<dyn Database>, OpenError> {
        Ok(match self {
            Self::Sqlite(file) => Arc::new(Sqlite::open(file, bank).await?),
            Self::Postgres(url) => Arc::new(Postgres::open(url, bank).await?),
        })
    }

    /// Opens a casino that exists, for a command that only reads it.
    pub async fn inspect(&self) -> Result<Arc<dyn Database>, OpenError> {
        Ok(match self {
            Self::Sqlite(file) => Arc::new(Sqlite::inspect(file).await?),
            Self::Postgres(url) => Arc::new(Postgres::inspect(url).await?),
        })
    }
}

pub(super) const BIND_TO_BANK: &str = "INSERT INTO meta VALUES ('bank', $1) ON CONFLICT DO NOTHING";
pub(super) const KEPT_BANK: &str = "SELECT value FROM meta WHERE key = 'bank'";

pub(super) fn same_bank(kept: Bank, asked: Bank) -> Result<(), OpenError> {
    if kept == asked { Ok(()) } else { Err(OpenError::OtherBank(kept)) }
}

impl Db<'_, '_> {
    pub(super) async fn bind_to_bank(&mut self, bank: Bank) -> Result<(), OpenError> {
        self.execute(BIND_TO_BANK, &[&bank]).await?;
        same_bank(self.one(KEPT_BANK, &[]).await?, bank)
    }

    /// Refuses a database with no casino, or with a migration that this release does not know.
    pub(super) async fn check_release(&mut self, known: &Migrator) -> Result<(), OpenError> {
        let count = if self.is_postgres() {
            "SELECT COUNT(to_regclass('_sqlx_migrations'))"
        } else {
            "SELECT COUNT(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'"
        };
        if !self.one::<bool>(count, &[]).await? {
            return Err(OpenError::NoCasino);
        }
        let applied: Vec<i64> = self.all("SELECT version FROM _sqlx_migrations", &[]).await?;
        let all_known = applied.into_iter().all(|version| known.version_exists(version));
        if all_known { Ok(()) } else { Err(OpenError::Newer) }
    }
}
