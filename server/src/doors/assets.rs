//! The client's files, which a release build carries inside it.

use axum::{
    http::{Method, Uri, header},
    response::{IntoResponse, Response},
};
use pete_shared::protocol::ErrorCode;
use rust_embed::Embed;

use super::{Refusal, body::no_such_route};

#[derive(Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct Client;

/// Serves a file, or the client's page for any address that could be one of its own.
pub async fn serve(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    let for_programs = matches!(path.split('/').next(), Some("api" | "auth" | "mcp" | "metrics"));
    if for_programs || !matches!(method, Method::GET | Method::HEAD) {
        return Err(no_such_route().into());
    }
    let (file, caching) = match Client::get(path) {
        Some(file) if is_hashed(path) => (file, "public, max-age=31536000, immutable"),
        Some(file) => (file, "no-cache"),
        None if path.contains('.') => return Err(no_such_route().into()),
        None => {
            let unbuilt =
                || ErrorCode::Unavailable.because("The client is not built. Run ./dev quick.");
            (Client::get("index.html").ok_or_else(unbuilt)?, "no-cache")
        }
    };
    let kind = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)], file.data)
        .into_response())
}

/// Trunk names a built file `name-<hash of its contents>.ext`, so such a file never changes.
fn is_hashed(path: &str) -> bool {
    let hash = path.rsplit_once('-').and_then(|(_, rest)| rest.split(['.', '_']).next());
    hash.is_some_and(|hash| hash.len() >= 12 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
