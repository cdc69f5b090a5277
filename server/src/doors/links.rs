//! Whole links to the casino's pages, and their QR codes.

use axum::{
    http::{
        HeaderMap,
        header::{CONTENT_TYPE, HOST, REFERER},
    },
    response::{IntoResponse, Response},
};
use pete_shared::protocol::QrDrawing;
use qrcode::{Color, QrCode, render::svg};
use url::Url;

use super::{Refusal, body::unreadable};
use crate::actions::Casino;

/// The light modules that a scanner needs around a code.
const MARGIN: usize = 4;

/// Such as `https://casino.example`.
pub fn origin(casino: &Casino, headers: &HeaderMap) -> Result<String, Refusal> {
    let site = casino.settings.public_url.clone().or_else(|| asked_site(headers));
    Ok(site.ok_or_else(|| unreadable("it names no host"))?.origin().ascii_serialization())
}

pub fn qr_code(casino: &Casino, headers: &HeaderMap, path: &str) -> Result<Response, Refusal> {
    let link = origin(casino, headers)? + path;
    let picture = QrCode::new(link).map_err(unreadable)?.render::<svg::Color>().build();
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}

/// For a link that is a secret, and so must not be in the address of a picture.
pub fn drawing(link: &str) -> Result<QrDrawing, Refusal> {
    let code = QrCode::new(link).map_err(unreadable)?;
    let width = code.width();
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, hue)| *hue == Color::Dark);
    let square = |at: usize| format!("M{} {}h1v1h-1z", MARGIN + at % width, MARGIN + at / width);
    Ok(QrDrawing {
        size: (width + 2 * MARGIN) as u32,
        path: dark.map(|(at, _)| square(at)).collect(),
    })
}

/// A proxy may have taken off the TLS, but the page that asks has it in its own address.
fn asked_site(headers: &HeaderMap) -> Option<Url> {
    let secure = headers.get(REFERER).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    let (scheme, host) = (if secure { "https" } else { "http" }, headers.get(HOST)?.to_str().ok()?);
    Url::parse(&format!("{scheme}://{host}")).ok()
}
