//! Drawing what is in a chunk: a placeholder while it comes, and a way to try again if it does not.

use leptos::{prelude::*, task::spawn_local};

use super::page::Loading;
use crate::{
    browser,
    chunks::{self, Loaded},
    net,
    session::session,
};

/// A whole page that needs a chunk.
pub fn lazy_page<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let loaded = load_chunk(chunk);
    let page = move || match loaded.get() {
        None => view! { <Loading words="Opening up…" /> }.into_any(),
        Some(Some(chunk)) => untrack(|| draw(chunk)),
        Some(None) => view! {
            <main class="missing"><h1>"This room did not load"</h1>{try_again()}</main>
        }
        .into_any(),
    };
    page.into_any()
}

/// A sheet's contents that need a chunk.
pub fn lazy_contents<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let loaded = load_chunk(chunk);
    let contents = move || match loaded.get() {
        None => view! { <p class="hint loading">"Fetching it…"</p> }.into_any(),
        Some(Some(chunk)) => untrack(|| draw(chunk)),
        Some(None) => try_again(),
    };
    contents.into_any()
}

/// Nothing while the chunk is on its way, and then the chunk if it came.
pub fn load_chunk<T: Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
) -> RwSignal<Option<Option<T>>> {
    let (transport, loaded) = (session().transport, RwSignal::new(None));
    let chunk = chunks::wait_for(chunk);
    spawn_local(async move {
        let chunk = chunk.await;
        // With the server in reach, the likely cause is that a new build has replaced this one.
        if chunk.is_none() && transport.get_untracked().is_some() {
            net::reload_for_chunk();
        }
        loaded.try_set(Some(chunk));
    });
    loaded
}

fn try_again() -> AnyView {
    view! {
        <p class="hint" role="alert">"Check your connection. Your chips and your seat are kept."</p>
        <button class="button gold" on:click=|_| browser::reload()>"Try again"</button>
    }
    .into_any()
}
