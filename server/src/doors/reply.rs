//! The one way that an error becomes an HTTP response.

use aide::OperationOutput;
use axum::{
    Json,
    http::{
        StatusCode,
        header::{RETRY_AFTER, WWW_AUTHENTICATE},
    },
    response::{AppendHeaders, IntoResponse, Response},
};
use pete_shared::protocol::ApiError;

pub type Reply<T> = Result<Json<T>, Refusal>;

pub struct Refusal {
    status: StatusCode,
    pub error: ApiError,
}

impl Refusal {
    pub fn with_status(status: u16, error: ApiError) -> Self {
        Self { status: StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST), error }
    }
}

impl<T: Into<ApiError>> From<T> for Refusal {
    fn from(error: T) -> Self {
        let error = error.into();
        Self::with_status(error.code.http_status(), error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.error.retry_after.map(|seconds| (RETRY_AFTER, seconds));
        let challenge =
            (self.status == StatusCode::UNAUTHORIZED).then_some((WWW_AUTHENTICATE, "Bearer"));
        (self.status, AppendHeaders(retry), AppendHeaders(challenge), Json(self.error))
            .into_response()
    }
}

/// Any route can refuse, so the document says so once for them all.
impl OperationOutput for Refusal {
    type Inner = ApiError;
}
