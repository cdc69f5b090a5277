//! Whole links to the casino's pages, and their QR codes.

use std::{net::SocketAddr, sync::Arc};

use aide::OperationInput;
use axum::{
    extract::FromRequestParts,
    http::{
        Extensions, HeaderMap,
        header::{CONTENT_TYPE, HOST, REFERER},
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use pete_shared::protocol::QrDrawing;
use qrcode::{Color, QrCode, render::svg};
use url::{Host, Url};

use super::{Refusal, body::unreadable, listen::ArrivedAt};
use crate::{actions::Casino, plumbing::lan};

/// The light modules that a scanner needs around a code.
const MARGIN: usize = 4;

/// The origin for links that go to other people and devices, such as `https://casino.example`.
pub struct Site(pub String);

impl OperationInput for Site {}

impl FromRequestParts<Arc<Casino>> for Site {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, casino: &Arc<Casino>) -> Result<Self, Refusal> {
        let local = Local::of(casino, &parts.headers, &parts.extensions);
        if let Some(site) = local.and_then(|local| local.site_for_others(casino)) {
            return Ok(site);
        }
        let site = casino.settings.public_url.clone().or_else(|| asked_site(&parts.headers));
        Ok(Self(site.ok_or_else(|| unreadable("it names no host"))?.origin().ascii_serialization()))
    }
}

/// A request from this machine, by a name that no other could use, to a casino that others can reach.
pub struct Local {
    bound: SocketAddr,
}

impl Local {
    pub fn of(casino: &Casino, headers: &HeaderMap, extensions: &Extensions) -> Option<Self> {
        let everywhere = casino.settings.listen.ip();
        if casino.settings.public_url.is_some() || !everywhere.is_unspecified() {
            return None;
        }
        // What comes through a container's published port also says localhost, but arrives at an
        // address that is no use outside.
        let ArrivedAt(ours) = extensions.get()?;
        let local = ours.ip().to_canonical().is_loopback()
            && match asked_site(headers)?.host()? {
                Host::Domain(name) => name.rsplit('.').next() == Some("localhost"),
                Host::Ipv4(address) => address.is_loopback() || address.is_unspecified(),
                Host::Ipv6(address) => address.is_loopback() || address.is_unspecified(),
            };
        local.then(|| Self { bound: SocketAddr::new(everywhere, ours.port()) })
    }

    /// `None` while the machine is on no network.
    pub fn site_for_others(self, casino: &Casino) -> Option<Site> {
        lan::origins(self.bound, casino.world.interfaces()).into_iter().next().map(Site)
    }
}

pub fn qr_code(Site(site): Site, path: &str) -> Result<Response, Refusal> {
    let picture = QrCode::new(site + path).map_err(unreadable)?.render::<svg::Color>().build();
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
