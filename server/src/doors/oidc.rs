//! Signing in through the community's OpenID provider.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{
    extract::State,
    http::{
        HeaderMap,
        header::{ACCEPT, HOST, SET_COOKIE},
    },
    response::{AppendHeaders, IntoResponse, Redirect, Response},
};
use cookie::time::Duration;
use maud::html;
use pete_shared::protocol::{ApiError, ErrorCode};
use schemars::JsonSchema;
use serde::Deserialize;
use url::{Position, Url, form_urlencoded};

use super::{
    Refusal, Routes,
    accounts::{private_cookie, session_cookie},
    body::{QueryParams, unreadable},
    caller::{Address, Visitor, cookie},
    describe::Describe,
    plain,
};
use crate::{
    actions::{
        Casino,
        vouched::{self, SignedIn},
    },
    auth::oidc::{Attempt, Provider},
    model::Username,
};

const CALLBACK: &str = "/auth/callback";
const TIME_TO_SIGN_IN: Duration = Duration::minutes(15);
/// Where the last sign-in began. It outlasts the attempt, so that one that took too long can go back.
const NEXT_COOKIE: &str = "pete_next";
const NEXT_KEPT: Duration = Duration::days(1);
/// It has to fit in a cookie.
const LONGEST_NEXT: usize = 1000;

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/auth/login",
            get_with(login, |op| {
                op.summary("Begin an OIDC sign-in").gives_no_body(303, "To the provider.")
            }),
        )
        .api_route(
            CALLBACK,
            get_with(callback, |op| {
                op.summary("End an OIDC sign-in")
                    .gives_no_body(303, "Back to the casino, with a cookie.")
            }),
        )
}

fn provider(casino: &Casino) -> Result<&Provider, ApiError> {
    let none = || ErrorCode::NotFound.because("This casino has no sign-in service set up.");
    casino.provider.as_deref().ok_or_else(none)
}

fn attempt(casino: &Casino, headers: &HeaderMap, secret: String) -> Result<Attempt, ApiError> {
    let host = || Url::parse(&format!("http://{}", headers.get(HOST)?.to_str().ok()?)).ok();
    let site = casino.settings.public_url.clone().or_else(host);
    let callback = site.and_then(|site| site.join(CALLBACK).ok());
    Ok(Attempt { secret, callback: callback.ok_or_else(|| unreadable("it names no host"))? })
}

/// Each attempt has its own cookie, so that two tabs can sign in at once.
fn cookie_name(state: &str) -> String {
    format!("pete_login_{state:.12}")
}

/// Resolves `next` as a browser would, and keeps it only if it stays on this site.
fn on_this_site(next: &str) -> String {
    let resolved = Url::parse("http://here.invalid").ok().and_then(|here| {
        here.join(next).ok().filter(|url| next.starts_with('/') && url.origin() == here.origin())
    });
    let path = resolved.as_ref().map(|url| &url[Position::BeforePath..]);
    path.filter(|path| !path.starts_with("//") && path.len() <= LONGEST_NEXT).unwrap_or("/").into()
}

fn pair(name: &str, value: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish()
}

/// What [`pair`] wrote in the cookie of this name.
fn kept_pair(headers: &HeaderMap, name: &str) -> Option<(String, String)> {
    form_urlencoded::parse(cookie(headers, name)?.as_bytes()).into_owned().next()
}

fn wants_page(headers: &HeaderMap) -> bool {
    let accepts = headers.get(ACCEPT).and_then(|accept| accept.to_str().ok());
    accepts.is_some_and(|accept| accept.contains("text/html"))
}

/// Tells someone who was renamed at the provider which account they are in.
fn renamed_page(casino: &Casino, first: &Username, next: &str) -> Response {
    let body = html! {
        p role="status" {
            "Your username at the sign-in service has changed. Here you are still " b { (first) }
            ", with the same chips."
        }
        @if let Some(server) = &casino.settings.matrix_server {
            p { "Your euros and your adventurer are still those of " b { "@" (first) ":" (server) } "." }
        }
        p.links { a href=(next) { "Carry on" } }
    };
    plain::page("You are signed in", html! {}, body).into_response()
}

/// A browser has left the client to come here, so it needs a page with a way back to `next`.
fn answer(headers: &HeaderMap, next: &str, outcome: Result<Response, ApiError>) -> Response {
    match outcome {
        Ok(response) => response,
        Err(error) if wants_page(headers) => {
            let next = on_this_site(next);
            let why = html! {
                p.error role="alert" { (error.error) }
                p.links {
                    a href={ "/auth/login?" (pair("next", &next)) } { "Try again" }
                    a href=(next) { "Back to where you were" }
                }
            };
            let page = plain::page("You are not signed in", html! {}, why);
            (Refusal::from(error).into_response().status(), page).into_response()
        }
        Err(error) => Refusal::from(error).into_response(),
    }
}

#[derive(Deserialize, JsonSchema)]
struct Login {
    #[serde(default)]
    next: String,
}

async fn login(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    QueryParams(Login { next }): QueryParams<Login>,
    headers: HeaderMap,
) -> Response {
    let begun = async {
        let provider = provider(&casino)?;
        casino.limits.sign_in(address)?;
        let attempt = attempt(&casino, &headers, casino.world.seed().to_hex())?;
        let url = provider.begin(&attempt).await?;
        let keep = |name: String, key: &str, lifetime: Duration| {
            let cookie = private_cookie(&casino, name, pair(key, &on_this_site(&next)), lifetime);
            (SET_COOKIE, cookie.path(CALLBACK).to_string())
        };
        let cookies = [
            keep(cookie_name(&attempt.state()), &attempt.secret, TIME_TO_SIGN_IN),
            keep(NEXT_COOKIE.to_owned(), "next", NEXT_KEPT),
        ];
        Ok((AppendHeaders(cookies), Redirect::to(url.as_str())).into_response())
    };
    answer(&headers, &next, begun.await)
}

#[derive(Deserialize, JsonSchema)]
struct Callback {
    #[serde(default)]
    state: String,
    code: Option<String>,
}

async fn callback(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    visitor: Result<Visitor, Refusal>,
    QueryParams(Callback { state, code }): QueryParams<Callback>,
    headers: HeaderMap,
) -> Response {
    let (secret, next) = kept_pair(&headers, &cookie_name(&state))
        .unwrap_or_else(|| (String::new(), kept_pair(&headers, NEXT_COOKIE).unwrap_or_default().1));
    let finished = async {
        let provider = provider(&casino)?;
        let attempt = attempt(&casino, &headers, secret)?;
        let next = on_this_site(&next);
        if attempt.secret.is_empty() || attempt.state() != state {
            // Back, after signing in, leads to the provider, which sends the browser here again.
            if let Ok(Visitor(Some(caller))) = &visitor
                && vouched::is_known(&casino, caller).await?
            {
                return Ok(Redirect::to(&next).into_response());
            }
            let why = "That sign-in took too long, or began in another browser. Start it again.";
            return Err(ErrorCode::Invalid.because(why));
        }
        let declined = || ErrorCode::Forbidden.because("The sign-in service did not let you in.");
        let code = code.ok_or_else(declined)?;
        casino.limits.callback(address)?;
        let identity = provider.finish(&attempt, code).await?;
        let SignedIn { cookie, renamed_from } = vouched::sign_in(&casino, identity).await?;
        let spent = private_cookie(&casino, cookie_name(&state), String::new(), Duration::ZERO);
        let cookies = [session_cookie(&casino, Some(cookie)), spent.path(CALLBACK).to_string()];
        let cookies = AppendHeaders(cookies.map(|cookie| (SET_COOKIE, cookie)));
        let onward = match renamed_from.filter(|_| wants_page(&headers)) {
            Some(first) => renamed_page(&casino, &first, &next),
            None => Redirect::to(&next).into_response(),
        };
        Ok((cookies, onward).into_response())
    };
    answer(&headers, &next, finished.await)
}

#[cfg(test)]
mod tests {
    use super::on_this_site;

    #[test]
    fn next_stays_on_this_site() {
        for elsewhere in ["//a.test", "/\\a.test", "/\t/a.test", "/.//a.test", "https://a.test", ""]
        {
            assert_eq!(on_this_site(elsewhere), "/", "{elsewhere:?}");
        }
        assert_eq!(on_this_site("/table/é?x=1\r\n#y"), "/table/%C3%A9?x=1#y");
    }
}
