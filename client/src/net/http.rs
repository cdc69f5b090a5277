//! Plain requests.

use gloo::{
    net::http::{Request, RequestBuilder},
    timers::callback::Timeout,
};
use pete_shared::protocol::{ApiError, ErrorCode};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{AbortController, RequestCache};

const TIMEOUT_MS: u32 = 10_000;

/// Ends a request that nobody waits for, which would otherwise hold one of the six connections
/// that a browser allows.
struct AbortOnDrop(Option<AbortController>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortController::abort);
    }
}

pub async fn get(url: &str) -> Result<String, ApiError> {
    fetch(Request::get(url), None).await
}

pub async fn post(url: &str, body: &impl Serialize) -> Result<String, ApiError> {
    let json = serde_json::to_string(body).map_err(|error| ErrorCode::Invalid.because(error))?;
    post_json(url, json).await
}

/// Posts, and reads the answer.
pub async fn ask<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, ApiError> {
    serde_json::from_str(&post(url, body).await?).map_err(no_answer)
}

pub async fn post_json(url: &str, json: String) -> Result<String, ApiError> {
    fetch(Request::post(url).header("Content-Type", "application/json"), Some(json)).await
}

fn no_answer<E>(_: E) -> ApiError {
    ErrorCode::Unavailable
        .because("The casino did not answer. Check your connection and try again.")
}

async fn fetch(request: RequestBuilder, body: Option<String>) -> Result<String, ApiError> {
    let controller = AbortController::new().ok();
    let signal = controller.as_ref().map(AbortController::signal);
    let guard = AbortOnDrop(controller);
    let _timeout = Timeout::new(TIMEOUT_MS, move || drop(guard));

    let request = request.cache(RequestCache::NoStore).abort_signal(signal.as_ref());
    let request = match body {
        Some(body) => request.body(body),
        None => request.build(),
    };
    let response = request.map_err(no_answer)?.send().await.map_err(no_answer)?;
    let text = response.text().await.map_err(no_answer)?;
    if response.ok() {
        Ok(text)
    } else {
        Err(serde_json::from_str(&text).unwrap_or_else(no_answer))
    }
}
