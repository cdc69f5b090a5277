//! Checks the last deal in the browser, with the same code that the server dealt it by.

use leptos::prelude::*;
use pete_shared::{fair::Proof, round::RoundKind};

use super::{
    booth::{Booth, booth},
    crash, look,
};
use crate::ui::{Icon, ProofSheet, Verdict};

fn verdict(booth: Booth) -> Option<Verdict> {
    let (proof, checked): (Proof, _) = if booth.game == RoundKind::Crash {
        crash::check_last_flight(booth.session)?
    } else {
        let round = booth.round.get().filter(|_| !booth.in_suspense.get())?;
        let (proof, redeal) = (round.proof?, look(booth.game).redeal?);
        let checked = proof.check(|dice| redeal(&round.view, dice));
        (proof, checked)
    };
    Some(Verdict::new(proof, checked, &booth.witnessed.read()))
}

#[component]
pub fn Verify() -> impl IntoView {
    let (booth, open) = (booth(), RwSignal::new(false));
    view! {
        <button class="tool" aria-label="Verify" on:click=move |_| open.set(true)>
            <Icon name="verify" />
        </button>
        <ProofSheet open verdict=Signal::derive(move || verdict(booth)) />
    }
}
