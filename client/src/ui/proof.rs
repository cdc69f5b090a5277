//! Shows what checking a deal found, with all that is needed to check it elsewhere.

use leptos::prelude::*;
use pete_shared::fair::{ClientSeed, Commitment, Proof, Unproven};

use super::sheet::Sheet;

/// A commitment as this tab saw it before betting, and the seed that the tab then made.
#[derive(Clone, PartialEq, Eq)]
pub struct Witness {
    pub commitment: Commitment,
    pub client_seed: ClientSeed,
}

#[derive(Clone)]
pub struct Verdict {
    proof: Proof,
    checked: Result<(), Unproven>,
    /// Whether this tab saw the commitment first, and finds its own seed in the deal.
    witnessed: bool,
}

impl Verdict {
    pub fn new(proof: Proof, checked: Result<(), Unproven>, seen: &[Witness]) -> Self {
        let in_deal = |seen: &Witness| {
            seen.commitment == proof.commitment && proof.client_seed.includes(&seen.client_seed)
        };
        Self { witnessed: seen.iter().any(in_deal), proof, checked }
    }
}

#[component]
pub fn ProofSheet(open: RwSignal<bool>, verdict: Signal<Option<Verdict>>) -> impl IntoView {
    let found = move || {
        let Some(Verdict { proof, checked, witnessed }) = verdict.get() else {
            return view! { <p class="hint">"Come back after a deal to check that it was fair."</p> }
                .into_any();
        };
        let (class, sentence) = match checked {
            Ok(()) if witnessed => ("sound", "Verified. The casino sealed its seed before your browser added yours, and together they give exactly this result.".to_owned()),
            Ok(()) => ("hint", "These seeds give exactly this result. Your browser had no part in this one, so it can’t vouch for when they were chosen.".to_owned()),
            Err(why @ (Unproven::NotRevealed | Unproven::NothingSeen)) => ("hint", why.to_string()),
            Err(why) => ("error", format!("Not verified. {why}")),
        };
        view! {
            <p class=class role="status">{sentence}</p>
            <dl class="proof">
                <dt>"Commitment (SHA-256 of the server’s seed)"</dt><dd>{proof.commitment.0}</dd>
                <dt>"Players’ seed"</dt><dd>{proof.client_seed.0}</dd>
                <dt>"Server’s seed"</dt><dd>{proof.server_seed.unwrap_or("Still secret".into())}</dd>
            </dl>
        }
        .into_any()
    };
    view! { <Sheet open title="Check the deal">{found}</Sheet> }
}
