//! Where settings come from: a flag beats the environment, which beats `pete.toml`.

use std::{collections::BTreeMap, env, path::Path};

use clap::{Arg, ArgMatches};

use super::SETTINGS;
use crate::plumbing::{
    syntax::Syntax,
    text_file::{self, Mebibytes},
};

const FILE: &str = "pete.toml";
const LARGEST_FILE: Mebibytes = Mebibytes(1);

/// None of these repeats a value, since it could be a secret.
#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("bad value for `{key}` (from {source_name}): {why}")]
    Bad { key: &'static str, source_name: String, why: String },
    #[error("`{key}` is not set, and {needed_by} needs it")]
    Missing { key: &'static str, needed_by: &'static str },
    #[error("`backup_dir` is for SQLite; put PostgreSQL's pg_dump on a schedule instead")]
    BackupsOfPostgres,
    #[error("{FILE}: `{0}` is not a setting; `pete serve --help` lists them")]
    UnknownKey(String),
    #[error("{FILE}, line {line}{key}: {why}")]
    NotToml { line: usize, key: String, why: String },
    #[error("{0:#}")]
    Unreadable(anyhow::Error),
}

struct Given {
    text: String,
    source_name: String,
}

#[derive(Default)]
pub struct Sources(BTreeMap<&'static str, Given>);

/// One flag for each setting, for any command.
pub fn flags() -> impl Iterator<Item = Arg> {
    SETTINGS.iter().map(|(key, help)| {
        let flag = Arg::new(key).long(key.replace('_', "-")).value_name("VALUE").help(help);
        flag.global(true).allow_negative_numbers(true).overrides_with(key).help_heading("Settings")
    })
}

impl Sources {
    pub fn gather(flags: &ArgMatches) -> Result<Self, SettingError> {
        let mut sources = Self::default();
        if Path::new(FILE).exists() {
            let text = text_file::read(Path::new(FILE), LARGEST_FILE);
            sources.add_toml(&text.map_err(SettingError::Unreadable)?)?;
        }
        for (key, _) in SETTINGS {
            let variable = format!("PETE_{}", key.to_uppercase());
            if let Some(value) = env::var_os(&variable).filter(|value| !value.is_empty()) {
                sources.set(key, value.to_string_lossy().into_owned(), variable);
            }
            if let Some(value) = flags.get_one::<String>(key) {
                sources.set(key, value.clone(), format!("--{}", key.replace('_', "-")));
            }
        }
        Ok(sources)
    }

    pub fn add_toml(&mut self, text: &str) -> Result<(), SettingError> {
        let table: toml::Table = text.parse().map_err(|error| not_toml(text, &error))?;
        for (name, value) in table {
            let known = SETTINGS.iter().find(|(key, _)| *key == name);
            let (key, _) = known.ok_or(SettingError::UnknownKey(name))?;
            let text = as_text(&value).ok_or_else(|| SettingError::Bad {
                key,
                source_name: FILE.to_owned(),
                why: "write a quoted string, a whole number or a list of strings".to_owned(),
            })?;
            self.set(key, text, FILE.to_owned());
        }
        Ok(())
    }

    fn set(&mut self, key: &'static str, text: String, source_name: String) {
        self.0.insert(key, Given { text, source_name });
    }

    /// An empty value counts as not set.
    pub(super) fn get<T>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, SettingError> {
        let given = self.0.get(key).filter(|given| !given.text.trim().is_empty());
        let read = |Given { text, source_name }: &Given| {
            parse(text.trim()).map_err(|why| SettingError::Bad {
                key,
                source_name: source_name.clone(),
                why,
            })
        };
        given.map(read).transpose()
    }

    pub(super) fn or<T>(
        &self,
        key: &'static str,
        default: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, SettingError> {
        let bad =
            |why: String| SettingError::Bad { key, source_name: "its default".to_owned(), why };
        self.get(key, &parse)?.map_or_else(|| parse(default).map_err(bad), Ok)
    }
}

fn as_text(value: &toml::Value) -> Option<String> {
    match value {
        toml::Value::String(text) => Some(text.clone()),
        toml::Value::Integer(number) => Some(number.to_string()),
        toml::Value::Array(items) => {
            let items: Option<Vec<&str>> = items.iter().map(toml::Value::as_str).collect();
            Some(items?.join(","))
        }
        _ => None,
    }
}

/// The parser's own message quotes the line, which may hold a secret.
fn not_toml(text: &str, error: &toml::de::Error) -> SettingError {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count();
    let written = text.lines().nth(line).unwrap_or_default();
    let key = SETTINGS.iter().find(|(key, _)| written.trim_start().starts_with(key));
    SettingError::NotToml {
        line: line + 1,
        key: key.map(|(key, _)| format!(" (`{key}`)")).unwrap_or_default(),
        why: Syntax::Toml.cause(written).unwrap_or(error.message()).to_owned(),
    }
}
