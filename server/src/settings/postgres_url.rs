//! A PostgreSQL database's address. Nothing here repeats its password, or any part that might be one.

use std::{fmt, str::FromStr};

use sqlx::{ConnectOptions, postgres::PgConnectOptions};
use url::Url;

/// sqlx would log any other, with its value.
const OPTIONS: [&str; 11] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

#[derive(Clone)]
pub struct PostgresUrl(Box<PgConnectOptions>);

impl PostgresUrl {
    pub fn options(&self) -> PgConnectOptions {
        (*self.0).clone()
    }
}

impl FromStr for PostgresUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed = || {
            "write postgres://USER:PASSWORD@HOST:PORT/NAME, with any / ? # @ or % in the password \
             percent-encoded"
                .to_owned()
        };
        let url = Url::parse(text).map_err(|_| malformed())?;
        // A bare / ? or # in a password turns its two halves into the port and what follows that.
        if url.fragment().is_some() || url[url::Position::BeforePath..].contains('@') {
            return Err(malformed());
        }
        if url.query_pairs().any(|(key, _)| !OPTIONS.contains(&&*key)) {
            return Err(format!("the options after ? can only be {}", OPTIONS.join(", ")));
        }
        let options = PgConnectOptions::from_url(&url)
            .map_err(|_| "its sslmode, its port or a percent-encoding is wrong".to_owned())?;
        let name = options.get_application_name().unwrap_or("pete").to_owned();
        let options = options.application_name(&name);
        Ok(Self(Box::new(options.disable_statement_logging())))
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (user, port) = (self.0.get_username(), self.0.get_port());
        let name = self.0.get_database().unwrap_or(user);
        let host = self.0.get_socket().and_then(|path| path.to_str()).unwrap_or(self.0.get_host());
        write!(f, "postgres://{user}@{}:{port}/{name}", host.replace('/', "%2F"))
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_prints_without_its_password() {
        for text in [
            "postgres://ana:hunter2@db.example:6543/chips?sslmode=verify-full",
            "postgresql://ana:hunter%2F2@db.example:6543/chips",
            "postgres://ana:hunter@2@db.example:6543/chips",
            "postgres://db.example:6543/chips?user=ana&password=hunter2",
        ] {
            let url: PostgresUrl = text.parse().unwrap_or_else(|why| unreachable!("{why}"));
            assert_eq!(format!("{url:?}"), "postgres://ana@db.example:6543/chips");
        }
    }

    #[test]
    fn a_mistake_is_refused_without_being_repeated() {
        for text in [
            "postgres://ana:12/hunter2@db.example/chips",
            "postgres://ana:12?hunter2@db.example/chips",
            "postgres://ana:12#hunter2@db.example/chips",
            "postgres://ana:hunter2/x@db.example/chips",
            "postgres://ana:hunter2",
            "postgres://db.example/chips?pasword=hunter2",
            "postgres://db.example/chips?sslmode=hunter2",
        ] {
            let refusal = text.parse::<PostgresUrl>().err();
            assert!(refusal.is_some_and(|why| !why.contains("hunter2")), "{text}");
        }
    }
}
