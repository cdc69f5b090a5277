//! The OpenAPI document, against the router.

use std::collections::BTreeSet;

use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn the_document_has_exactly_the_routers_routes() {
    let app = TestApp::with("ingest_token = 'secret'").await;
    let asker = app.visitor().bearing("secret");
    // A router tells its paths only in its `Debug`, and a path's methods only in `Allow`.
    let router = format!("{:?}", app.router());
    let is_page = |path: &str| {
        ["/admin", "/adventure", "/plain.css", "/table/", "/night/", "/tournament/", "/club/"]
            .iter()
            .chain(&["/accent.css", "/manifest.webmanifest"])
            .any(|page| path.starts_with(page))
    };
    let paths = router.split('"').filter(|text| text.starts_with('/') && text.len() > 1);
    let mut served = BTreeSet::new();
    for path in paths.filter(|path| !is_page(path) && !path.contains("__private__")) {
        let reply = asker.send(Method::TRACE, &path.replace(['{', '}'], ""), "").await;
        assert_eq!(reply.status, 405, "{reply:#?}");
        let methods = reply.header("allow").split(',').filter(|method| *method != "HEAD");
        served.extend(methods.map(|method| format!("{} {path}", method.to_lowercase())));
    }

    let (document, mut described) = (app.visitor().get("/api/openapi.json").await, BTreeSet::new());
    for (path, methods) in document.ok()["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            described.insert(format!("{method} {path}"));
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let in_path = parameters.filter(|parameter| parameter["in"] == "path");
            let names: Vec<_> = in_path.map(|parameter| parameter["name"].clone()).collect();
            assert_eq!(names, Vec::from_iter(path.split(['{', '}']).skip(1).step_by(2)), "{path}");
            let body = &operation["requestBody"]["content"]["application/json"]["schema"];
            assert_ne!(body["anyOf"], json!([]), "{path} names no action that exists");
        }
    }
    let differences: Vec<_> = served.symmetric_difference(&described).collect();
    assert!(differences.is_empty(), "declare these with `api_route`: {differences:#?}");
    for reference in document.text.split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.body.pointer(pointer).is_some(), "{pointer}");
    }
}
