//! The pages whose links get pasted into chats, with the tags and the picture that a chat shows.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use aide::axum::routing::get_with;
use axum::{
    extract::State,
    http::{
        HeaderMap,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use maud::{Markup, html};
use pete_shared::{ids::TableId, protocol::ApiError};
use url::Url;

use super::{Refusal, Routes, assets, body::PathParam, describe::Describe, links};
use crate::{
    actions::{Casino, previews},
    preview::{Painter, Preview},
};

type Answer = Result<Response, Refusal>;

pub fn routes() -> Routes {
    Routes::new().route("/table/{id}", get(table_page)).api_route(
        "/api/tables/{id}/preview.png",
        get_with(table_picture, |op| {
            op.summary("The picture for a table's link").gives_text("image/png", "1200 by 630.")
        }),
    )
}

async fn table_page(
    State(casino): State<Arc<Casino>>,
    id: Result<PathParam<TableId>, Refusal>,
    headers: HeaderMap,
) -> Answer {
    let Ok(PathParam(id)) = id else { return assets::page(true) };
    page(&casino, &headers, &format!("tables/{id}"), previews::table(&casino, id).await)
}

async fn table_picture(
    State(casino): State<Arc<Casino>>,
    PathParam(id): PathParam<TableId>,
) -> Answer {
    picture(&casino, previews::table(&casino, id).await?).await
}

/// With nothing to preview it is the plain page, and the client says what is wrong.
fn page(
    casino: &Casino,
    headers: &HeaderMap,
    subject: &str,
    preview: Result<Preview, ApiError>,
) -> Answer {
    let tags = preview.and_then(|preview| {
        // Chats keep a picture by its address, so that changes with the words.
        let mut edition = DefaultHasher::new();
        preview.hash(&mut edition);
        let path = format!("/api/{subject}/preview.png?v={:x}", edition.finish());
        Ok(tags(&preview, &links::absolute(casino, headers, &path)?))
    });
    tags.map_or_else(|_| assets::page(true), assets::page_with)
}

fn tags(preview: &Preview, picture: &Url) -> Markup {
    let (width, height) = Painter::SIZE;
    html! {
        meta property="og:title" content=(preview.title);
        meta property="og:description" content=(preview.description());
        meta property="og:image" content=(picture.as_str());
        meta property="og:image:width" content=(width);
        meta property="og:image:height" content=(height);
        meta property="og:type" content="website";
        meta property="og:site_name" content="Pete’s Casino";
        meta name="twitter:card" content="summary_large_image";
    }
}

async fn picture(casino: &Casino, preview: Preview) -> Answer {
    let headers = [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "private, max-age=300")];
    Ok((headers, previews::picture(casino, preview).await?).into_response())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::preview::GREEN_FELT;

    #[test]
    fn a_name_stays_text_in_the_pages_head() {
        let (title, lines) = ("\"><b>&</head>".to_owned(), vec!["UNO".into(), "<Now>".into()]);
        let preview = Preview { title, kind: "A table", lines, felt: GREEN_FELT };
        let tags = tags(&preview, &"https://casino.example/a.png".parse().unwrap());
        let page = assets::with_head(include_str!("../../../public/index.html"), tags);
        let (head, body) = page.split_once("</head>").unwrap();
        for tag in [
            r#"<meta property="og:title" content="&quot;&gt;&lt;b&gt;&amp;&lt;/head&gt;">"#,
            r#"<meta property="og:description" content="UNO · &lt;Now&gt;">"#,
            r#"<meta property="og:image" content="https://casino.example/a.png">"#,
        ] {
            assert!(head.contains(tag), "{head}");
        }
        assert!(!body.contains("og:") && !body.contains("</head>"), "{body}");
    }
}
