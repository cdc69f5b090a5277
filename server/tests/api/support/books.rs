//! The database, opened behind the server's back.

use std::{
    env,
    path::PathBuf,
    process,
    sync::atomic::{AtomicU32, Ordering},
};

use pete_server::settings::DatabaseUrl;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection as _, PgConnection, Row, SqliteConnection,
    sqlite::SqliteConnectOptions,
};

#[derive(Clone)]
pub enum Books {
    File(PathBuf),
    /// By its URL.
    Postgres(String),
}

/// The throwaway cluster that `./dev test` has started, if this run is to use it.
pub fn test_cluster() -> Option<Books> {
    env::var("PETE_TEST_POSTGRES").ok().map(Books::Postgres)
}

impl Books {
    /// An empty database in the same cluster as this one.
    pub async fn create_beside(&self) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}_{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        self.execute(&format!("CREATE DATABASE {name}")).await;
        Self::Postgres(format!("{}&dbname={name}", self.url()))
    }

    pub async fn discard(&self) {
        if let Some((cluster, name)) = self.url().rsplit_once("&dbname=") {
            let drop = format!("DROP DATABASE {name} WITH (FORCE)");
            Self::Postgres(cluster.to_owned()).execute(&drop).await;
        }
    }

    pub fn url(&self) -> String {
        match self {
            Self::File(file) => format!("sqlite://{}", file.display()),
            Self::Postgres(url) => url.clone(),
        }
    }

    pub fn place(&self) -> DatabaseUrl {
        match self {
            Self::File(file) => DatabaseUrl::Sqlite(file.clone()),
            Self::Postgres(url) => DatabaseUrl::Postgres(url.parse().unwrap()),
        }
    }

    pub async fn connect(&self) -> SqliteConnection {
        let Self::File(file) = self else { panic!("this test is for SQLite") };
        SqliteConnectOptions::new().filename(file).connect().await.unwrap()
    }

    pub async fn connect_to_postgres(&self) -> PgConnection {
        PgConnection::connect(&self.url()).await.unwrap()
    }

    /// Every value as text, and NULL as none.
    pub async fn rows(&self, sql: &str) -> Vec<Vec<String>> {
        macro_rules! read {
            ($connection:expr) => {{
                let mut connection = $connection.await;
                let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
                connection.close().await.unwrap();
                let mut texts = Vec::new();
                for row in rows.unwrap_or_else(|error| panic!("{sql}: {error}")) {
                    let text = |at: usize| row.get_unchecked::<Option<String>, _>(at);
                    texts.push((0..row.len()).map(|at| text(at).unwrap_or_default()).collect());
                }
                texts
            }};
        }
        match self {
            Self::File(_) => read!(self.connect()),
            Self::Postgres(_) => read!(self.connect_to_postgres()),
        }
    }

    pub async fn execute(&self, sql: &str) {
        self.rows(sql).await;
    }

    /// The first column of each row.
    pub async fn numbers(&self, sql: &str) -> Vec<i64> {
        self.rows(sql).await.iter().map(|row| row[0].parse().unwrap()).collect()
    }

    /// SQL that shows a column of bytes as the same text on either database.
    pub fn hex(&self, column: &str) -> String {
        match self {
            Self::File(_) => format!("lower(hex({column}))"),
            Self::Postgres(_) => format!("encode({column}, 'hex')"),
        }
    }

    /// Everything that a refused request must leave as it was.
    pub async fn summary(&self) -> Vec<Vec<String>> {
        let state = self.hex("state");
        self.rows(&format!(
            "SELECT id, balance FROM accounts ORDER BY 1;
             SELECT id, version, status, {state} FROM tables ORDER BY 1;
             SELECT player_id, table_id, seat, checkpoint FROM seats ORDER BY 1;
             SELECT id, name, username, password_hash, banned FROM players ORDER BY 1;
             SELECT COUNT(*) FROM admin_acts; SELECT COUNT(*) FROM credentials;
             SELECT COUNT(*) FROM ledger; SELECT COUNT(*) FROM chat;
             SELECT id, version, state FROM nights ORDER BY 1; SELECT COUNT(*) FROM night_ledger;
             SELECT COUNT(*) FROM night_guests;
             SELECT id, version FROM tournaments ORDER BY 1;
             SELECT COUNT(*) FROM tournament_players; SELECT id, name, approve, season FROM clubs ORDER BY 1;
             SELECT club_id, player_id, role FROM club_members ORDER BY 1, 2"
        ))
        .await
    }
}
