//! The OpenAPI document, which aide gathers from the routes and from their handlers' types.

use std::sync::OnceLock;

use aide::{
    axum::routing::get_with,
    generate::in_context,
    openapi::{ApiKeyLocation, OpenApi, Operation, ReferenceOr, SecurityScheme},
    transform::TransformOpenApi,
    util::iter_operations_mut,
};
use axum::{Json, http::header::CONTENT_TYPE};
use pete_shared::protocol::ApiError;
use schemars::generate::SchemaSettings;

use super::{
    Routes,
    caller::COOKIE_NAME,
    describe::{Audience, Describe, Object},
};

/// The document is made when it is first asked for, from `every_route`.
pub fn routes(every_route: fn() -> Routes) -> Routes {
    static DOCUMENT: OnceLock<String> = OnceLock::new();
    let serve = move || async move {
        let text: &str = DOCUMENT
            .get_or_init(|| serde_json::to_string(&document(every_route)).unwrap_or_default());
        ([(CONTENT_TYPE, "application/json")], text)
    };
    Routes::new().api_route(
        "/api/openapi.json",
        get_with(serve, |op| op.summary("This document").gives::<Object>()),
    )
}

fn document(every_route: fn() -> Routes) -> OpenApi {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let settings =
        settings.with(|settings| settings.definitions_path = "/components/schemas".into());
    in_context(|context| context.schema = settings.into_generator());
    let mut api = OpenApi::default();
    let _ = every_route().finish_api_with(&mut api, introduce);
    for (path, item) in api.paths.iter_mut().flat_map(|all| &mut all.paths) {
        for (method, operation) in item.as_item_mut().into_iter().flat_map(iter_operations_mut) {
            complete(method, path, operation);
        }
    }
    api
}

fn introduce(api: TransformOpenApi<'_>) -> TransformOpenApi<'_> {
    let bearer = |about: &str| SecurityScheme::Http {
        scheme: "bearer".to_owned(),
        bearer_format: None,
        description: Some(about.to_owned()),
        extensions: Default::default(),
    };
    let cookie = SecurityScheme::ApiKey {
        location: ApiKeyLocation::Cookie,
        name: COOKIE_NAME.to_owned(),
        description: None,
        extensions: Default::default(),
    };
    api.title("Pete's Casino")
        .version(env!("CARGO_PKG_VERSION"))
        .security_scheme("token", bearer("A personal token."))
        .security_scheme("cookie", cookie)
        .security_scheme("gogobee", bearer("The `ingest_token`."))
        .default_response_with::<Json<ApiError>, _>(|refusal| refusal.description("A refusal."))
}

/// Adds what only the route's method and path can tell.
fn complete(method: &str, path: &str, operation: &mut Operation) {
    let words = path.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    operation.operation_id = Some(words.fold(method.to_owned(), |id, word| id + "_" + word));
    if operation.tags.is_empty() {
        Audience::Anyone.apply(operation);
    }
    let parameters = operation.parameters.iter_mut().filter_map(ReferenceOr::as_item_mut);
    let unnamed =
        parameters.map(|each| &mut each.parameter_data_mut().name).filter(|name| name.is_empty());
    for (unnamed, name) in unnamed.zip(path.split(['{', '}']).skip(1).step_by(2)) {
        name.clone_into(unnamed);
    }
}
