//! Extractors that name the caller, so that no handler has to remember to.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{
        HeaderMap,
        header::{AUTHORIZATION, COOKIE},
        request::Parts,
    },
};
use cookie::Cookie;
use pete_shared::protocol::ErrorCode;

use super::{Refusal, describe::Audience};
use crate::{
    actions::{Casino, accounts::identify, signin_required},
    auth::Caller,
    model::{Credential, CredentialKind},
};

pub const COOKIE_NAME: &str = "pete_session";

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Other sites on the same domain set cookies too, and theirs need not be ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours =
        lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(ours.value().to_owned())
}

fn shown(headers: &HeaderMap) -> Option<Credential> {
    Some(match bearer(headers) {
        Some(token) => Credential { kind: CredentialKind::Token, secret: token.to_owned() },
        None => Credential { kind: CredentialKind::Cookie, secret: cookie(headers, COOKIE_NAME)? },
    })
}

/// Someone who may or may not be signed in. An outdated cookie is no error, but a bad token is.
#[derive(Clone)]
pub struct Visitor(pub Option<Caller>);

impl FromRequestParts<Arc<Casino>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, casino: &Arc<Casino>) -> Result<Self, Refusal> {
        // The limit on reads has had to ask already.
        if let Some(known) = parts.extensions.remove::<Self>() {
            return Ok(known);
        }
        let Some(credential) = shown(&parts.headers) else { return Ok(Self(None)) };
        match identify(casino, &credential).await? {
            None if credential.kind == CredentialKind::Token => {
                Err(ErrorCode::SigninRequired.because("That token is not valid.").into())
            }
            caller => Ok(Self(caller)),
        }
    }
}

impl OperationInput for Visitor {}

impl OperationInput for Caller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        Audience::Players.apply(operation);
    }
}

impl FromRequestParts<Arc<Casino>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, casino: &Arc<Casino>) -> Result<Self, Refusal> {
        Ok(Visitor::from_request_parts(parts, casino).await?.0.ok_or_else(signin_required)?)
    }
}

/// Where the request came from: the nearest hop that is not a trusted proxy.
pub struct Address(pub IpAddr);

impl OperationInput for Address {}

impl FromRequestParts<Arc<Casino>> for Address {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, casino: &Arc<Casino>) -> Result<Self, Refusal> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let mut address = peer.map_or(IpAddr::from([0; 4]), |peer| peer.ip().to_canonical());
        let lines = parts.headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b','));
        for hop in hops.rev() {
            let trusted = casino.settings.trusted_proxies.iter().any(|net| net.contains(&address));
            match read_hop(hop).filter(|_| trusted) {
                Some(before) => address = before.to_canonical(),
                None => break,
            }
        }
        Ok(Self(address))
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip())).ok()
}
