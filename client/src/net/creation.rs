//! Making something by REST, so that asking again after a lost answer does not make a second.

use leptos::prelude::*;
use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, ErrorCode},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::http;
use crate::browser;

/// It holds the id of a request that had no answer.
#[derive(Clone, Copy, Default)]
pub struct Creation(StoredValue<Option<CommandId>>);

#[derive(Serialize)]
struct Identified<'a, B> {
    id: &'a CommandId,
    #[serde(flatten)]
    body: &'a B,
}

#[derive(Deserialize)]
struct Made<Id> {
    id: Id,
}

impl Creation {
    /// Answers with the id of what was made.
    pub async fn post<Id: DeserializeOwned>(
        self,
        url: &str,
        body: &impl Serialize,
    ) -> Result<Id, ApiError> {
        let unanswered = self.0.try_update_value(Option::take).flatten();
        let id = unanswered.unwrap_or_else(|| CommandId(browser::random_id()));
        let outcome = http::ask(url, &Identified { id: &id, body }).await;
        if matches!(outcome, Err(ApiError { code: ErrorCode::Unavailable, .. })) {
            self.0.try_set_value(Some(id));
        }
        outcome.map(|Made { id }| id)
    }
}
