//! The casino's own addresses in full, and as QR codes.

use axum::http::{
    HeaderMap,
    header::{HOST, REFERER},
};
use pete_shared::protocol::{ApiError, QrDrawing};
use qrcode::{Color, QrCode};
use url::Url;

use super::body::unreadable;
use crate::actions::Casino;

/// The light modules that a scanner needs around a code.
const MARGIN: usize = 4;

pub fn absolute(casino: &Casino, headers: &HeaderMap, path: &str) -> Result<Url, ApiError> {
    let site = casino.settings.public_url.clone().or_else(|| asked_site(headers));
    site.and_then(|site| site.join(path).ok()).ok_or_else(|| unreadable("it names no host"))
}

/// A proxy may have taken off the TLS, but the page that asks has it in its own address.
fn asked_site(headers: &HeaderMap) -> Option<Url> {
    let secure = headers.get(REFERER).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    let (scheme, host) = (if secure { "https" } else { "http" }, headers.get(HOST)?.to_str().ok()?);
    Url::parse(&format!("{scheme}://{host}")).ok()
}

pub fn drawing(link: &Url) -> Result<QrDrawing, ApiError> {
    let code = QrCode::new(link.as_str()).map_err(unreadable)?;
    let width = code.width();
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, hue)| *hue == Color::Dark);
    let square = |at: usize| format!("M{} {}h1v1h-1z", MARGIN + at % width, MARGIN + at / width);
    Ok(QrDrawing {
        size: (width + 2 * MARGIN) as u32,
        path: dark.map(|(at, _)| square(at)).collect(),
    })
}
