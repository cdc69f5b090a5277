//! Checks the last deal in the browser, with the same code that the server dealt it by.

use leptos::prelude::*;
use pete_shared::{
    fair::{Dice, Proof, Unproven},
    round::RoundView,
};

use super::state::{RoundState, round_state};
use crate::ui::{Icon, ProofSheet, Verdict};

/// A proof, and whether it holds.
pub type Checked = (Proof, Result<(), Unproven>);
/// It gives `None` until there is a deal to check.
pub type CheckDeal = fn(RoundState) -> Option<Checked>;

/// Checks the player's own last round. `follows` says whether these dice give what was shown.
pub fn check_last_round(
    state: RoundState,
    follows: fn(&RoundView, &mut Dice) -> bool,
) -> Option<Checked> {
    let round = state.round.get().filter(|_| !state.in_suspense.get())?;
    let proof = round.proof?;
    let checked = proof.check(|dice| follows(&round.view, dice));
    Some((proof, checked))
}

#[component]
pub fn Verify(check_deal: CheckDeal) -> impl IntoView {
    let (state, open) = (round_state(), RwSignal::new(false));
    let verdict = Signal::derive(move || {
        let (proof, checked) = check_deal(state)?;
        Some(Verdict::new(proof, checked, &state.witnessed.read()))
    });
    view! {
        <button class="tool" aria-label="Verify" on:click=move |_| open.set(true)>
            <Icon name="verify" />
        </button>
        <ProofSheet open verdict />
    }
}
