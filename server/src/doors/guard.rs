//! What every request passes through: the same-origin check, and the headers on every reply.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use pete_shared::protocol::ErrorCode;
use url::Url;

use super::Refusal;
use crate::casino::Casino;

pub async fn guard(State(casino): State<Arc<Casino>>, request: Request, next: Next) -> Response {
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    let mut response = if acts && from_another_site(&casino, &request) {
        let why =
            "This request came from another site, or from an address other than `public_url`.";
        Refusal::from(ErrorCode::Forbidden.because(why)).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in [
        // Only the client's own files say otherwise.
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // A private table's address is its invitation.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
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
