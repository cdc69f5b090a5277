//! The routes that sign a browser in and out, and keep its personal tokens.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::header::SET_COOKIE,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use pete_shared::protocol::{Account, GuestRequest, NewToken, TokenRequest, Tokens};

use super::{
    Refusal, Routes,
    body::{Fields, Named, WithId},
    caller::{Address, COOKIE_NAME, Visitor},
    reply::Reply,
};
use crate::{
    actions::{accounts, signin_required, tokens},
    auth::{Caller, Credential},
    casino::Casino,
};

pub fn routes() -> Routes {
    Routes::new()
        .route("/auth/guest", post(guest))
        .route("/auth/register", post(register))
        .route("/auth/signin", post(sign_in))
        .route("/auth/signout", post(sign_out))
        .route("/api/me", get(async |caller: Caller| Json(caller.account())))
        .route("/api/tokens", get(list_tokens).post(make_token))
        .route("/api/tokens/{token_id}/revoke", post(revoke_token))
}

async fn guest(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    Visitor(caller): Visitor,
    body: Fields,
) -> Result<Response, Refusal> {
    let WithId { id, request: GuestRequest { name } } = body.read()?;
    signed_in(&casino, accounts::guest(&casino, caller.as_ref(), address, id, &name).await?).await
}

async fn register(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    caller: Caller,
    body: Fields,
) -> Reply<Account> {
    let WithId { id, request } = body.read()?;
    let username = accounts::register(&casino, &caller, address, id, request).await?;
    Ok(Json(Account { username: Some(username.to_string()), ..caller.account() }))
}

async fn sign_in(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    body: Fields,
) -> Result<Response, Refusal> {
    signed_in(&casino, accounts::sign_in(&casino, address, body.read()?).await?).await
}

async fn sign_out(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
) -> Result<Response, Refusal> {
    if let Some(caller) = caller {
        accounts::sign_out(&casino, &caller).await?;
    }
    Ok(([(SET_COOKIE, session_cookie(&casino, None))], Json(serde_json::json!({}))).into_response())
}

async fn list_tokens(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Tokens> {
    Ok(Json(tokens::list(&casino, &caller).await?))
}

async fn make_token(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<NewToken> {
    let WithId { id, request: TokenRequest { name } } = body.read()?;
    Ok(Json(NewToken { token: tokens::make(&casino, &caller, id, &name).await?.secret }))
}

async fn revoke_token(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    Named(token_id): Named<String>,
    _: Fields,
) -> Reply<Tokens> {
    tokens::revoke(&casino, &caller, &token_id).await?;
    list_tokens(State(casino), caller).await
}

async fn signed_in(casino: &Casino, cookie: Credential) -> Result<Response, Refusal> {
    let caller = accounts::identify(casino, &cookie).await?.ok_or_else(signin_required)?;
    Ok(([(SET_COOKIE, session_cookie(casino, Some(cookie)))], Json(caller.account()))
        .into_response())
}

/// With no credential, the cookie that removes the one that the browser has.
pub fn session_cookie(casino: &Casino, credential: Option<Credential>) -> String {
    let lifetime =
        credential.as_ref().and_then(|cookie| cookie.kind.lifetime()).unwrap_or_default();
    let secret = credential.map(|cookie| cookie.secret).unwrap_or_default();
    let lifetime = lifetime.try_into().unwrap_or_default();
    private_cookie(casino, COOKIE_NAME.to_owned(), secret, lifetime).path("/").to_string()
}

pub fn private_cookie(
    casino: &Casino,
    name: String,
    value: String,
    lifetime: Duration,
) -> CookieBuilder<'static> {
    Cookie::build((name, value))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(casino.settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https"))
        .max_age(lifetime)
}
