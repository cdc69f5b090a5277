//! An OpenID provider that believes whatever name is typed. It is only ever for loopback.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use axum::{
    Form, Json, Router,
    extract::{Query, State},
    http::StatusCode,
    response::{Html, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use openidconnect::{
    JsonWebKeyId, PkceCodeChallenge, PkceCodeVerifier, PrivateSigningKey,
    core::{CoreEdDsaPrivateSigningKey, CoreIdToken, CoreJwsSigningAlgorithm},
};
use p521::ecdsa::{Signature, SigningKey, signature::Signer};
use parking_lot::Mutex;
use serde_json::{Map, Value, json};
use url::Url;

type Fields = HashMap<String, String>;

#[derive(Default)]
pub struct Provider {
    pub issuer: String,
    /// Which key it publishes.
    pub key: u32,
    /// For tests: signs with this key instead.
    pub forger: Option<u32>,
    /// For tests: claims to put in place of the right ones.
    pub lies: Map<String, Value>,
    /// For tests: discovery fails.
    pub down: bool,
    /// For tests: signs with ES512, and not EdDSA.
    pub es512: bool,
    /// What each unspent code was asked for with.
    grants: HashMap<String, Fields>,
}

type Shared = State<Arc<Mutex<Provider>>>;

pub fn routes(provider: Arc<Mutex<Provider>>) -> Router {
    Router::new()
        .route("/.well-known/openid-configuration", get(discovery))
        .route("/keys", get(keys))
        .route("/authorize", get(Html(include_str!("sign-in.html"))).post(authorize))
        .route("/token", post(token))
        .with_state(provider)
}

/// An Ed25519 key whose secret is `secret`, published under the id `id`.
fn key(secret: u32, id: u32) -> Option<CoreEdDsaPrivateSigningKey> {
    let (label, header) = ("PRIVATE KEY", "MC4CAQAwBQYDK2VwBCIEIA");
    let pem = format!("-----BEGIN {label}-----\n{header}{secret:042}\n-----END {label}-----\n");
    CoreEdDsaPrivateSigningKey::from_ed25519_pem(&pem, Some(JsonWebKeyId::new(id.to_string()))).ok()
}

fn p521_key(secret: u32) -> Option<SigningKey> {
    SigningKey::from_slice(&[&[0; 61][..], &[1], &secret.to_be_bytes()].concat()).ok()
}

/// Its coordinates lose their leading zeros, as some providers' do.
fn published_p521_key(number: u32) -> Option<Value> {
    let point = p521_key(number)?.verifying_key().to_sec1_point(false);
    let [x, y] = [point.x()?, point.y()?]
        .map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes.strip_prefix(&[0]).unwrap_or(bytes)));
    Some(json!({"kty": "EC", "crv": "P-521", "kid": number.to_string(), "x": x, "y": y}))
}

fn signed_with_es512(claims: &Value, secret: u32, id: u32) -> Option<CoreIdToken> {
    let header = json!({"alg": "ES512", "kid": id.to_string()});
    let signed =
        [&header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    let signature: Signature = p521_key(secret)?.sign(signed.as_bytes());
    format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes())).parse().ok()
}

async fn discovery(State(provider): Shared) -> Response {
    let Provider { issuer, down: false, .. } = &*provider.lock() else {
        return StatusCode::BAD_GATEWAY.into_response();
    };
    Json(json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}/authorize"),
        "token_endpoint": format!("{issuer}/token"),
        "jwks_uri": format!("{issuer}/keys"),
        "response_types_supported": ["code"],
        "subject_types_supported": ["public"],
        "id_token_signing_alg_values_supported": ["EdDSA", "ES512"],
    }))
    .into_response()
}

async fn keys(State(provider): Shared) -> Json<Value> {
    let number = provider.lock().key;
    let ed25519 = key(number, number).map(|key| key.as_verification_key());
    Json(json!({"keys": [ed25519, published_p521_key(number)]}))
}

async fn authorize(
    State(provider): Shared,
    Query(mut asked): Query<Fields>,
    Form(typed): Form<Fields>,
) -> Result<Redirect, StatusCode> {
    let field = |name| asked.get(name).cloned().ok_or(StatusCode::BAD_REQUEST);
    let (back, state) = (field("redirect_uri")?, field("state")?);
    let code = format!("code-for-{state}");
    let back = Url::parse_with_params(&back, [("code", &code), ("state", &state)]);
    asked.extend(typed);
    provider.lock().grants.insert(code, asked);
    Ok(Redirect::to(back.map_err(|_| StatusCode::BAD_REQUEST)?.as_str()))
}

async fn token(State(provider): Shared, Form(shown): Form<Fields>) -> Response {
    match provider.lock().redeem(&shown) {
        Some(token) => {
            Json(json!({"access_token": "unused", "token_type": "bearer", "id_token": token}))
                .into_response()
        }
        None => (StatusCode::BAD_REQUEST, Json(json!({"error": "invalid_grant"}))).into_response(),
    }
}

impl Provider {
    fn redeem(&mut self, shown: &Fields) -> Option<CoreIdToken> {
        let grant = self.grants.remove(shown.get("code")?)?;
        let verifier =
            shown.get("code_verifier").filter(|text| (43..=128).contains(&text.len()))?;
        let proof =
            PkceCodeChallenge::from_code_verifier_sha256(&PkceCodeVerifier::new(verifier.clone()));
        grant.get("code_challenge").filter(|challenge| *challenge == proof.as_str())?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_secs();
        let username = grant.get("username")?;
        let mut claims = json!({
            "iss": self.issuer, "aud": grant.get("client_id")?, "nonce": grant.get("nonce")?,
            "iat": now, "exp": now + 300,
            "sub": format!("subject-{}", username.trim().to_lowercase()),
            "preferred_username": username,
        });
        claims.as_object_mut()?.extend(self.lies.clone());
        let secret = self.forger.unwrap_or(self.key);
        if self.es512 {
            return signed_with_es512(&claims, secret, self.key);
        }
        let key = key(secret, self.key)?;
        let claims = serde_json::from_value(claims).ok()?;
        CoreIdToken::new(claims, &key, CoreJwsSigningAlgorithm::EdDsa, None, None).ok()
    }
}
