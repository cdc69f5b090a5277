//! The dealer's hand, and each seat's hands and bet.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::blackjack::{Hand, Outcome, View},
    ids::Seat,
    protocol::Net,
};

use super::shoe::ShoeButtons;
use crate::{
    felt::{CardBack, CardFace, ChipStack, Ring, marks},
    ui::net_figure,
};

/// More chairs than this are laid out in rows, with less on show at each.
const ROOMY_CHAIRS: usize = 5;

#[component]
pub fn Felt(view: Memo<View>) -> impl IntoView {
    let dealer = Memo::new(move |_| view.read().dealer.clone());
    let marks = Memo::new(move |_| {
        let is_thronged = view.read().seats.len() > ROOMY_CHAIRS;
        let is_dealt = !dealer.read().cards.is_empty() || view.read().hole_down;
        marks([("blackjack", true), ("thronged", is_thronged), ("dealt", is_dealt)])
    });
    view! {
        <Ring marks at_seat=move |seat| view! { <Boxes view seat /> }.into_any()>
            <div class="bj-dealer" role="group" aria-label="Dealer">
                <Cards hand=dealer><Show when=move || view.read().hole_down><CardBack /></Show></Cards>
                <Show when=move || !dealer.read().cards.is_empty()>
                    <p class="bj-total">"Dealer " <b>{move || total(&dealer.read())}</b></p>
                </Show>
            </div>
            <ShoeButtons view />
        </Ring>
    }
}

fn total(hand: &Hand) -> String {
    match hand.total() {
        _ if hand.is_natural() => "Blackjack".to_owned(),
        total if total > 21 => format!("{total}, bust"),
        total if hand.is_soft() && total < 21 && hand.cards.len() > 1 && !hand.closed => {
            format!("Soft {total}")
        }
        total => total.to_string(),
    }
}

#[component]
fn Cards(hand: Memo<Hand>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let cards = move || {
        hand.with(|hand| hand.places.iter().copied().zip(hand.cards.clone()).collect::<Vec<_>>())
    };
    view! {
        <div class="bj-cards">
            <For each=cards key=|drawn| *drawn let:drawn><CardFace card=drawn.1 /></For>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn Boxes(view: Memo<View>, seat: Seat) -> impl IntoView {
    let spot = Memo::new(move |_| {
        view.read().seats.get(seat.index()).map(|seat| seat.spot.clone()).unwrap_or_default()
    });
    let next_bet = Memo::new(move |_| spot.read().bet);
    // A new bet sweeps the seat's last hand away.
    let hands =
        Memo::new(move |_| if next_bet.get().is_zero() { spot.read().hands.len() } else { 0 });
    let draw = move |which: usize| {
        let hand = Memo::new(move |_| spot.read().hands.get(which).cloned().unwrap_or_default());
        let active =
            move || view.with(|view| (view.to_act, view.active_hand) == (Some(seat), Some(which)));
        let verdict = move || {
            hand.read().outcome.and_then(|outcome| match outcome {
                Outcome::Won => Some(", wins"),
                Outcome::Push => Some(", push"),
                Outcome::Lost => Some(", loses"),
                Outcome::Surrendered => Some(", given up"),
                Outcome::Blackjack | Outcome::Bust => None,
            })
        };
        let fate = move || match hand.read().outcome {
            Some(Outcome::Won | Outcome::Blackjack) => "won",
            Some(Outcome::Lost | Outcome::Bust | Outcome::Surrendered) => "lost",
            _ => "",
        };
        view! {
            <div class="bj-hand" class:active=active data-fate=fate>
                <Cards hand />
                <p class="bj-total">
                    <b>{move || (!hand.read().cards.is_empty()).then(|| total(&hand.read()))}{verdict}</b>
                    <span class="bj-stake">{move || hand.read().bet.to_string()}</span>
                </p>
            </div>
        }
    };
    let result = Memo::new(move |_| {
        let view = view.read();
        let seat = view.seats.get(seat.index())?;
        Some((Net(seat.net?), seat.insurance_paid))
    });
    let draw_result = |(net, insurance): (Net, Chips)| {
        view! {
            <p class="bj-total bj-net">
                {(!insurance.is_zero()).then(|| view! { <span>{format!("Insurance pays {insurance}")}</span> })}
                <span>"Net " {net_figure(net)}</span>
            </p>
        }
    };
    view! {
        {move || result.get().map(draw_result)}
        <div class="bj-boxes" data-hands=hands>
            <For each=move || 0..hands.get() key=|which| *which let:which>{draw(which)}</For>
            <Show when=move || !next_bet.get().is_zero()>
                <div class="bj-bet"><ChipStack amount=next_bet /><b>{move || next_bet.get().to_string()}</b></div>
            </Show>
        </div>
    }
}
