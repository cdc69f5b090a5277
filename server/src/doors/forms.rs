//! Plain HTML forms, which answer with a redirect and a notice.

use std::sync::Arc;

use axum::{extract::State, response::Redirect, routing::post};
use pete_shared::{
    ids::TableRef,
    protocol::{Action, Command},
};

use super::{Refusal, Routes, body::Named};
use crate::{actions, auth::Caller, casino::Casino};

pub fn routes() -> Routes {
    Routes::new().route("/tables/{id}/close", post(close))
}

/// The notice is a code and not a sentence, so that a link cannot put words on the page.
async fn close(
    State(casino): State<Arc<Casino>>,
    caller: Result<Caller, Refusal>,
    table: Result<Named<TableRef>, Refusal>,
) -> Redirect {
    let closed = async {
        let (caller, Named(table)) = (caller?, table?);
        let command = Command { id: None, action: Action::Close { table } };
        Ok::<_, Refusal>(actions::perform(&casino, &caller, command).await?)
    };
    let notice = match closed.await {
        Ok(_) => "closed".into(),
        Err(refusal) => serde_json::json!(refusal.error.code),
    };
    Redirect::to(&format!("/?notice={}", notice.as_str().unwrap_or_default()))
}
