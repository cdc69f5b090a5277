//! Chips on the felt.

use leptos::prelude::*;
use pete_client::stacks::piles;
use pete_shared::chips::Chips;

use super::shown::shown_table;

/// More would not fit in front of a seat, and the figure beside them is exact.
const MOST_PILES: usize = 3;
const TALLEST: u64 = 5;

#[component]
pub fn ChipStack(#[prop(into)] amount: Signal<Chips>) -> impl IntoView {
    let drawn = move || {
        let drawn = piles(amount.get()).take(MOST_PILES).map(|pile| {
            let height = pile.height.min(TALLEST);
            let raised = |level: u64| format!("translate(0 {})", 16 - 4 * level);
            let edges = (0..height).map(|level| {
                view! {
                    <g transform=raised(level)>
                        <path class="chip-edge" d="M1 8v4a12 7 0 0 0 24 0V8z" />
                        <path class="chip-marks" d="M1 10a12 7 0 0 0 24 0" stroke-dashoffset=level * 3 />
                    </g>
                }
            });
            view! {
                <svg class="pile" data-worth=pile.denomination viewBox="0 0 26 36">
                    {edges.collect_view()}
                    <g transform=raised(height.saturating_sub(1))>
                        <ellipse class="chip-top" cx="13" cy="8" rx="12" ry="7" />
                        <ellipse class="chip-spots" cx="13" cy="8" rx="10.4" ry="5.9" pathLength="12" />
                        <ellipse class="chip-inlay" cx="13" cy="8" rx="6" ry="3.3" />
                    </g>
                </svg>
            }
        });
        drawn.collect_view()
    };
    view! { <span class="chips" aria-hidden="true">{drawn}</span> }
}

/// A seat's bet, which slides out from the chair and is swept to the middle when it goes.
#[component]
pub fn Bet(#[prop(into)] amount: Signal<Chips>) -> impl IntoView {
    let last = Memo::new(move |last: Option<&Chips>| match amount.get() {
        Chips::ZERO => last.copied().unwrap_or_default(),
        amount => amount,
    });
    let shown = shown_table();
    let swept = move || amount.get().is_zero();
    view! {
        <For each=move || Some(last.get()).filter(|bet| !bet.is_zero()) key=|bet| *bet let:bet>
            <div class="bet" class:swept=swept>
                <ChipStack amount=bet />
                <b class="bet-size">{move || shown.amount(bet)}</b>
            </div>
        </For>
    }
}
