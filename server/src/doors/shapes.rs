//! The JSON Schemas of requests, cut from the types that read them.

use std::{collections::BTreeSet, sync::LazyLock};

use pete_shared::{ids::CommandId, protocol::Action};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value, json};

const COMBINATORS: [&str; 3] = ["oneOf", "anyOf", "allOf"];

static ACTION: LazyLock<Value> = LazyLock::new(of::<Action>);

/// With nothing referred to, so that fields can be taken out of it.
pub fn of<T: JsonSchema>() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>().into()
}

/// The body of any one of `actions`, without the fields that a door fills in.
pub fn command(actions: &[&str], filled: &[&str]) -> Value {
    let is_wanted = |variant: &&Value| {
        actions.iter().any(|action| variant["properties"]["action"]["const"] == *action)
    };
    let variants: Vec<&Value> = list(&ACTION["oneOf"]).iter().filter(is_wanted).collect();
    let id = of::<CommandId>();
    let mut body = json!({ "type": "object", "properties": { "id": id }, "anyOf": variants });
    remove(&mut body, &[filled, &["action"]].concat());
    body
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn remove(schema: &mut Value, fields: &[&str]) {
    let Some(schema) = schema.as_object_mut() else { return };
    // Without their tags, two variants may look the same.
    if let Some(variants) = schema.remove("oneOf") {
        schema.insert("anyOf".to_owned(), variants);
    }
    for (keyword, value) in schema {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(all)) => all.retain(|name, _| !fields.contains(&&**name)),
            ("required", Value::Array(all)) => {
                all.retain(|name| fields.iter().all(|field| name != field))
            }
            ("anyOf" | "allOf", Value::Array(all)) => {
                all.iter_mut().for_each(|part| remove(part, fields))
            }
            _ => {}
        }
    }
}

/// One plain object with every variant's fields, since assistants' APIs refuse a choice of objects.
pub fn flattened(schema: &Value, required: &[&str]) -> Map<String, Value> {
    let mut fields: Map<String, Value> = Map::new();
    gather(schema, &mut fields);
    let object =
        [("type", json!("object")), ("properties", fields.into()), ("required", json!(required))];
    object.into_iter().map(|(keyword, value)| (keyword.to_owned(), value)).collect()
}

fn gather(schema: &Value, fields: &mut Map<String, Value>) {
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let merged = fields.get(name).map_or_else(|| field.clone(), |known| either(known, field));
        fields.insert(name.clone(), merged);
    }
    COMBINATORS
        .iter()
        .flat_map(|keyword| list(&schema[keyword]))
        .for_each(|part| gather(part, fields));
}

/// One field, as two variants have it.
fn either(known: &Value, other: &Value) -> Value {
    if let (Some(known), Some(other)) = (words(known), words(other)) {
        return json!({ "type": "string", "enum": BTreeSet::from_iter([known, other].concat()) });
    }
    let plain_type = |field: &Value| field["type"].get(0).unwrap_or(&field["type"]).clone();
    if plain_type(known) == plain_type(other) {
        known.clone()
    } else {
        json!({ "anyOf": [known, other] })
    }
}

/// The strings that a field may be, if it lists them.
fn words(field: &Value) -> Option<Vec<&str>> {
    match field["const"].as_str() {
        Some(only) => Some(vec![only]),
        None => field["enum"].as_array()?.iter().map(Value::as_str).collect(),
    }
}
