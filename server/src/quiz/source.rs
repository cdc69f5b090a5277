//! Tops up the questions from `trivia_source`. Rounds read only the database, so never wait on it.

use std::time::Duration;

use anyhow::{bail, ensure};
use pete_shared::round::{RoundKind, skill::Difficulty, trivia::Question};
use serde::Deserialize;
use url::Url;

use super::file::{Defaults, open_trivia};
use crate::store::{PuzzleSet, Store, queries};

/// The service allows one call every 5 s.
const BETWEEN_CALLS: Duration = Duration::from_secs(6);
const BACK_OFF: Duration = Duration::from_secs(60);
const REST: Duration = Duration::from_hours(1);
const PATIENCE: Duration = Duration::from_secs(20);
const MOST_A_CALL: u8 = 50;
const MAX_REPLY_BYTES: usize = 1 << 20;
/// How many questions of each difficulty should still be new to the keenest player.
const RESERVE: usize = 300;

#[derive(Deserialize)]
struct Reply {
    response_code: u8,
    token: Option<String>,
    #[serde(default)]
    results: Vec<serde_json::Value>,
}

#[derive(Clone)]
pub struct Source {
    address: Url,
    store: Store,
    http: reqwest::Client,
    /// With one, the service sends no question twice.
    token: Option<String>,
    /// How many to ask for at each difficulty. Zero once the service has no more.
    amounts: [u8; 3],
}

impl Source {
    pub fn new(address: Url, store: Store) -> anyhow::Result<Self> {
        let address =
            if address.path().ends_with('/') { address.join("api.php")? } else { address };
        let no_redirects = reqwest::redirect::Policy::none();
        let http = reqwest::Client::builder().redirect(no_redirects).timeout(PATIENCE).build()?;
        Ok(Self { address, store, http, token: None, amounts: [MOST_A_CALL; 3] })
    }

    pub async fn run(mut self) {
        loop {
            let wait = self.step().await;
            tokio::time::sleep(wait).await;
        }
    }

    /// Makes at most one call, and answers how long to wait before the next.
    pub async fn step(&mut self) -> Duration {
        self.top_up().await.unwrap_or_else(|error| {
            tracing::warn!("`trivia_source` gave no questions, and will be tried again: {error:#}");
            BACK_OFF
        })
    }

    async fn top_up(&mut self) -> anyhow::Result<Duration> {
        let Some(tier) = self.shortest().await? else {
            self.amounts = self.amounts.map(|amount| amount.max(1));
            return Ok(REST);
        };
        let Some(token) = &self.token else {
            let reply = self.call(self.address.join("api_token.php?command=request")?).await?;
            self.token = reply.token;
            ensure!(self.token.is_some(), "no token, with response code {}", reply.response_code);
            return Ok(BETWEEN_CALLS);
        };
        let mut address = self.address.clone();
        address.query_pairs_mut().extend_pairs([
            ("amount", self.amounts[tier as usize].to_string().as_str()),
            ("difficulty", tier.key()),
            ("type", "multiple"),
            ("encode", "url3986"),
            ("token", token),
        ]);
        let reply = self.call(address).await?;
        match reply.response_code {
            0 => {
                let defaults = Defaults { category: "General".to_owned(), difficulty: None };
                let question = |entry| open_trivia::question(entry, &defaults);
                let sound: Vec<_> = reply.results.iter().flat_map(question).collect();
                let store = &self.store;
                if queries!(store.write, db => super::add(&mut db, &sound).await).await? == 0 {
                    return Ok(BACK_OFF);
                }
                self.amounts[tier as usize] = (self.amounts[tier as usize] * 2).min(MOST_A_CALL);
            }
            // Too few questions are left, in all or for this token.
            1 | 4 => self.amounts[tier as usize] /= 2,
            2 => {
                tracing::warn!("`trivia_source` refused a parameter; check its address");
                return Ok(REST);
            }
            3 => self.token = None,
            5 => return Ok(BACK_OFF),
            unknown => bail!("response code {unknown}"),
        }
        Ok(BETWEEN_CALLS)
    }

    /// The difficulty that most needs questions, of those that the service may have more of.
    async fn shortest(&self) -> anyhow::Result<Option<Difficulty>> {
        let (store, mut short) = (&self.store, Vec::new());
        for tier in Difficulty::ALL {
            let fresh = queries!(store.read, db => {
                let shown = db.most_shown(PuzzleSet(RoundKind::Trivia, tier)).await?;
                Ok(super::stock::<Question>(&mut db, tier).await?.len().saturating_sub(shown))
            })
            .await?;
            if fresh < RESERVE && self.amounts[tier as usize] > 0 {
                short.push((fresh, tier));
            }
        }
        Ok(short.into_iter().min().map(|(_, tier)| tier))
    }

    /// The status is not checked, since a rate limit comes as a 429 with a response code.
    async fn call(&self, address: Url) -> anyhow::Result<Reply> {
        let (mut response, mut body) = (self.http.get(address).send().await?, Vec::new());
        while let Some(chunk) = response.chunk().await? {
            body.extend_from_slice(&chunk);
            ensure!(body.len() <= MAX_REPLY_BYTES, "the reply is too long");
        }
        Ok(serde_json::from_slice(&body)?)
    }
}
