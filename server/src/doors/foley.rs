//! The host's recorded sounds, from `foley_dir`.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use aide::axum::routing::get_with;
use axum::{
    Json,
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use pete_shared::protocol::ErrorCode;
use tokio::fs;

use super::{Refusal, Routes, body::PathParam, describe::Describe};
use crate::actions::Casino;

const FORMATS: [(&str, &str); 5] = [
    ("ogg", "audio/ogg"),
    ("wav", "audio/wav"),
    ("mp3", "audio/mpeg"),
    ("m4a", "audio/mp4"),
    ("flac", "audio/flac"),
];

struct Recording {
    path: PathBuf,
    media_type: &'static str,
}

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/foley",
            get_with(list, |op| op.summary("The names of the host's recorded sounds")),
        )
        .api_route(
            "/api/foley/{take}",
            get_with(take, |op| {
                op.summary("A recorded sound")
                    .gives_text("audio/*", "The file, as the host supplied it.")
            }),
        )
}

async fn list(State(casino): State<Arc<Casino>>) -> Json<Vec<String>> {
    Json(recordings(&casino).await.into_keys().collect())
}

async fn take(
    State(casino): State<Arc<Casino>>,
    PathParam(take): PathParam<String>,
) -> Result<Response, Refusal> {
    let missing = || ErrorCode::NotFound.because("There is no such recording.");
    let Recording { path, media_type } =
        recordings(&casino).await.remove(&take).ok_or_else(missing)?;
    let sound = fs::read(path).await.map_err(|_| missing())?;
    Ok(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "public, max-age=86400")], sound)
        .into_response())
}

/// The pack keeps its files in `Audio`, so a host may name either folder.
async fn recordings(casino: &Casino) -> BTreeMap<String, Recording> {
    let mut found = BTreeMap::new();
    for folder in casino.settings.foley_dir.iter().flat_map(|top| [top.join("Audio"), top.clone()])
    {
        let Ok(mut entries) = fs::read_dir(folder).await else { continue };
        while let Ok(Some(entry)) = entries.next_entry().await {
            found.extend(recording(entry.path()));
        }
    }
    found
}

/// `cardPlace1.ogg` and `card-place-1.ogg` are both `cardplace1`.
fn recording(path: PathBuf) -> Option<(String, Recording)> {
    let ending = path.extension()?;
    let &(_, media_type) = FORMATS.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known))?;
    let stem = path.file_stem()?.to_str().filter(|stem| !stem.starts_with('.'))?;
    let name = stem.replace(['-', '_', ' '], "").to_ascii_lowercase();
    (name.starts_with("card") || name.starts_with("chip"))
        .then_some((name, Recording { path, media_type }))
}
