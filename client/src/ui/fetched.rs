//! Values that a page asks for by REST.

use std::time::Duration;

use gloo::timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use pete_shared::protocol::ApiError;
use serde::de::DeserializeOwned;

use super::ticker::ticker;
use crate::{
    browser, net,
    session::{put, session},
};

const RETRY_MS: u32 = 3000;
const LOOK_EVERY: Duration = Duration::from_secs(5);

/// Fetches `url` again whenever a signal that it reads changes, or the account does. The last
/// answer stays on show meanwhile, and a failure that may pass is tried again.
pub fn fetched<T: DeserializeOwned + PartialEq + Send + Sync + 'static>(
    url: impl Fn() -> Option<String> + 'static,
) -> RwSignal<Option<Result<T, ApiError>>> {
    let (session, answer, asked) = (session(), RwSignal::new(None), StoredValue::new(0_u32));
    Effect::new(move || {
        session.account.track();
        *asked.write_value() += 1;
        let (Some(url), turn) = (url(), asked.get_value()) else { return put(answer, None) };
        let is_wanted = move || asked.try_get_value() == Some(turn);
        spawn_local(async move {
            while is_wanted() {
                let outcome = match net::get(&url).await {
                    Ok(json) => serde_json::from_str(&json).ok().map(Ok),
                    Err(error) => (!error.code.is_temporary()).then_some(Err(error)),
                };
                if outcome.is_some() && is_wanted() {
                    return put(answer, outcome);
                }
                TimeoutFuture::new(RETRY_MS).await;
            }
        });
    });
    answer
}

/// Draws an answer once it has come.
pub fn loaded<T>(answer: Option<Result<T, ApiError>>, draw: impl FnOnce(T) -> AnyView) -> AnyView {
    match answer {
        None => hint("Looking it up…"),
        Some(Err(why)) => view! { <p class="error" role="alert">{why.error}</p> }.into_any(),
        Some(Ok(found)) => draw(found),
    }
}

pub fn hint(words: &'static str) -> AnyView {
    view! { <p class="hint">{words}</p> }.into_any()
}

/// For what has no feed: it is notified every few seconds, while the page is in sight.
pub fn looking_again() -> Trigger {
    let (tick, again) = (ticker(LOOK_EVERY), Trigger::new());
    let look = move |(): &(), _: Option<&()>, _: Option<()>| {
        if !browser::is_hidden() {
            again.notify();
        }
    };
    Effect::watch(move || tick.track(), look, false);
    again
}
