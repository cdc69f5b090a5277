//! Plain HTML forms, which answer with a redirect and a notice.

use std::sync::Arc;

use aide::axum::routing::post_with;
use axum::{extract::State, response::Redirect};
use pete_shared::{
    ids::TableRef,
    protocol::{Action, Command},
};

use super::{Refusal, Routes, body::PathParam, describe::Describe};
use crate::{
    actions::{self, Casino},
    auth::Caller,
};

pub fn routes() -> Routes {
    let close = post_with(close, |op| {
        op.summary("Close an open table, from an HTML form")
            .gives_no_body(303, "To the front room, with a notice.")
    });
    Routes::new().api_route("/tables/{id}/close", close)
}

/// The notice is a code and not a sentence, so that a link cannot put words on the page.
async fn close(
    State(casino): State<Arc<Casino>>,
    caller: Result<Caller, Refusal>,
    table: Result<PathParam<TableRef>, Refusal>,
) -> Redirect {
    let closed = async {
        let (caller, PathParam(table)) = (caller?, table?);
        let command = Command { id: None, action: Action::Close { table } };
        Ok::<_, Refusal>(actions::perform(&casino, &caller, command).await?)
    };
    let notice = match closed.await {
        Ok(_) => "closed".into(),
        Err(refusal) => serde_json::json!(refusal.error.code),
    };
    Redirect::to(&format!("/?notice={}", notice.as_str().unwrap_or_default()))
}
