//! The database file, opened behind the server's back.

use std::path::PathBuf;

use pete_server::store::Connection;
use sqlx::{ConnectOptions, Connection as _, sqlite::SqliteConnectOptions};

#[derive(Clone)]
pub struct Books(pub PathBuf);

impl Books {
    pub async fn connect(&self) -> Connection {
        SqliteConnectOptions::new().filename(&self.0).connect().await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// The first column of each row.
    pub async fn numbers(&self, sql: &'static str) -> Vec<i64> {
        sqlx::query_scalar(sql).fetch_all(&mut self.connect().await).await.unwrap()
    }

    /// Everything that a refused request must leave as it was.
    pub async fn summary(&self) -> Vec<String> {
        let sql = "SELECT json_array('account', id, balance) FROM accounts
            UNION ALL SELECT json_array('table', id, version, status, hex(state)) FROM tables
            UNION ALL SELECT json_array('seat', player_id, table_id, seat, checkpoint) FROM seats
            UNION ALL SELECT json_array('player', id, name, username, password_hash, banned) FROM players
            UNION ALL SELECT json_array('acts', COUNT(*)) FROM admin_acts
            UNION ALL SELECT json_array('credentials', COUNT(*)) FROM credentials
            UNION ALL SELECT json_array('entries', COUNT(*)) FROM ledger
            UNION ALL SELECT json_array('chat', COUNT(*)) FROM chat";
        sqlx::query_scalar(sql).fetch_all(&mut self.connect().await).await.unwrap()
    }
}
