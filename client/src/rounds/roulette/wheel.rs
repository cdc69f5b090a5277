//! The wheel, which stops with the winning pocket at the top and the ball in it.

use leptos::prelude::*;
use pete_shared::{
    ids::Decision,
    round::roulette::{Pocket, View, WHEEL},
};

const POCKET_DEGREES: f32 = 360.0 / WHEEL.len() as f32;

#[component]
pub fn Wheel(spin: Memo<Option<(Decision, View)>>) -> impl IntoView {
    // Both angles only ever grow, so the stylesheet's transition always turns the same way.
    let angles = Memo::new(move |last: Option<&(f32, f32)>| {
        let winning = spin.get().map(|(_, spin)| spin.winning).unwrap_or_default();
        let place = WHEEL.iter().position(|number| *number == winning.0).unwrap_or(0);
        let ball = last.map_or(0.0, |(_, ball)| ball + 5.0 * 360.0);
        (ball * 0.4 - place as f32 * POCKET_DEGREES, ball)
    });
    let pocket = |(place, number): (usize, &u8)| {
        view! {
            <g transform=format!("rotate({})", place as f32 * POCKET_DEGREES)>
                <path data-colour=Pocket(*number).colour() d="M-6.8-79.7A80 80 0 0 1 6.8-79.7L4.4-51.8H-4.4z" />
                <text y="-70">{*number}</text>
            </g>
        }
    };
    let landed = move || spin.read().as_ref().map(|(_, spin)| spin.winning.0);
    view! {
        <svg class="wheel" viewBox="-100 -100 200 200" aria-hidden="true" data-landed=landed>
            <circle class="wheel-rim" r="98" />
            <circle class="wheel-track" r="89" />
            <g class="wheel-turn" style:rotate=move || format!("{}deg", angles.get().0)>
                {WHEEL.iter().enumerate().map(pocket).collect_view()}
                <circle class="wheel-fret" r="58.5" />
                <circle class="wheel-cone" r="52" />
                <path class="wheel-cross" d="M-30 0h60M0-30v60" />
                <circle class="wheel-cap" r="9" />
            </g>
            <g class="wheel-turn" style:rotate=move || format!("-{}deg", angles.get().1)>
                {move || landed().is_some().then(|| view! { <circle class="ball" cy="-58.5" r="4" /> })}
            </g>
        </svg>
    }
}
