//! The frame and stylesheet of the pages that the server renders itself.

use axum::{
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::Html,
    routing::get,
};
use maud::{DOCTYPE, Markup, html};

use super::Routes;
use crate::settings::Brand;

const STYLESHEET: &str = "/plain.css";

pub fn routes() -> Routes {
    let headers = [(CONTENT_TYPE, "text/css; charset=utf-8"), (CACHE_CONTROL, "no-cache")];
    Routes::new().route(STYLESHEET, get(async move || (headers, include_str!("plain.css"))))
}

pub fn page(title: &str, links: Markup, body: Markup) -> Html<String> {
    let whole = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · " (Brand::USUAL_NAME) }
                link rel="stylesheet" href=(STYLESHEET);
            }
            body {
                nav { (links) a href="/" { "Front room" } }
                main { h1 { bdi { (title) } } (body) }
            }
        }
    };
    Html(whole.into_string())
}
