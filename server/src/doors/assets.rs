//! The client's files, which a release build carries inside it.

use std::{borrow::Cow, sync::LazyLock};

use axum::{
    body::to_bytes,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use pete_shared::protocol::{ErrorCode, ServerMessage, private::build_in};
use rust_embed::EmbeddedFile;

use super::{Refusal, body::no_such_route, links::Site};

// `struct Client`, over the folder that build.rs chose.
include!(concat!(env!("OUT_DIR"), "/client.rs"));

const PAGE: &str = "index.html";
/// Each folder in here is named by a hash of its contents, so its files never change.
const HASHED: &str = "app/";
/// The compressed copies that an optimised build puts beside them, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// Serves a file, or the client's page for any address that could be one of its own.
pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    let for_programs = matches!(path.split('/').next(), Some("api" | "auth" | "mcp" | "metrics"));
    if for_programs || !matches!(method, Method::GET | Method::HEAD) {
        return Err(no_such_route().into());
    }
    match Client::get(path) {
        Some(file) if path.starts_with(HASHED) => Ok(send_built(path, file, &headers)),
        Some(file) => Ok(send(file, "no-cache")),
        None if path.contains('.') => Err(no_such_route().into()),
        None => page(true),
    }
}

/// The client's page. Where there is nothing to show, it comes as a 404, and the client says so.
pub fn page(found: bool) -> Result<Response, Refusal> {
    match Client::get(PAGE).map(|file| send(file, "no-cache")) {
        Some(page) if found => Ok(page),
        Some(page) => Ok((StatusCode::NOT_FOUND, page).into_response()),
        None if found => {
            Err(ErrorCode::Unavailable.because("The client is not built. Run ./dev quick.").into())
        }
        None => Err(no_such_route().into()),
    }
}

/// The client's page, with more tags in its head.
pub fn page_with(tags: Markup) -> Result<Response, Refusal> {
    let Some(EmbeddedFile { data, metadata }) = Client::get(PAGE) else { return page(true) };
    let data = with_head(&String::from_utf8_lossy(&data), tags).into_bytes().into();
    Ok(send(EmbeddedFile { data, metadata }, "no-cache"))
}

pub fn with_head(page: &str, tags: Markup) -> String {
    page.replacen("</head>", &(tags.into_string() + "</head>"), 1)
}

pub fn is_page(response: &Response) -> bool {
    let kind = response.headers().get(header::CONTENT_TYPE);
    kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
}

pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Client::get(path).map(|file| file.data)
}

pub async fn rewritten(page: Response, rewrite: impl FnOnce(String) -> String) -> Response {
    let (mut parts, body) = page.into_parts();
    // A page is in memory already, so reading it cannot fail.
    let page = to_bytes(body, usize::MAX).await.unwrap_or_default();
    parts.headers.remove(header::CONTENT_LENGTH);
    Response::from_parts(parts, rewrite(String::from_utf8_lossy(&page).into_owned()).into())
}

/// Tells the client which origin to put in the links that it shares.
pub fn naming_site(page: &str, site: Option<Site>) -> String {
    with_head(
        page,
        html! { @if let Some(Site(site)) = site { meta #site name="site" content=(site); } },
    )
}

/// Has a greeting name the client's build, so that a tab of another one knows to reload.
pub fn with_build(mut messages: Vec<ServerMessage>) -> Vec<ServerMessage> {
    static EMBEDDED: LazyLock<Option<String>> = LazyLock::new(build);
    if let Some(ServerMessage::Hello(hello)) = messages.first_mut() {
        // A debug server reads its client from disk, where it may have been built again.
        hello.build = if cfg!(debug_assertions) { build() } else { EMBEDDED.clone() };
    }
    messages
}

fn build() -> Option<String> {
    build_in(str::from_utf8(&Client::get(PAGE)?.data).ok()?).map(str::to_owned)
}

fn send(file: EmbeddedFile, caching: &str) -> Response {
    let kind = file.metadata.mimetype().to_owned();
    ([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)], file.data)
        .into_response()
}

fn send_built(path: &str, file: EmbeddedFile, asked: &HeaderMap) -> Response {
    let mut taken = ENCODINGS.into_iter().filter(|(name, _)| takes(name, asked));
    let (encoding, packed) = taken
        .find_map(|(name, ending)| Some((name, Client::get(&format!("{path}.{ending}"))?)))
        .unzip();
    let encoding = encoding.map(|name| (header::CONTENT_ENCODING, HeaderValue::from_static(name)));
    let data = packed.map_or(file.data, |packed| packed.data);
    let mut response =
        send(EmbeddedFile { data, metadata: file.metadata }, "public, max-age=31536000, immutable");
    response.headers_mut().extend(encoding);
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    response
}

fn takes(encoding: &str, asked: &HeaderMap) -> bool {
    let offered = asked.get(header::ACCEPT_ENCODING).and_then(|line| line.to_str().ok());
    offered.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim() == encoding && weight.contains(|digit: char| matches!(digit, '1'..='9'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gzip_goes_only_to_those_who_take_it() {
        let takes = |line| {
            takes(
                "gzip",
                &HeaderMap::from_iter([(header::ACCEPT_ENCODING, HeaderValue::from_static(line))]),
            )
        };
        assert_eq!(
            ["gzip, br", "br, gzip;q=0.5", "gzip; q=0.0", "br", ""].map(takes),
            [true, true, false, false, false]
        );
    }
}
