//! What a route says of itself, where its handler's types cannot.

use aide::{
    generate::{GenContext, in_context},
    openapi::{
        MediaType, Operation, ReferenceOr, RequestBody, Response, SchemaObject,
        SecurityRequirement, StatusCode,
    },
    operation::{ParamLocation, parameters_from_schema},
    transform::TransformOperation,
};
use axum::Json;
use schemars::{JsonSchema, Schema, json_schema};
use serde_json::{Map, Value, json};

use super::shapes;

pub type Object = Map<String, Value>;
pub type About = fn(TransformOperation<'_>) -> TransformOperation<'_>;

#[derive(Clone, Copy)]
pub enum Audience {
    Anyone,
    Players,
    Admins,
    Gogobee,
}

impl Audience {
    pub fn apply(self, operation: &mut Operation) {
        let shows = |scheme: &str| SecurityRequirement::from([(scheme.to_owned(), Vec::new())]);
        let (tag, security): (&str, Vec<SecurityRequirement>) = match self {
            Self::Anyone => ("Anyone", vec![Default::default(), shows("token"), shows("cookie")]),
            Self::Players => ("Players", vec![shows("token"), shows("cookie")]),
            Self::Admins => ("Admins", vec![shows("token"), shows("cookie")]),
            Self::Gogobee => ("gogobee", vec![shows("gogobee")]),
        };
        (operation.tags, operation.security) = (vec![tag.to_owned()], security);
    }
}

pub trait Describe: Sized {
    fn edit(self, change: impl FnOnce(&mut Operation)) -> Self;

    fn gives<T: JsonSchema>(self) -> Self;

    fn only_for(self, audience: Audience) -> Self {
        self.edit(|operation| audience.apply(operation))
    }

    fn takes<T: JsonSchema>(self) -> Self {
        self.edit(|operation| set_body(operation, shapes::of::<T>()))
    }

    /// The body of any one of `actions`, without the fields that the route fills in.
    fn takes_command(self, actions: &[&str], filled: &[&str]) -> Self {
        self.edit(|operation| set_body(operation, shapes::command(actions, filled)))
    }

    fn gives_text(self, media_type: &str, description: &str) -> Self {
        let content = [(media_type.to_owned(), holding(json_schema!({ "type": "string" })))];
        self.answers(200, description, Response { content: content.into(), ..Response::default() })
    }

    /// Adds another media type to the answer that has been described.
    fn or_gives<T: JsonSchema>(self, media_type: &str) -> Self {
        let schema = in_context(|context| context.schema.subschema_for::<T>());
        self.edit(|operation| {
            let all = &mut operation.responses.get_or_insert_default().responses;
            if let Some(ReferenceOr::Item(done)) = all.get_mut(&StatusCode::Code(200)) {
                done.content.insert(media_type.to_owned(), holding(schema));
            }
        })
    }

    fn gives_no_body(self, status: u16, description: &str) -> Self {
        self.answers(status, description, Response::default())
    }

    fn answers(self, status: u16, description: &str, response: Response) -> Self {
        let response = Response { description: description.to_owned(), ..response };
        self.edit(|operation| {
            let all = &mut operation.responses.get_or_insert_default().responses;
            all.insert(StatusCode::Code(status), ReferenceOr::Item(response));
        })
    }
}

impl Describe for TransformOperation<'_> {
    fn edit(mut self, change: impl FnOnce(&mut Operation)) -> Self {
        change(self.inner_mut());
        self
    }

    fn gives<T: JsonSchema>(self) -> Self {
        self.response::<200, Json<T>>()
    }
}

fn holding(json_schema: Schema) -> MediaType {
    let schema = SchemaObject { json_schema, external_docs: None, example: None };
    MediaType { schema: Some(schema), ..MediaType::default() }
}

fn as_schema(shape: Value) -> Schema {
    shape.try_into().unwrap_or_default()
}

pub fn set_body(operation: &mut Operation, shape: Value) {
    let content = [("application/json".to_owned(), holding(as_schema(shape)))];
    let body = RequestBody { content: content.into(), ..RequestBody::default() };
    operation.request_body = Some(ReferenceOr::Item(body));
}

fn add_params(
    context: &mut GenContext,
    operation: &mut Operation,
    at: ParamLocation,
    object: Value,
) {
    let found = parameters_from_schema(context, as_schema(object), at);
    operation.parameters.extend(found.into_iter().map(ReferenceOr::Item));
}

pub fn add_query_params<T: JsonSchema>(context: &mut GenContext, operation: &mut Operation) {
    add_params(context, operation, ParamLocation::Query, shapes::of::<T>());
}

/// One for `T`, or for each part of a tuple. They get their names once the path is known.
pub fn add_path_params<T: JsonSchema>(context: &mut GenContext, operation: &mut Operation) {
    let shape: Value = shapes::of::<T>();
    let parts: Option<Vec<Value>> = shape["prefixItems"].as_array().cloned();
    for part in parts.unwrap_or_else(|| vec![shape]) {
        let unnamed = json!({ "properties": { "": part }, "required": [""] });
        add_params(context, operation, ParamLocation::Path, unnamed);
    }
}
