//! The layout. The stylesheet stands it upright on a phone and lays it flat on a wide screen.

use leptos::prelude::*;
use pete_client::roulette_layout::{Patch, Slip, Spot};
use pete_shared::round::roulette::{Kind, Pocket};

fn label(spot: &Spot) -> String {
    let first = spot.numbers.first().copied().unwrap_or_default();
    match spot.kind {
        Kind::Straight => first.to_string(),
        Kind::Dozen => format!("{first}–{}", first.0 + 11),
        Kind::Column => "2:1".to_owned(),
        Kind::Low => "1–18".to_owned(),
        Kind::High => "19–36".to_owned(),
        Kind::Odd | Kind::Even | Kind::Red | Kind::Black => spot.kind.name().to_owned(),
        _ => String::new(),
    }
}

#[component]
pub fn Layout(
    chips: Memo<Slip>,
    winning: Signal<Option<Pocket>>,
    place: Callback<Spot>,
) -> impl IntoView {
    // What the bet under the pointer, or the last one tapped, covers.
    let covered = RwSignal::new(Vec::<Pocket>::new());
    let draw = move |spot: Spot| {
        let Patch { centre, size } = spot.patch();
        let pocket = spot.numbers.first().copied().filter(|_| spot.kind == Kind::Straight);
        let colour = pocket.map_or(spot.kind.name(), Pocket::colour);
        let (on_line, name, label) = (spot.is_on_a_line(), spot.name(), label(&spot));
        let spot = StoredValue::new(spot);
        let staked = Memo::new(move |_| {
            Some(chips.read().on(&spot.read_value())).filter(|chips| !chips.is_zero())
        });
        let point = move || covered.set(spot.read_value().numbers.clone());
        view! {
            <button
                class="spot"
                class:on-line=on_line
                class:covered=move || pocket.is_some_and(|pocket| covered.read().contains(&pocket))
                class:winning=move || pocket.is_some() && pocket == winning.get()
                data-colour=colour
                style=("--a", centre.0.to_string())
                style=("--b", centre.1.to_string())
                style=("--da", size.0.to_string())
                style=("--db", size.1.to_string())
                tabindex=on_line.then_some(-1)
                aria-label=move || staked.get().map_or(name.clone(), |chips| format!("{name}: {chips} chips"))
                on:pointerenter=move |_| point()
                on:focus=move |_| point()
                on:blur=move |_| covered.set(Vec::new())
                on:click=move |_| place.run(spot.get_value())
            >
                <span>{label}</span>
                {move || staked.get().map(|chips| {
                    let worth = pete_client::stacks::piles(chips).next().map(|pile| pile.denomination);
                    view! { <b class="token" data-worth=worth>{chips.count()}</b> }
                })}
            </button>
        }
    };
    view! {
        <div class="layout" role="group" aria-label="Layout" data-repeats on:mouseleave=move |_| covered.set(Vec::new())>
            {Spot::all().into_iter().map(draw).collect_view()}
        </div>
    }
}
