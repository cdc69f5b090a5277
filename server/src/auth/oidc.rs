//! The OpenID provider: discovery, and the code flow with PKCE, state and nonce.

use std::{error::Error, time::Duration};

use anyhow::Context;
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet,
    EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier,
    RedirectUrl, RequestTokenError, Scope, TokenResponse,
    core::{CoreAuthenticationFlow, CoreClient, CoreProviderMetadata, CoreUserInfoClaims},
};
use parking_lot::Mutex;
use pete_shared::protocol::{ApiError, ErrorCode};
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use url::Url;

use crate::settings::Oidc;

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
        let issuer = IssuerUrl::new(self.settings.issuer.clone()).map_err(unreachable)?;
        let found = CoreProviderMetadata::discover_async(issuer, self.http().await?).await;
        let metadata = found.map_err(unreachable)?;
        *self.known.lock() = Some(metadata.clone());
        Ok(metadata)
    }

    /// Runs from start-up until the provider first answers, so that a wrong setting is in the log.
    pub async fn seek(&self) {
        while self.discover().await.is_err() {
            tokio::time::sleep(RETRY_EVERY).await;
        }
    }

    async fn client(&self, attempt: &Attempt) -> Result<Client, ApiError> {
        let known = self.known.lock().clone();
        let metadata = match known {
            Some(metadata) => metadata,
            None => self.discover().await?,
        };
        let id = ClientId::new(self.settings.client_id.clone());
        let secret = self.settings.client_secret.as_ref();
        let secret = secret.map(|secret| ClientSecret::new(secret.expose().to_owned()));
        Ok(CoreClient::from_provider_metadata(metadata, id, secret)
            .set_redirect_uri(RedirectUrl::from_url(attempt.callback.clone())))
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
        let claims =
            token.claims(&client.id_token_verifier(), &attempt.nonce()).map_err(unproven)?;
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
