//! What lies before a chair: its cards, its bet and its winnings.

use leptos::prelude::*;
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Award, Percent, SeatState, SeatView, View},
    ids::Seat,
};

use super::{odds::Odds, results::wins, words};
use crate::felt::{Bet, CardBack, CardFace, ChipStack, shown_table};

#[component]
pub fn Holding(view: Memo<View>, seat: Seat, odds: RwSignal<Odds>) -> impl IntoView {
    let shown = shown_table();
    let chance = move || {
        let (_, Percent(chance)) = odds.get().into_iter().find(|(racer, _)| *racer == seat)?;
        let ahead = odds.read().iter().all(|(_, other)| other.0 <= chance);
        Some(
            view! { <b class="chance" class:ahead=ahead title="Share of the pot">{format!("{chance}%")}</b> },
        )
    };
    let place = Memo::new(move |_| view.read().seats.get(seat.index()).cloned());
    let chips = move |read: fn(&SeatView) -> Chips| {
        Memo::new(move |_| place.read().as_ref().map_or(Chips::ZERO, read))
    };
    let (bet, won) = (chips(|seat| seat.bet), chips(|seat| seat.won));
    let state = move || place.read().as_ref().map_or(SeatState::Empty, |seat| seat.state);
    let dealt = move || {
        (!matches!(state(), SeatState::Empty | SeatState::Out)).then(|| view.read().hand_no)
    };
    let cards = Memo::new(move |_| {
        place.read().as_ref().map(|seat| seat.cards.clone()).unwrap_or_default()
    });
    let count = Memo::new(move |_| view.read().hand_rules.game.hole_cards());
    let is_yours = move || view.read().your_seat == Some(seat) && state() != SeatState::Folded;
    let made = Memo::new(move |_| if is_yours() { view.read().made(seat) } else { Vec::new() });
    let hand = Memo::new(move |_| is_yours().then(|| words::holding(&view.read(), seat))?);
    // In hold'em any of the cards may play, so there is nothing to point out.
    let face = move |card: Card| {
        let marks = Memo::new(move |_| {
            (count.get() > 2)
                .then(|| words::marks(&made.read(), card, view.read().hand_rules.hi_lo))?
        });
        let counts = move |award: &Award| award.seat == seat;
        view! {
            <span class:plays=move || marks.read().is_some()>
                <CardFace card wins=wins(view, card, counts) />
                <small>{move || marks.get()}</small>
            </span>
        }
    };
    let backs = move || {
        let hidden = if cards.read().is_empty() { count.get() } else { 0 };
        (0..hidden).map(|_| view! { <span><CardBack /></span> }).collect_view()
    };
    view! {
        <For each=dealt key=|hand| *hand let:_hand>
            <div
                class="hole"
                class:folded=move || state() == SeatState::Folded
                class:shown=move || !cards.read().is_empty()
                data-cards=count
            >
                {backs}
                <For each=move || cards.get() key=|card| *card children=face />
            </div>
        </For>
        {move || hand.get().map(|name| view! { <p class="hand-name">{name}</p> })}
        <Show when=move || view.read().button == Some(seat)>
            <span class="dealer" role="img" aria-label="Dealer button">"D"</span>
        </Show>
        {chance}
        <Bet amount=bet />
        <Show when=move || !won.get().is_zero()>
            <div class="winnings" aria-hidden="true"><ChipStack amount=won /></div>
            <b class="gain">{move || format!("+{}", shown.amount(won.get()))}</b>
        </Show>
    }
}
