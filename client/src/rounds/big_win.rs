//! The moment of a big win at a round game.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use pete_shared::{chips::Chips, ids::Decision};

use super::state::round_state;
use crate::{session::put, ui::Moment};

/// The least multiple of the stake that is cheered.
const BIG: u64 = 5;

#[component]
pub fn BigWin() -> impl IntoView {
    let state = round_state();
    let won = Memo::new(move |_| {
        let round = state.round.get().filter(|_| !state.in_suspense.get())?;
        let payout =
            round.payout.filter(|paid| paid.count() / BIG >= round.stake.count().max(1))?;
        Some((round.decision, payout))
    });
    let cheering: RwSignal<Option<(Decision, Chips)>> = RwSignal::new(None);
    // The effect keeps its last timeout, and cancels it by dropping it for the next.
    let cheer = move |won: &Option<_>, _: Option<&_>, _: Option<Timeout>| {
        put(cheering, *won);
        Timeout::new(Moment::LASTS.as_millis() as u32, move || put(cheering, None))
    };
    Effect::watch(move || won.get(), cheer, false);
    move || {
        cheering.get().map(|(_, payout)| {
            view! { {Moment::BigWin.strike()} <p class="cheer">{format!("Big win! {payout}")}</p> }
        })
    }
}
