//! Reading what a request holds, with errors in the casino's own shape.

use std::{fmt::Display, time::Duration};

use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    body::HttpBody,
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::request::Parts,
};
use futures::StreamExt;
use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, ErrorCode, MAX_REQUEST_BYTES},
    seed::hex,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, timeout_at};

use super::{Refusal, describe, shapes};

const UPLOAD_LIMIT: Duration = Duration::from_secs(15);

pub fn too_large() -> ApiError {
    ErrorCode::TooLarge
        .because(format!("A request may hold at most {} KiB.", MAX_REQUEST_BYTES / 1024))
}

pub fn unreadable(why: impl Display) -> ApiError {
    // A parser's message can quote the input, which can be long.
    let why: String = why.to_string().chars().take(200).collect();
    ErrorCode::Invalid
        .because(format!("That request cannot be read: {}.", why.trim_end_matches('.')))
}

pub fn no_such_route() -> ApiError {
    ErrorCode::NotFound.because("There is nothing at this address.")
}

/// A JSON object, whatever `Content-Type` it came with. An empty body counts as `{}`.
pub struct Fields(pub Map<String, Value>);

impl OperationInput for Fields {}

impl Fields {
    /// With a field that the route gives, in place of any that was sent.
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.0.insert(name.to_owned(), json!(value));
        self
    }

    /// With a field under the name that its command has for it.
    pub fn renamed(mut self, sent: &str, name: &str) -> Result<Self, ApiError> {
        let missing = || ErrorCode::Invalid.because(format!("The body needs `{sent}`."));
        let value = self.0.remove(sent).ok_or_else(missing)?;
        Ok(self.with(name, value))
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, ApiError> {
        serde_json::from_value(self.0.into()).map_err(unreadable)
    }
}

/// A write that is no command, with its optional `id`.
#[derive(Deserialize, JsonSchema)]
pub struct WithId<T> {
    pub id: Option<CommandId>,
    #[serde(flatten)]
    pub request: T,
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = read_limited(request, MAX_REQUEST_BYTES, too_large).await?;
        match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
            [] => Ok(Self(Map::new())),
            json => Ok(Self(serde_json::from_slice(json).map_err(unreadable)?)),
        }
    }
}

/// [`Fields`], read as a `T`.
pub struct JsonBody<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        Ok(Self(Fields::from_request(request, state).await?.read()?))
    }
}

impl<T: JsonSchema> OperationInput for JsonBody<T> {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        describe::set_body(operation, shapes::of::<T>());
    }
}

pub async fn read_limited(
    request: Request,
    most: usize,
    too_large: fn() -> ApiError,
) -> Result<Vec<u8>, ApiError> {
    let body = request.into_body();
    let announced = body.size_hint().lower();
    if announced > most as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::with_capacity(announced as usize));
    let (deadline, too_slow) =
        (Instant::now() + UPLOAD_LIMIT, |_| unreadable("it took too long to arrive"));
    while let Some(chunk) = timeout_at(deadline, chunks.next()).await.map_err(too_slow)? {
        bytes.extend_from_slice(&chunk.map_err(unreadable)?);
        if bytes.len() > most {
            return Err(too_large());
        }
    }
    Ok(bytes)
}

/// A game or a table named in the path. One that cannot be read names nothing.
pub struct PathParam<T>(pub T);

impl<T: JsonSchema> OperationInput for PathParam<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        describe::add_path_params::<T>(context, operation);
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for PathParam<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(named) =
            Path::from_request_parts(parts, state).await.map_err(|_| no_such_route())?;
        Ok(Self(named))
    }
}

/// The query string.
pub struct QueryParams<T>(pub T);

impl<T: JsonSchema> OperationInput for QueryParams<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        describe::add_query_params::<T>(context, operation);
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for QueryParams<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self(Query::try_from_uri(&parts.uri).map_err(unreadable)?.0))
    }
}

/// An HTML form's fields.
pub struct FormFields(Vec<u8>);

impl OperationInput for FormFields {}

impl FormFields {
    pub fn digest(&self) -> String {
        hex(&Sha256::digest(&self.0))
    }

    /// Empty if there is no such field.
    pub fn get(&self, name: &str) -> String {
        let found = url::form_urlencoded::parse(&self.0).find(|(key, _)| key == name);
        found.map(|(_, value)| value.into_owned()).unwrap_or_default()
    }
}

impl<S: Send + Sync> FromRequest<S> for FormFields {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        Ok(Self(read_limited(request, MAX_REQUEST_BYTES, too_large).await?))
    }
}
