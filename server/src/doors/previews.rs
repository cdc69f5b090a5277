//! The pages whose links get pasted into chats, with the tags and the picture that a chat shows.

use std::{
    fmt::Display,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use aide::axum::routing::get_with;
use axum::{
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use maud::{Markup, html};
use pete_shared::ids::{ClubId, NightId, TableId, TournamentId};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Refusal, Routes, assets, body::PathParam, describe::Describe, links::Site};
use crate::{
    actions::{Casino, previews},
    auth::Place,
    preview::{Painter, Preview},
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(pair::<TableId>("table", Place::Table))
        .merge(pair::<NightId>("night", Place::Night))
        .merge(pair::<TournamentId>("tournament", Place::Tournament))
        .merge(pair::<ClubId>("club", Place::Club))
}

/// The page and the picture of one kind of place.
fn pair<Id>(noun: &'static str, place: fn(Id) -> Place) -> Routes
where
    Id: DeserializeOwned + JsonSchema + Display + Send + 'static,
{
    let picture_of = move |id: &dyn Display| format!("/api/{noun}s/{id}/preview.png");
    let page = move |State(casino): State<Arc<Casino>>,
                     id: Result<PathParam<Id>, Refusal>,
                     site: Result<Site, Refusal>| async move {
        let (Ok(PathParam(id)), Ok(site)) = (id, site) else { return assets::page(true) };
        let picture = picture_of(&id);
        // With nothing to preview it is the plain page, and the client says what is wrong.
        let tags = tags_for(&casino, site, place(id), &picture).await;
        tags.map_or_else(|_| assets::page(true), assets::page_with)
    };
    let picture =
        move |casino: State<Arc<Casino>>, PathParam(id): PathParam<Id>| picture(casino, place(id));
    let picture = get_with(picture, |op| {
        op.summary("The picture that a chat shows for its link")
            .gives_text("image/png", "1200 by 630.")
    });
    Routes::new()
        .route(&format!("/{noun}/{{id}}"), get(page))
        .api_route(&picture_of(&"{id}"), picture)
}

async fn tags_for(
    casino: &Casino,
    Site(site): Site,
    place: Place,
    picture: &str,
) -> Result<Markup, Refusal> {
    let preview = previews::of(casino, place).await?;
    // Chats keep a picture by its address, so that changes with what it shows.
    let (name, mut edition) = (&casino.settings.brand.name, DefaultHasher::new());
    (name, &preview.title, &preview.lines, preview.felt.key()).hash(&mut edition);
    let picture = format!("{site}{picture}?v={:x}", edition.finish());
    Ok(tags(&preview, &picture, name))
}

fn tags(preview: &Preview, picture: &str, casino: &str) -> Markup {
    let (width, height) = Painter::SIZE;
    html! {
        meta property="og:title" content=(preview.title);
        meta property="og:description" content=(preview.description(casino));
        meta property="og:image" content=(picture);
        meta property="og:image:width" content=(width);
        meta property="og:image:height" content=(height);
        meta property="og:type" content="website";
        meta property="og:site_name" content=(casino);
        meta name="twitter:card" content="summary_large_image";
        // This lets a table's page ask for its game's code before it has heard from the socket.
        @if let Some(game) = preview.game { meta #game name="game" content=(game.key()); }
    }
}

async fn picture(State(casino): State<Arc<Casino>>, place: Place) -> Result<Response, Refusal> {
    let headers = [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "private, max-age=300")];
    Ok((headers, previews::picture(&casino, place).await?).into_response())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_the_pages_head() {
        let (title, lines) = ("\"><b>&</head>".to_owned(), vec!["UNO".into(), "<Now>".into()]);
        let preview =
            Preview { title, kind: "A table", lines, felt: Default::default(), game: None };
        let tags = tags(&preview, "https://casino.example/a.png", "The Den");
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
