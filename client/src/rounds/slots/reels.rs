//! The reels, which run along their real strips from the last stop to the new one.

use leptos::prelude::*;
use pete_shared::{
    ids::Decision,
    round::slots::{PAYLINES, REELS, ROWS, STRIP_LENGTH, Symbol, View},
};

use crate::rounds::{art::Art, state::round_state};

/// Where the reels stand before a player's first spin.
const AT_REST: [usize; REELS] = [24, 9, 11, 3, 1];

#[component]
pub fn Reels(spin: Memo<Option<(Decision, View)>>) -> impl IntoView {
    let state = round_state();
    let shown =
        Memo::new(move |_| spin.get().map(|(_, spin)| spin).filter(|_| !state.in_suspense.get()));
    let before = StoredValue::new(None::<[usize; REELS]>);
    let reels = move || {
        let stops = spin.get().map_or(AT_REST, |(_, spin)| spin.stops);
        let from = before.try_update_value(|before| before.replace(stops)).flatten();
        let reel = |reel: usize| {
            // At least half a turn, and more for each reel, so that they stop from left to right.
            let least = STRIP_LENGTH / 2 + 4 * reel;
            let travel = from.map_or(0, |from| {
                least + (from[reel] + 3 * STRIP_LENGTH - stops[reel] - least) % STRIP_LENGTH
            });
            let cell = |row: usize| {
                let lit = move || {
                    row < ROWS
                        && shown
                            .read()
                            .as_ref()
                            .is_some_and(|spin| spin.win_cells.contains(&[reel, row]))
                };
                let symbol = Symbol::at(reel, stops[reel] + row).name();
                view! { <div class="cell" class:paying=lit data-symbol=symbol><Art name=symbol /></div> }
            };
            view! {
                <div class="reel" style=("--reel", reel.to_string()) style=("--travel", travel.to_string())>
                    {(0..travel + ROWS).map(cell).collect_view()}
                </div>
            }
        };
        (0..REELS).map(reel).collect_view()
    };
    let traces = move || {
        let trace = |line: usize| {
            let rows = PAYLINES.get(line).into_iter().flatten().enumerate();
            let points: Vec<String> = rows.map(|(reel, row)| format!("{reel}.5,{row}.5")).collect();
            view! { <polyline points=points.join(" ") pathLength="1" data-line=line /> }
        };
        shown.get().map(|spin| spin.win_lines.iter().map(|win| trace(win.line)).collect_view())
    };
    view! {
        <div class="window" aria-hidden="true">
            // Keyed, so that each spin gets new elements and their animation runs again.
            <For each=move || [spin.get().map(|(decision, _)| decision)] key=|spin| *spin let:_spin>
                {untrack(reels)}
            </For>
            <svg class="traces" viewBox="0 0 5 3" preserveAspectRatio="none">{traces}</svg>
        </div>
    }
}
