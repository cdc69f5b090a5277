//! Each player's share of the pot during an all-in, which is worked out in a chunk apart.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::{
    games::holdem::{Percent, RunOut, View},
    ids::Seat,
};

use crate::{chunks::Loaded, ui::lazy_extra};

pub type Odds = Vec<(Seat, Percent)>;
type Follow = fn(Memo<Option<RunOut>>, RwSignal<Odds>) -> AnyView;

#[wasm_split(odds, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<Follow> {
    Ok(|run_out, odds| {
        Effect::new(move || {
            odds.set(run_out.read().as_ref().map(RunOut::odds).unwrap_or_default())
        });
        ().into_any()
    })
}

/// It draws nothing, but keeps `odds` up to date from the first all-in on.
pub fn follow(view: Memo<View>, odds: RwSignal<Odds>) -> impl IntoView {
    let run_out = Memo::new(move |_| view.read().run_out());
    let is_wanted =
        Memo::new(move |was: Option<&bool>| was == Some(&true) || run_out.read().is_some());
    move || is_wanted.get().then(|| lazy_extra(load(), move |follow| follow(run_out, odds)))
}
