//! Today's OpenAPI document against the first release's, `tests/golden/openapi-1.json`.

use crate::support::*;

const PROSE: [&str; 3] = ["description", "summary", "title"];

/// Where `then` has something that `now` lacks. A list may gain items, and change their order.
fn lost(now: &Value, then: &Value, in_request: bool) -> Option<String> {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let required = |schema: &serde_json::Map<_, Value>| {
                schema.get("required").and_then(Value::as_array).map_or(0, Vec::len)
            };
            if in_request && required(now) > required(then) {
                return Some(" requires more".to_owned());
            }
            then.iter().find_map(|(key, then)| {
                let is_nothing =
                    then == &json!([]) || (PROSE.contains(&&**key) && then.is_string());
                let (now, in_request) =
                    (now.get(key).unwrap_or(&Value::Null), in_request || key == "requestBody");
                Some(format!("/{key}{}", lost(now, then, in_request).filter(|_| !is_nothing)?))
            })
        }
        (Value::Array(now), Value::Array(then)) => {
            let is_gone =
                |then: &&Value| now.iter().all(|now| lost(now, then, in_request).is_some());
            then.iter().find(is_gone).map(|gone| format!(" has nothing like {gone}"))
        }
        _ => (now != then).then(|| format!(" was {then}, and is {now}")),
    }
}

#[tokio::test]
async fn the_document_only_ever_gains() {
    let mut then: Value = include_str!("../../golden/openapi-1.json").parse().unwrap();
    // A parameter is text on the wire, so it is known by its name and its place.
    for operation in then["paths"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .flat_map(|path| path.as_object_mut().unwrap().values_mut())
    {
        for parameter in operation["parameters"].as_array_mut().unwrap() {
            parameter.as_object_mut().unwrap().remove("schema");
        }
    }
    then["info"] = json!({});
    let app = TestApp::start().await;
    assert_eq!(lost(&app.visitor().get("/api/openapi.json").await.ok(), &then, false), None);
}

#[test]
fn a_loss_is_noticed() {
    let then = json!({"requestBody": {"properties": {"to": {"enum": [1, 2]}}}});
    let body = |schema: Value| lost(&json!({"requestBody": schema}), &then, false);
    assert_eq!(body(json!({"properties": {"to": {"enum": [3, 2, 1]}, "from": {}}})), None);
    assert!(body(json!({"properties": {"to": {"enum": [1]}}})).is_some());
    assert!(body(json!({"properties": {"from": {"enum": [1, 2]}}})).is_some());
    assert!(body(json!({"properties": {"to": {"enum": [1, 2]}}, "required": ["to"]})).is_some());
}
