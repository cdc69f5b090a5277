//! Checks a retired shoe against every card that this tab saw come out of it, and gives the rules.

use std::cell::RefCell;

use leptos::prelude::*;
use pete_shared::{
    fair::Commitment,
    games::blackjack::{Drawn, View, check_shoe},
};

use super::rules::RULES;
use crate::{
    games::rules::paragraphs,
    ui::{Icon, ProofSheet, Sheet, Verdict, Witness},
};

/// What this tab remembers from hand to hand. The felt and the action bar both write in it.
#[derive(Default)]
pub struct ShoeLog {
    pub witnessed: Vec<Witness>,
    seen: Vec<(Commitment, Drawn)>,
}

thread_local! {
    pub static SHOE_LOG: RefCell<ShoeLog> = RefCell::default();
}

impl ShoeLog {
    fn note_cards(&mut self, view: &View) {
        // A hand that is on show with a fresh shoe came from the one before.
        let shoe =
            view.shoe.last.as_ref().filter(|_| view.shoe.drawn == 0).unwrap_or(&view.shoe.proof);
        let recent = [Some(&view.shoe.proof), view.shoe.last.as_ref()];
        self.seen.retain(|(from, _)| recent.iter().flatten().any(|shoe| shoe.commitment == *from));
        for hand in view.seats.iter().flat_map(|seat| &seat.spot.hands).chain([&view.dealer]) {
            for (&card, &place) in hand.cards.iter().zip(&hand.places) {
                let sighting = (shoe.commitment.clone(), Drawn { card, place });
                if !self.seen.contains(&sighting) {
                    self.seen.push(sighting);
                }
            }
        }
    }

    fn verdict(&self, view: &View) -> Verdict {
        let proof = view.shoe.last.clone().unwrap_or(view.shoe.proof.clone());
        let seen = self.seen.iter().filter(|(from, _)| *from == proof.commitment);
        let checked = check_shoe(&proof, &Vec::from_iter(seen.map(|(_, drawn)| *drawn)));
        Verdict::new(proof, checked, &self.witnessed)
    }
}

#[component]
pub fn ShoeButtons(view: Memo<View>) -> impl IntoView {
    let (verify, rules) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || SHOE_LOG.with_borrow_mut(|log| log.note_cards(&view.read())));
    let verdict =
        Signal::derive(move || Some(SHOE_LOG.with_borrow(|log| log.verdict(&view.read()))));
    view! {
        <div class="bj-tools">
            <button class="tool" aria-label="Verify" on:click=move |_| verify.set(true)><Icon name="verify" /></button>
            <button class="tool" aria-label="Rules" on:click=move |_| rules.set(true)><Icon name="rules" /></button>
        </div>
        <ProofSheet open=verify verdict />
        <Sheet open=rules title="Rules">
            <div class="rules">
                {paragraphs(RULES)}
                <p><b>{move || edge(view.read().rake_bps.points())}</b></p>
            </div>
        </Sheet>
    }
}

/// From `pete odds`: the edge with no rake, and the share of an opening bet that is won and so raked.
fn edge(rake_bps: u16) -> String {
    const UNRAKED_BPS: u32 = 35;
    const RAKED_SHARE_BPS: u32 = 5_130;
    let edge = UNRAKED_BPS + u32::from(rake_bps) * RAKED_SHARE_BPS / 10_000;
    let percent = |bps: u32| format!("{}.{:02}%", bps / 100, bps % 100);
    if rake_bps == 0 {
        return format!("Against basic strategy the house’s edge is about {}.", percent(edge));
    }
    format!(
        "Against basic strategy the house’s edge is about {}: {} from the cards, and the rest from the rake of {} on each hand’s net win.",
        percent(edge),
        percent(UNRAKED_BPS),
        percent(rake_bps.into())
    )
}
