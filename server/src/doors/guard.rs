//! What every request passes through: the same-origin check, the limit on reads, the headers on
//! every reply, and the log.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{FromRequestParts, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use pete_shared::protocol::ErrorCode;
use url::Url;

use super::{
    Refusal, assets, brand,
    caller::{Address, Visitor, bearer},
    links::Local,
    listen::IdleTimer,
};
use crate::{actions::Casino, auth::Caller};

/// Nothing inline, and nothing from another host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

pub async fn guard(State(casino): State<Arc<Casino>>, request: Request, next: Next) -> Response {
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    let (method, uri, began) = (request.method().clone(), request.uri().clone(), Instant::now());
    keep_gogobees_connection(&casino, &request);
    let local = Local::of(&casino, request.headers(), request.extensions());
    let mut response = if acts && from_another_site(&casino, &request) {
        let why =
            "This request came from another site, or from an address other than `public_url`.";
        Refusal::from(ErrorCode::Forbidden.because(why)).into_response()
    } else {
        next.run(request).await
    };
    if assets::is_page(&response) {
        let site = local.and_then(|local| local.site_for_others(&casino));
        let finish = |page| assets::naming_site(&brand::dress(page, &casino.settings.brand), site);
        response = assets::rewritten(response, finish).await;
    }
    for (name, value) in [
        // Only the client's own files say otherwise.
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // A private table's address is its invitation.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let status = response.status().as_u16();
    casino.metrics.response(status);
    tracing::debug!(%method, path = masked(uri.path()), status, micros = began.elapsed().as_micros() as u64, "request");
    response
}

/// On any path, since gogobee also polls routes that we lack, and then posts on the same connection.
fn keep_gogobees_connection(casino: &Casino, request: &Request) {
    if let Some(token) = &casino.settings.ingest_token
        && bearer(request.headers()).is_some_and(|shown| token.matches(shown))
        && let Some(idle) = request.extensions().get::<IdleTimer>()
    {
        idle.extend();
    }
}

/// A credential that is not valid counts against the address, and the route refuses it.
pub async fn limit_reads(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut parts, body) = request.into_parts();
    if parts.method.is_safe() && casino.settings.rate_limit.is_some() {
        let visitor = Visitor::from_request_parts(&mut parts, &casino).await.ok();
        let player = visitor.as_ref().and_then(|visitor| visitor.0.as_ref()).map(Caller::id);
        casino.limits.read(player, address)?;
        if let Some(visitor) = visitor {
            parts.extensions.insert(visitor);
        }
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}

/// Hides whatever is long enough to be an id, since a private table's is its invitation.
fn masked(path: &str) -> String {
    let parts = path.split('/').map(|part| if part.len() < 12 { part } else { "*" });
    parts.collect::<Vec<_>>().join("/")
}

/// Programs send no `Origin`, and a browser cannot leave it out of a cross-site write.
fn from_another_site(casino: &Casino, request: &Request) -> bool {
    let Some(origin) = request.headers().get(header::ORIGIN) else { return false };
    let Some(origin) = origin.to_str().ok().and_then(|text| Url::parse(text).ok()) else {
        return true;
    };
    let ours = casino.settings.public_url.clone().or_else(|| {
        // A proxy may have taken off the TLS, so only the host can be compared.
        let host = request.headers().get(header::HOST)?.to_str().ok()?;
        Url::parse(&format!("{}://{host}", origin.scheme())).ok()
    });
    ours.is_none_or(|ours| ours.origin() != origin.origin())
}
