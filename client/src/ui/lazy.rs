//! Drawing what is in a chunk: a placeholder while it comes, and a way to try again if it does not.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};

use super::page::Loading;
use crate::{
    browser,
    chunks::{self, Draw, Loaded},
    net,
    session::session,
};

/// Whatever a chunk is for, this is what draws it. The code below then exists only once.
type Drawer = Box<dyn Fn() -> AnyView + Send + Sync>;

fn erased<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> LocalBoxFuture<'static, Loaded<Drawer>> {
    chunk.map(|loaded| loaded.map(|parts| Box::new(move || draw(parts)) as Drawer)).boxed_local()
}

/// A whole page that needs a chunk.
pub fn lazy_page<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    lazy(erased(chunk, draw), opening_up, not_loaded)
}

/// A sheet's contents that need a chunk.
pub fn lazy_contents<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    lazy(erased(chunk, draw), fetching, try_again)
}

/// Something that is simply missing until its chunk has come.
pub fn lazy_extra<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    lazy(erased(chunk, draw), nothing, nothing)
}

/// Asks for a chunk that will soon be needed.
pub fn load_chunk<T: Copy + Send + Sync + 'static>(
    chunk: impl Future<Output = Loaded<T>> + 'static,
) {
    load(erased(chunk, |_| nothing()));
}

fn lazy(chunk: LocalBoxFuture<'static, Loaded<Drawer>>, waiting: Draw, failed: Draw) -> AnyView {
    let loaded = load(chunk);
    let contents = move || match &*loaded.read() {
        None => waiting(),
        Some(Some(draw)) => untrack(draw),
        Some(None) => failed(),
    };
    contents.into_any()
}

/// Nothing while the chunk is on its way, and then the chunk if it came.
fn load(chunk: LocalBoxFuture<'static, Loaded<Drawer>>) -> RwSignal<Option<Option<Drawer>>> {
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

fn nothing() -> AnyView {
    ().into_any()
}

fn opening_up() -> AnyView {
    view! { <Loading words="Opening up…" /> }.into_any()
}

fn not_loaded() -> AnyView {
    view! { <main class="missing"><h1>"This room did not load"</h1>{try_again()}</main> }.into_any()
}

fn fetching() -> AnyView {
    view! { <p class="hint loading">"One moment…"</p> }.into_any()
}

fn try_again() -> AnyView {
    view! {
        <p class="hint" role="alert">"Check your connection. Your chips and your seat are kept."</p>
        <button class="button gold" on:click=|_| browser::reload()>"Try again"</button>
    }
    .into_any()
}
