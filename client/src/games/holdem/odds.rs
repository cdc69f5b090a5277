//! Each player's share of the pot during an all-in, which is worked out in a chunk apart.

use std::time::Duration;

use gloo::timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local, wasm_split::wasm_split};
use pete_shared::{
    games::holdem::{Percent, RunOut, View},
    ids::Seat,
};

use crate::{browser::uptime, chunks::Loaded, ui::lazy_extra};

/// How long it works at a stretch, and how many endings it tries between looks at the time.
const SLICE: Duration = Duration::from_millis(6);
const ENDINGS: usize = 8;

pub type Odds = Vec<(Seat, Percent)>;
type Follow = fn(Memo<Option<RunOut>>, RwSignal<Odds>) -> AnyView;

#[wasm_split(odds, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<Follow> {
    Ok(|run_out, odds| {
        Effect::new(move || match run_out.get() {
            Some(cards) => spawn_local(reckon(cards, run_out, odds)),
            None => odds.set(Odds::new()),
        });
        ().into_any()
    })
}

/// It stops for each frame to be drawn, and for good once other cards are on show.
async fn reckon(cards: RunOut, on_show: Memo<Option<RunOut>>, odds: RwSignal<Odds>) {
    let (mut reckoning, cards) = (cards.reckoning(), Some(cards));
    while on_show.try_with_untracked(|on_show| *on_show == cards) == Some(true) {
        let until: Duration = uptime() + SLICE;
        while uptime() < until {
            if let Some(found) = reckoning.advance(ENDINGS) {
                return odds.set(found);
            }
        }
        TimeoutFuture::new(0).await;
    }
}

/// It draws nothing, but keeps `odds` up to date from the first all-in on.
pub fn follow(view: Memo<View>, odds: RwSignal<Odds>) -> impl IntoView {
    let run_out = Memo::new(move |_| view.read().run_out());
    let is_wanted =
        Memo::new(move |was: Option<&bool>| was == Some(&true) || run_out.read().is_some());
    move || is_wanted.get().then(|| lazy_extra(load(), move |follow| follow(run_out, odds)))
}
