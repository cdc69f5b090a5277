//! This tab's part in a sealed deal: giving a seed before it, and checking its proof after.

use leptos::{prelude::*, task::spawn_local};
use pete_client::hand_log::SeenHand;
use pete_shared::{
    fair::{ClientSeed, DealProof},
    ids::TableId,
    protocol::Action,
};

use super::{
    actions::Actions,
    shown::{GivenSeed, shown_table},
};
use crate::{browser, ui::fetched};

const SEEDS_KEPT: usize = 500;

/// Makes a fresh seed for each hand to come. It goes with the viewer's next move, or by itself as
/// soon as no hand is running.
pub fn give_seeds(Actions { session, shown, table, unsent_seed, .. }: Actions) {
    Effect::new(move || {
        unsent_seed.set(shown.next_deal.get().map(|(deck, deal)| {
            let client_seed = ClientSeed(browser::random_id());
            let mut given_seeds = shown.given_seeds.write_value();
            let excess = given_seeds.len().saturating_sub(SEEDS_KEPT);
            given_seeds.drain(..excess);
            given_seeds.push(GivenSeed { table, deck, deal, client_seed: client_seed.clone() });
            client_seed
        }));
    });
    Effect::new(move || {
        let Some(client_seed) = unsent_seed.get() else { return };
        let newest = session.seated_at.with(|own| shown.scene_of(own.as_ref()?));
        if newest.is_some_and(|scene| !scene.in_hand) {
            unsent_seed.set(None);
            // If this is refused or late, the check says that the seed is not in the deal.
            let sent = session.send(Action::Seed { table: table.into(), client_seed });
            spawn_local(async move { drop(sent.await) });
        }
    });
}

/// The class and the words of a verdict.
fn verdict(
    proof: &DealProof,
    seen: &SeenHand,
    given_seeds: &[&GivenSeed],
) -> (&'static str, String) {
    if let Err(why) = proof.check_against(&seen.events, seen.viewer) {
        return ("error", format!("Not verified. {why}"));
    }
    if given_seeds.iter().any(|given| given.deal.commitment != proof.commitment) {
        return (
            "error",
            "Not verified. This is not the deck that the server committed to.".into(),
        );
    }
    let seeded = given_seeds.iter().any(|given| proof.client_seed.includes(&given.client_seed));
    let (class, words) = if proof.cards.is_empty() {
        ("hint", "You saw no card in this hand, so there is nothing to check.")
    } else if seen.events.is_empty() {
        (
            "hint",
            "These cards are in the committed deck. This page did not see the hand dealt, so compare them with what you saw.",
        )
    } else if seeded {
        (
            "sound",
            "Verified. The deck was sealed before your browser cut it, and it dealt exactly the cards below.",
        )
    } else {
        (
            "hint",
            "The committed deck and the seeds give exactly the cards below. Your browser had no part in this shuffle, so it can’t vouch for when they were chosen.",
        )
    };
    (class, words.to_owned())
}

#[component]
pub fn DealCheck(table: TableId, seen: SeenHand) -> impl IntoView {
    let (given_seeds, hand_no) = (shown_table().given_seeds, seen.hand_no);
    let proof = fetched(move || Some(format!("/api/tables/{table}/hands/{hand_no}/proof")));
    move || {
        let proof: DealProof = match proof.get() {
            None => return view! { <p class="hint">"Fetching the proof…"</p> }.into_any(),
            Some(Err(why)) => return view! { <p class="error">{why.error}</p> }.into_any(),
            Some(Ok(proof)) => proof,
        };
        let given_seeds = given_seeds.read_value();
        let of_hand = |given: &&GivenSeed| {
            (given.table, given.deal.hand_no, given.deck) == (table, hand_no, proof.deck)
        };
        let (class, words) =
            verdict(&proof, &seen, &Vec::from_iter(given_seeds.iter().filter(of_hand)));
        let cards: Vec<&str> = proof.cards.iter().map(|opened| &*opened.card).collect();
        view! {
            <p class=class role="status">{words}</p>
            <dl class="proof">
                <dt>{format!("Cards opened in hand {hand_no}")}</dt><dd>{cards.join(", ")}</dd>
                <dt>"Commitment (the root of the deck’s hash tree)"</dt><dd>{proof.commitment.0.clone()}</dd>
                <dt>"Players’ seeds"</dt><dd>{proof.client_seed.0.clone()}</dd>
            </dl>
            <p class="hint">"Cards you never saw stay sealed, and aren’t checked."</p>
        }
        .into_any()
    }
}
