//! Puts the owner's name and colour on the pages, which are written with the usual ones.

use std::sync::Arc;

use axum::{
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use maud::html;
use serde_json::Value;

use super::{Refusal, Routes, assets, body::no_such_route};
use crate::{actions::Casino, settings::Brand};

const ACCENT: &str = "/accent.css";
const MANIFEST: &str = "manifest.webmanifest";

pub fn routes() -> Routes {
    Routes::new().route(ACCENT, get(accent)).route(&format!("/{MANIFEST}"), get(manifest))
}

/// Each place is found by markup, which no text of a player's can hold.
pub fn dress(mut page: String, Brand { name, accent }: &Brand) -> String {
    let name: String = html! { (name) }.into_string();
    for (before, after) in [("", "</title>"), ("<h1 id=\"casino\">", "</h1>")] {
        let usual = format!("{before}{}{after}", Brand::USUAL_NAME);
        page = page.replacen(&usual, &format!("{before}{name}{after}"), 1);
    }
    assets::with_head(
        &page,
        html! { @if accent.is_some() { link rel="stylesheet" href=(ACCENT); } },
    )
}

async fn accent(State(casino): State<Arc<Casino>>) -> Response {
    let rule = casino.settings.brand.accent.as_ref();
    let rule = rule.map(|colour| format!(":root:root {{ --gold: {}; }}\n", colour.to_css_hex()));
    let headers = [(CONTENT_TYPE, "text/css; charset=utf-8"), (CACHE_CONTROL, "no-cache")];
    (headers, rule.unwrap_or_default()).into_response()
}

async fn manifest(State(casino): State<Arc<Casino>>) -> Result<Response, Refusal> {
    let usual = assets::file(MANIFEST).and_then(|file| serde_json::from_slice(&file).ok());
    let Some(Value::Object(mut manifest)) = usual else { return Err(no_such_route().into()) };
    let name: &str = &casino.settings.brand.name;
    if name != Brand::USUAL_NAME {
        manifest.extend(["name", "short_name"].map(|key| (key.to_owned(), name.into())));
    }
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "no-cache")];
    Ok((headers, Value::Object(manifest).to_string()).into_response())
}
