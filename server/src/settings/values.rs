//! How each kind of setting is read from its text.

use std::{
    fmt::{self, Display},
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    num::NonZeroUsize,
    path::PathBuf,
    str::FromStr,
    time::Duration,
};

use ipnet::IpNet;
use pete_shared::{chips::BasisPoints, protocol::Bank};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use url::Url;

use super::DatabaseUrl;

/// A value that prints as a row of stars.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Hashes are all one length, so the time that this takes does not give away the secret's.
    pub fn matches(&self, shown: &str) -> bool {
        !shown.is_empty() && Sha256::digest(shown).ct_eq(&Sha256::digest(self.0.trim())).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("********")
    }
}

pub fn secret(text: &str) -> Result<Secret, String> {
    Ok(Secret(text.to_owned()))
}

pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

pub fn list<T>(
    item: impl Fn(&str) -> Result<T, String>,
) -> impl Fn(&str) -> Result<Vec<T>, String> {
    move |text| text.split(',').map(str::trim).filter(|text| !text.is_empty()).map(&item).collect()
}

pub fn folder(text: &str) -> Result<PathBuf, String> {
    Some(PathBuf::from(text))
        .filter(|path| path.is_dir())
        .ok_or_else(|| "name a folder that exists".to_owned())
}

pub fn count(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| *number <= 1_000_000);
    number.ok_or_else(|| "write a whole number from 0 to 1000000".to_owned())
}

pub fn at_least_one(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| "write a whole number from 1 up".to_owned())
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (1..=31_536_000).contains(seconds));
    let why = || "write a whole number of seconds, from 1 to a year's worth".to_owned();
    seconds.map(Duration::from_secs).ok_or_else(why)
}

pub fn rate(text: &str) -> Result<BasisPoints, String> {
    let rate = text.parse().ok().and_then(BasisPoints::new);
    rate.ok_or_else(|| "write a whole number from 0 to 10000, where 500 is 5%".to_owned())
}

pub fn bank(text: &str) -> Result<Bank, String> {
    serde_json::from_value(text.to_lowercase().into())
        .map_err(|_| "write house or gogobee".to_owned())
}

pub fn listen(text: &str) -> Result<SocketAddr, String> {
    let address = text.to_socket_addrs().ok().and_then(|found| found.min());
    address.ok_or_else(|| "write an address and a port, such as 0.0.0.0:8080".to_owned())
}

pub fn network(text: &str) -> Result<IpNet, String> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write addresses or networks, such as 127.0.0.1,10.0.0.0/8".to_owned())
}

pub fn database(text: &str) -> Result<DatabaseUrl, String> {
    if text.starts_with("postgres://") || text.starts_with("postgresql://") {
        return text.parse().map(DatabaseUrl::Postgres);
    }
    let file = text.strip_prefix("sqlite://").or_else(|| text.strip_prefix("sqlite:"));
    // Options such as ?mode=rwc are a habit from other programs, and here would name the file.
    let file = file.map(|file| file.strip_suffix("?mode=rwc").unwrap_or(file));
    let file = file.filter(|file| !file.is_empty() && !file.contains('?') && *file != ":memory:");
    let why = || "write sqlite://FILE with no options, or a postgres:// URL".to_owned();
    file.map(PathBuf::from).map(DatabaseUrl::Sqlite).ok_or_else(why)
}

pub fn web_address(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| "write a whole address that starts with http:// or https://".to_owned())
}

pub fn origin(text: &str) -> Result<Url, String> {
    let url = web_address(text)?;
    let bare = url.path() == "/" && url.query().is_none() && url.username().is_empty();
    bare.then_some(url)
        .ok_or_else(|| "write an origin with no path, such as https://casino.example".to_owned())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn log_format(text: &str) -> Result<LogFormat, String> {
    match text.to_lowercase().as_str() {
        "text" => Ok(LogFormat::Text),
        "json" => Ok(LogFormat::Json),
        _ => Err("write text or json".to_owned()),
    }
}

pub fn log_level(text: &str) -> Result<tracing::Level, String> {
    text.parse().map_err(|_| "write error, warn, info or debug".to_owned())
}
