//! Databases that are made for one benchmark, and dropped after it.

use std::cell::RefCell;

use rand::Rng;
use sqlx::{AssertSqlSafe, Connection as _, Executor};
use url::Url;

use super::connect;
use crate::{
    plumbing::{RealWorld, World},
    settings::PostgresUrl,
    store::OpenError,
};

/// Nothing is read or written in the database that its address names, which may hold a casino.
pub struct ScratchCluster {
    address: Url,
    way_in: PostgresUrl,
    made: RefCell<Vec<String>>,
}

impl ScratchCluster {
    pub fn at(address: &str) -> Result<Self, String> {
        let way_in: PostgresUrl = address.parse()?;
        let address = Url::parse(address).ok().filter(|url| url.scheme().starts_with("postgres"));
        let address = address.ok_or("it must begin with postgres://")?;
        Ok(Self { address, way_in, made: RefCell::default() })
    }

    /// Answers the address of a new, empty database, with any password in it.
    pub async fn make_database(&self) -> Result<String, OpenError> {
        let name = format!("pete_bench_{:016x}", RealWorld.seed().rng().random::<u64>());
        // Noted first, in case the run is interrupted while the database is being made.
        self.made.borrow_mut().push(name.clone());
        self.execute(format!("CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE template0")).await?;
        // The last `dbname` overrides the path and any before it.
        let mut address = self.address.clone();
        address.query_pairs_mut().append_pair("dbname", &name);
        Ok(address.into())
    }

    pub async fn drop_databases(&self) -> Result<(), OpenError> {
        for name in self.made.take() {
            self.execute(format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)")).await?;
        }
        Ok(())
    }

    async fn execute(&self, sql: String) -> sqlx::Result<()> {
        let mut connection = connect(&self.way_in).await?;
        connection.execute(AssertSqlSafe(sql)).await?;
        connection.close().await
    }
}
