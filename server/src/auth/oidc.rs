//! The OpenID provider: discovery, and the code flow with PKCE, state and nonce.

use std::{error::Error, time::Duration};

use anyhow::{Context, ensure};
use openidconnect::{
    AuthorizationCode, ClaimsVerificationError, ClientId, ClientSecret, CsrfToken,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IdTokenVerifier, IssuerUrl, JsonWebKeySet,
    Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl,
    RequestTokenError, Scope, TokenResponse,
    core::{
        CoreAuthenticationFlow, CoreClient, CoreIdToken, CoreIdTokenClaims, CoreProviderMetadata,
        CoreUserInfoClaims,
    },
};
use parking_lot::Mutex;
use pete_shared::protocol::{ApiError, ErrorCode};
use reqwest::header::ACCEPT;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use url::Url;

use super::signing_key::SigningKey;
use crate::settings::Oidc;

const DISCOVERY: &str = ".well-known/openid-configuration";
const PATIENCE: Duration = Duration::from_secs(10);
const RETRY_EVERY: Duration = Duration::from_secs(15);

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

/// One sign-in under way. Its browser keeps the secret, so the server keeps nothing, and any
/// process can finish it.
pub struct Attempt {
    pub secret: String,
    pub callback: Url,
}

impl Attempt {
    fn derive(&self, purpose: &str) -> String {
        format!("{:x}", Sha256::digest(format!("{purpose}:{}", self.secret)))
    }

    pub fn state(&self) -> String {
        self.derive("state")
    }

    fn nonce(&self) -> Nonce {
        Nonce::new(self.derive("nonce"))
    }

    fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(self.derive("verifier"))
    }
}

/// Who the provider says that somebody is.
pub struct Identity {
    pub subject: String,
    pub preferred_username: String,
    pub name: Option<String>,
}

pub struct Provider {
    settings: Oidc,
    http: OnceCell<reqwest::Client>,
    known: Mutex<Option<CoreProviderMetadata>>,
}

fn unreachable(why: impl Into<anyhow::Error>) -> ApiError {
    tracing::warn!("the OIDC provider cannot be used: {:#}", why.into());
    ErrorCode::Unavailable.because("The sign-in service is not answering. Try again in a minute.")
}

fn unproven(why: impl Error + Send + Sync + 'static) -> ApiError {
    tracing::warn!("an OIDC sign-in was refused: {:#}", anyhow::Error::from(why));
    ErrorCode::SigninRequired.because("That sign-in could not be verified. Start it again.")
}

impl Provider {
    pub fn new(settings: Oidc) -> Self {
        Self { settings, http: OnceCell::new(), known: Mutex::default() }
    }

    /// It follows no redirect, which could carry the client's secret to another host.
    async fn http(&self) -> Result<&reqwest::Client, ApiError> {
        let build = async || {
            let no_redirects = reqwest::redirect::Policy::none();
            reqwest::Client::builder().redirect(no_redirects).timeout(PATIENCE).build()
        };
        self.http.get_or_try_init(build).await.map_err(unreachable)
    }

    async fn discover(&self) -> Result<CoreProviderMetadata, ApiError> {
        let metadata = self.fetch_metadata(self.http().await?).await.map_err(unreachable)?;
        *self.known.lock() = Some(metadata.clone());
        Ok(metadata)
    }

    async fn fetch_metadata(&self, http: &reqwest::Client) -> anyhow::Result<CoreProviderMetadata> {
        let issuer = &self.settings.issuer;
        let url = match &self.settings.discovery_url {
            Some(url) => url.clone(),
            None => IssuerUrl::new(issuer.clone())?.join(DISCOVERY)?,
        };
        let reply = http.get(url.clone()).header(ACCEPT, "application/json").send().await?;
        let status = reply.status();
        ensure!(
            status.is_success(),
            "{url} answers {status}; check it, or set `oidc_discovery_url`"
        );
        let metadata: CoreProviderMetadata = serde_json::from_slice(&reply.bytes().await?)
            .with_context(|| format!("{url} is no discovery document"))?;
        let named = metadata.issuer().as_str();
        ensure!(named == issuer, "it calls itself {named}, but `oidc_issuer` is {issuer}");
        let keys = JsonWebKeySet::fetch_async(metadata.jwks_uri(), http).await?;
        Ok(metadata.set_jwks(keys))
    }

    /// Runs from start-up until the provider first answers, so that a wrong setting is in the log.
    pub async fn seek(&self) {
        while self.discover().await.is_err() {
            tokio::time::sleep(RETRY_EVERY).await;
        }
    }

    async fn metadata(&self) -> Result<CoreProviderMetadata, ApiError> {
        let known = self.known.lock().clone();
        match known {
            Some(metadata) => Ok(metadata),
            None => self.discover().await,
        }
    }

    fn credentials(&self) -> (ClientId, Option<ClientSecret>) {
        let secret = self.settings.client_secret.as_ref();
        let secret = secret.map(|secret| ClientSecret::new(secret.expose().to_owned()));
        (ClientId::new(self.settings.client_id.clone()), secret)
    }

    async fn client(&self, attempt: &Attempt) -> Result<Client, ApiError> {
        let (id, secret) = self.credentials();
        Ok(CoreClient::from_provider_metadata(self.metadata().await?, id, secret)
            .set_redirect_uri(RedirectUrl::from_url(attempt.callback.clone())))
    }

    /// A token may be for others as well as us, if its `azp` says that it was issued to us.
    fn verify<'t>(
        &self,
        token: &'t CoreIdToken,
        metadata: &CoreProviderMetadata,
        attempt: &Attempt,
    ) -> Result<&'t CoreIdTokenClaims, ClaimsVerificationError> {
        let ((us, secret), issuer) = (self.credentials(), metadata.issuer().clone());
        let keys = metadata.jwks().keys().iter().cloned().map(SigningKey);
        let keys = JsonWebKeySet::new(keys.collect());
        let verifier = match secret {
            Some(secret) => {
                IdTokenVerifier::new_confidential_client(us.clone(), secret, issuer, keys)
            }
            None => IdTokenVerifier::new_public_client(us.clone(), issuer, keys),
        };
        let verifier = verifier
            .set_allowed_algs(metadata.id_token_signing_alg_values_supported().clone())
            .set_other_audience_verifier_fn(|_| true);
        let claims = token.claims(&verifier, &attempt.nonce())?;
        let why = match claims.authorized_party() {
            Some(party) if *party != us => "its `azp` names another client",
            None if claims.audiences().iter().any(|audience| **audience != *us) => {
                "it has other audiences, and no `azp`"
            }
            _ => return Ok(claims),
        };
        Err(ClaimsVerificationError::InvalidAudience(why.to_owned()))
    }

    /// Where to send the browser.
    pub async fn begin(&self, attempt: &Attempt) -> Result<Url, ApiError> {
        let client = self.client(attempt).await?;
        let (state, nonce) = (CsrfToken::new(attempt.state()), attempt.nonce());
        let (url, ..) = client
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .add_scope(Scope::new("profile".to_owned()))
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&attempt.verifier()))
            .url();
        Ok(url)
    }

    pub async fn finish(&self, attempt: &Attempt, code: String) -> Result<Identity, ApiError> {
        let (client, http) = (self.client(attempt).await?, self.http().await?);
        let exchange = client.exchange_code(AuthorizationCode::new(code)).map_err(unreachable)?;
        let tokens = exchange.set_pkce_verifier(attempt.verifier()).request_async(http).await;
        let tokens = tokens.map_err(|error| match error {
            RequestTokenError::ServerResponse(_) => unproven(error),
            _ => unreachable(error),
        })?;
        // Fetching the keys for each sign-in picks up a new one, and drops a withdrawn one, at once.
        self.discover().await.ok();
        let client = self.client(attempt).await?;
        let token = tokens.id_token().context("it sent no ID token").map_err(unreachable)?;
        let claims = self.verify(token, &self.metadata().await?, attempt).map_err(unproven)?;
        let subject = claims.subject();
        let profile: CoreUserInfoClaims;
        let (username, name) = match claims.preferred_username() {
            Some(username) => (Some(username), claims.name()),
            None => {
                let asked = client.user_info(tokens.access_token().clone(), Some(subject.clone()));
                profile =
                    asked.map_err(unreachable)?.request_async(http).await.map_err(unproven)?;
                (profile.preferred_username(), profile.name())
            }
        };
        Ok(Identity {
            subject: subject.to_string(),
            preferred_username: username.map(|name| name.to_string()).unwrap_or_default(),
            name: name.and_then(|name| name.get(None)).map(|name| name.to_string()),
        })
    }
}
