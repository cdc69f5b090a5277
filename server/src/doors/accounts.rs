//! The routes that sign a browser in and out, and keep its personal tokens.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{
    Json,
    extract::State,
    http::header::SET_COOKIE,
    response::{IntoResponse, Response},
};
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use pete_shared::protocol::{
    Account, Action, Command, GuestRequest, NewToken, PasswordChange, PasswordRequest,
    RenameRequest, TokenRequest, Tokens,
};

use super::{
    Refusal, Routes,
    body::{Fields, JsonBody, PathParam, WithId},
    caller::{Address, COOKIE_NAME, Visitor},
    describe::{Describe, Object},
    reply::Reply,
};
use crate::{
    actions::{self, Casino, accounts, profile, signin_required, tokens},
    auth::Caller,
    model::Credential,
};

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/auth/guest",
            post_with(guest, |op| {
                op.summary("Make an account, and get its cookie").gives::<Account>()
            }),
        )
        .api_route(
            "/auth/register",
            post_with(register, |op| op.summary("Add a username and password")),
        )
        .api_route(
            "/auth/signin",
            post_with(sign_in, |op| op.summary("Get a cookie with a password").gives::<Account>()),
        )
        .api_route(
            "/auth/signout",
            post_with(sign_out, |op| {
                op.summary("Revoke the cookie or token shown").gives::<Object>()
            }),
        )
        .api_route("/api/me", get_with(me, |op| op.summary("The caller's account")))
        .api_route("/api/me", post_with(rename, |op| op.summary("Change the caller's name")))
        .api_route(
            "/auth/password",
            post_with(change_password, |op| {
                op.summary("Change the password, and sign other browsers out")
            }),
        )
        .api_route("/api/tokens", get_with(list_tokens, |op| op.summary("The caller's tokens")))
        .api_route(
            "/api/tokens",
            post_with(make_token, |op| op.summary("Make a token, which needs a cookie")),
        )
        .api_route(
            "/api/tokens/{token_id}/revoke",
            post_with(revoke_token, |op| op.summary("Revoke a token")),
        )
}

async fn me(caller: Caller) -> Json<Account> {
    Json(caller.account())
}

async fn rename(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    JsonBody(body): JsonBody<WithId<RenameRequest>>,
) -> Reply<Account> {
    let WithId { id, request: RenameRequest { name } } = body;
    actions::perform(&casino, &caller, Command { id, action: Action::Rename { name } }).await?;
    Ok(Json(profile::account(&casino, &caller).await?))
}

async fn change_password(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    caller: Caller,
    JsonBody(WithId { id, request }): JsonBody<WithId<PasswordChange>>,
) -> Reply<Account> {
    profile::change_password(&casino, &caller, address, id, request).await?;
    Ok(Json(caller.account()))
}

async fn guest(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    Visitor(caller): Visitor,
    JsonBody(body): JsonBody<WithId<GuestRequest>>,
) -> Result<Response, Refusal> {
    let WithId { id, request: GuestRequest { name } } = body;
    signed_in(&casino, accounts::guest(&casino, caller.as_ref(), address, id, &name).await?).await
}

async fn register(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    caller: Caller,
    JsonBody(WithId { id, request }): JsonBody<WithId<PasswordRequest>>,
) -> Reply<Account> {
    let username = accounts::register(&casino, &caller, address, id, request).await?;
    Ok(Json(Account { username: Some(username.to_string()), ..caller.account() }))
}

async fn sign_in(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    JsonBody(request): JsonBody<PasswordRequest>,
) -> Result<Response, Refusal> {
    signed_in(&casino, accounts::sign_in(&casino, address, request).await?).await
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
    JsonBody(body): JsonBody<WithId<TokenRequest>>,
) -> Reply<NewToken> {
    let WithId { id, request: TokenRequest { name } } = body;
    Ok(Json(NewToken { token: tokens::make(&casino, &caller, id, &name).await?.secret }))
}

async fn revoke_token(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(token_id): PathParam<String>,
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
