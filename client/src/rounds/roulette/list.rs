//! Every bet as a list, for a thumb that cannot hit a line and for the keyboard.

use leptos::prelude::*;
use pete_client::roulette_layout::Spot;
use pete_shared::{chips::Chips, round::roulette::Kind};

use crate::ui::Sheet;

#[component]
pub fn BetList(
    open: RwSignal<bool>,
    chip: RwSignal<Chips>,
    place: Callback<Spot>,
) -> impl IntoView {
    let (kind, which) = (RwSignal::new(0_usize), RwSignal::new(0_usize));
    let spots = move || {
        let kind = Kind::ALL.get(kind.get()).copied().unwrap_or(Kind::Straight);
        kind.spots().into_iter().map(move |numbers| Spot { kind, numbers })
    };
    let options = |chosen: RwSignal<usize>, names: Vec<String>| {
        let option = |(place, name): (usize, String)| {
            view! { <option value=place selected={place == chosen.get_untracked()}>{name}</option> }
        };
        names.into_iter().enumerate().map(option).collect_view()
    };
    let picked = |event: web_sys::Event| event_target_value(&event).parse().unwrap_or(0);
    let put = move |_| {
        spots().nth(which.get()).into_iter().for_each(|spot| place.run(spot));
        open.set(false);
    };
    view! {
        <Sheet open title="All bets">
            <label class="field">
                <span>"Kind of bet"</span>
                <select on:change=move |event| {
                    which.set(0);
                    kind.set(picked(event));
                }>
                    {options(kind, Kind::ALL.map(|kind| format!("{}, paying {} to 1", kind.name(), kind.odds())).into())}
                </select>
            </label>
            {move || view! {
                <label class="field">
                    <span>"Numbers"</span>
                    <select on:change=move |event| which.set(picked(event))>
                        {options(which, spots().map(|spot| spot.name()).collect())}
                    </select>
                </label>
            }}
            <button class="button gold" on:click=put>{move || format!("Put {} on it", chip.get())}</button>
        </Sheet>
    }
}
