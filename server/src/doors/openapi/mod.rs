//! The OpenAPI document. Its schemas come from the types that the routes read and write.

mod operations;
mod records;

use std::sync::LazyLock;

use axum::{http::header::CONTENT_TYPE, routing::get};
use pete_shared::protocol::ApiError;
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

use super::{Routes, shapes};

static DOCUMENT: LazyLock<String> = LazyLock::new(|| document().to_string());

pub fn routes() -> Routes {
    let document = get(async || ([(CONTENT_TYPE, "application/json")], DOCUMENT.as_str()));
    Routes::new().route("/api/openapi.json", document)
}

fn document() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let settings =
        settings.with(|settings| settings.definitions_path = "/components/schemas".into());
    let mut api = Api { paths: json!({}), answers: settings.into_generator() };
    operations::describe(&mut api);
    records::describe(&mut api);
    let bearer = |about: &str| json!({ "type": "http", "scheme": "bearer", "description": about });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Pete's Casino", "version": env!("CARGO_PKG_VERSION") },
        "paths": api.paths,
        "components": {
            "schemas": api.answers.take_definitions(true),
            "securitySchemes": {
                "token": bearer("A personal token."),
                "cookie": { "type": "apiKey", "in": "cookie", "name": super::caller::COOKIE_NAME },
                "gogobee": bearer("The `ingest_token`."),
            },
        },
    })
}

#[derive(Clone, Copy)]
enum Who {
    Anyone,
    Player,
    Admin,
    Gogobee,
}

struct Api {
    paths: Value,
    answers: SchemaGenerator,
}

struct Operation<'a> {
    json: &'a mut Value,
    answers: &'a mut SchemaGenerator,
    path: &'static str,
}

fn content(schema: impl Into<Value>) -> Value {
    json!({ "application/json": { "schema": schema.into() } })
}

impl Api {
    /// `route` is a method and a path, as in `GET /healthz`.
    fn op(&mut self, who: Who, route: &'static str, summary: &str) -> Operation<'_> {
        let (method, path) = route.split_once(' ').unwrap_or_default();
        let (tag, security) = match who {
            Who::Anyone => ("Anyone", json!([{}, { "token": [] }, { "cookie": [] }])),
            Who::Player => ("Players", json!([{ "token": [] }, { "cookie": [] }])),
            Who::Admin => ("Admins", json!([{ "token": [] }, { "cookie": [] }])),
            Who::Gogobee => ("gogobee", json!([{ "gogobee": [] }])),
        };
        let words =
            route.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let error = content(self.answers.subschema_for::<ApiError>());
        let json = &mut self.paths[path][method.to_lowercase()];
        *json = json!({
            "operationId": words.collect::<Vec<_>>().join("_").to_lowercase(),
            "summary": summary,
            "tags": [tag],
            "security": security,
            "parameters": [],
            "responses": { "default": { "description": "A refusal.", "content": error } },
        });
        Operation { json, answers: &mut self.answers, path }
    }
}

impl Operation<'_> {
    fn parameter(self, parameter: Value) -> Self {
        self.json["parameters"]
            .as_array_mut()
            .into_iter()
            .for_each(|all| all.push(parameter.clone()));
        self
    }

    /// The type of the path's next parameter.
    fn at<T: JsonSchema>(self) -> Self {
        let named = self.json["parameters"].as_array().map_or(0, Vec::len);
        let name = self.path.split(['{', '}']).nth(2 * named + 1);
        self.parameter(
            json!({ "name": name, "in": "path", "required": true, "schema": shapes::of::<T>() }),
        )
    }

    fn asks<T: JsonSchema>(self, name: &str) -> Self {
        self.parameter(json!({ "name": name, "in": "query", "schema": shapes::of::<T>() }))
    }

    fn body(self, schema: Value) -> Self {
        self.json["requestBody"] = json!({ "content": content(schema) });
        self
    }

    fn takes<T: JsonSchema>(self) -> Self {
        self.body(shapes::of::<T>())
    }

    fn gives<T: JsonSchema>(self) {
        let answer = content(self.answers.subschema_for::<T>());
        self.json["responses"]["200"] = json!({ "description": "Done.", "content": answer });
    }

    fn gives_text(self, kind: &str, description: &str) {
        let text = json!({ kind: { "schema": { "type": "string" } } });
        self.json["responses"]["200"] = json!({ "description": description, "content": text });
    }

    fn gives_no_body(self, status: u16, description: &str) {
        self.json["responses"][status.to_string()] = json!({ "description": description });
    }
}
