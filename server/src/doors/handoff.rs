//! Making a link that signs a device in, and the page that asks before it is spent.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{
    Json,
    extract::State,
    http::header::{REFERRER_POLICY, SET_COOKIE},
    response::{IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use pete_shared::protocol::{ApiError, ErrorCode, Handoff, PlayerRef};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Refusal, Routes,
    accounts::session_cookie,
    body::{Fields, FormFields, JsonBody, PathParam},
    caller::{Address, Visitor},
    describe::{Audience::Admins, Describe},
    links, plain,
    reply::Reply,
};
use crate::{
    actions::{
        Casino,
        handoff::{self, Link, Offer},
    },
    auth::Caller,
};

const PATH: &str = "/auth/handoff";

pub fn routes() -> Routes {
    let link = get_with(ask, |op| {
        op.summary("Ask before a link is spent").gives_text("text/html", "A page with a form.")
    });
    let link = link.post_with(spend, |op| {
        op.summary("Spend a link, from that form")
            .gives_no_body(303, "To the front room, with the cookie.")
    });
    Routes::new()
        .api_route(
            PATH,
            post_with(make, |op| {
                op.summary("Make a link for another device, which needs a cookie")
            }),
        )
        .api_route("/auth/handoff/{secret}", link)
        .api_route(
            "/api/players/{player}/recover",
            post_with(recover, |op| {
                op.summary("Make a link for a player who is locked out").only_for(Admins)
            }),
        )
}

pub fn written(links::Site(site): links::Site, link: Link) -> Result<Handoff, Refusal> {
    let url = format!("{site}{PATH}/{}", link.secret);
    Ok(Handoff { qr: links::drawing(&url)?, url, expires_ms: link.expires })
}

async fn make(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    site: links::Site,
    _: Fields,
) -> Reply<Handoff> {
    Ok(Json(written(site, handoff::make(&casino, &caller).await?)?))
}

#[derive(Deserialize, JsonSchema)]
struct Recovery {
    /// For the record of what admins have done.
    reason: String,
}

async fn recover(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(player): PathParam<PlayerRef>,
    site: links::Site,
    JsonBody(Recovery { reason }): JsonBody<Recovery>,
) -> Reply<Handoff> {
    let link = handoff::recover(&casino, &caller, player, &reason).await?;
    Ok(Json(written(site, link)?))
}

async fn ask(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(secret): PathParam<String>,
) -> Response {
    match handoff::inspect(&casino, &secret).await {
        Ok(offer) => page("Sign in on this device?", question(&offer, caller.as_ref())),
        Err(error) => refused(error),
    }
}

async fn spend(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    PathParam(secret): PathParam<String>,
    form: FormFields,
) -> Response {
    let password = Some(form.get("password")).filter(|typed| !typed.is_empty());
    match handoff::spend(&casino, address, &secret, password).await {
        Ok(cookie) => ([(SET_COOKIE, session_cookie(&casino, Some(cookie)))], Redirect::to("/"))
            .into_response(),
        Err(error) => refused(error),
    }
}

fn question(Offer { player, resets_password, .. }: &Offer, present: Option<&Caller>) -> Markup {
    let replaced = present.map(|caller| &caller.player).filter(|other| other.id != player.id);
    html! {
        p { "This link signs one device in as " strong { bdi { (player.name) } } ", once. "
            "Go on only if that is you." }
        @if let Some(other) = replaced {
            p.error role="alert" {
                "This browser is signed in as " bdi { (other.name) } ", and will be signed out."
                @if other.username.is_none() {
                    " That is a guest with no password, so its chips and history will be out of reach."
                }
            }
        }
        form method="post" {
            @if let Some(username) = player.username.as_ref().filter(|_| *resets_password) {
                label.wide {
                    "A new password for " (username) ", if you have forgotten yours"
                    input type="password" name="password" minlength="8" autocomplete="new-password";
                }
            }
            button { "Sign in" }
        }
    }
}

fn refused(error: ApiError) -> Response {
    let why = html! {
        p.error role="alert" { (error.error) }
        @if error.code != ErrorCode::NotFound { p { "The link has not been spent. Go back to try again." } }
    };
    (Refusal::from(error).into_response().status(), page("You are not signed in", why))
        .into_response()
}

/// The page's address is the secret, so it is kept out of the requests that the page makes.
fn page(title: &str, body: Markup) -> Response {
    ([(REFERRER_POLICY, "strict-origin")], plain::page(title, html! {}, body)).into_response()
}
