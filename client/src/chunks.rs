//! Parts of the program that are fetched when they are first needed. A function marked
//! `#[wasm_split(name, ..)]` is a way into the chunk of that name, and the packer moves there
//! whatever only such functions reach. A chunk named `a_b` must only be used with the chunk `a`.

use std::cell::Cell;

use leptos::{prelude::AnyView, wasm_split::SplitLoaderError};

pub type Loaded<T> = Result<T, SplitLoaderError>;
pub type Draw = fn() -> AnyView;

thread_local! {
    static AWAITED: Cell<u32> = const { Cell::new(0) };
}

/// Counts `chunk` as one that the player is waiting for, from now until it comes or fails.
pub fn wait_for<T>(chunk: impl Future<Output = Loaded<T>>) -> impl Future<Output = Option<T>> {
    AWAITED.set(AWAITED.get() + 1);
    async move {
        let loaded = chunk.await.ok();
        AWAITED.set(AWAITED.get() - 1);
        loaded
    }
}

/// Whether the player is waiting for a chunk.
pub fn are_awaited() -> bool {
    AWAITED.get() > 0
}
