//! What lies before a chair, and the cards that fly between it and the middle.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::uno::View,
    ids::{HandNo, Seat},
};

use super::{
    cards::{Back, Front},
    words,
};
use crate::felt::ChipStack;

/// A fan any thicker would look the same, and the figure beside it is exact.
const THICKEST_FAN: usize = 14;
/// Enough for a deal, or for all the cards of a long draw that are in the air at once.
const MOST_IN_FLIGHT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Flight {
    number: usize,
    /// How many cards of the same batch leave before this one.
    place: usize,
    outward: bool,
}

/// A seat's count of cards, and the latest flights that its changes have called for.
#[derive(Clone, Default, PartialEq, Eq)]
struct CardFlights {
    hand_no: HandNo,
    plays: u16,
    cards: usize,
    flights: Vec<Flight>,
}

impl CardFlights {
    fn of(view: &View, seat: Seat, last: Option<&Self>) -> Self {
        let cards = view.seats.get(seat.index()).map_or(0, |seat| seat.cards);
        let mut now = Self { hand_no: view.hand_no, plays: view.plays, cards, flights: Vec::new() };
        let Some(last) = last else { return now };
        let before = if last.hand_no == now.hand_no { last.cards } else { 0 };
        let flew_face_up = cards < before && now.plays != last.plays;
        let moved = if flew_face_up { 0 } else { cards.abs_diff(before).min(MOST_IN_FLIGHT) };
        let first = last.flights.last().map_or(0, |flight| flight.number + 1);
        let flight = |place| Flight { number: first + place, place, outward: cards > before };
        now.flights = last.flights.iter().copied().chain((0..moved).map(flight)).collect();
        now.flights.drain(..now.flights.len().saturating_sub(MOST_IN_FLIGHT));
        now
    }
}

#[component]
pub fn Holding(view: Memo<View>, seat: Seat) -> impl IntoView {
    let flights = Memo::new(move |last| CardFlights::of(&view.read(), seat, last));
    let count = Memo::new(move |_| flights.read().cards);
    let fanned = move || count.get().min(THICKEST_FAN);
    let played = Memo::new(move |_| {
        let view = view.read();
        Some((view.plays, view.top.filter(|_| view.played_by == Some(seat))?))
    });
    let won = Memo::new(move |_| {
        view.with(|view| if view.winner == Some(seat) { view.paid } else { Chips::ZERO })
    });
    let called = move || {
        let view = view.read();
        view.outcome.is_none() && view.seats.get(seat.index()).is_some_and(|seat| seat.called)
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <div
                class="uno-fan"
                role="img"
                aria-label=move || words::cards(count.get())
                style=("--cards", move || fanned().to_string())
            >
                <For each=move || 0..fanned() key=|place| *place let:place>
                    <span style=("--place", place.to_string())><Back /></span>
                </For>
                <b class="uno-count">{move || count.get()}</b>
            </div>
        </Show>
        <Show when=called><b class="uno-call">"UNO!"</b></Show>
        <For each=move || flights.read().flights.clone() key=|flight| *flight let:flight>
            <div
                class="uno-flight"
                class:inward=!flight.outward
                style=("--place", flight.place.to_string())
            >
                <Back />
            </div>
        </For>
        <For each=move || played.get() key=|played| *played let:played>
            <div class="uno-pile uno-top" style=("--tilt", (i32::from(played.0 % 4) * 5 - 7).to_string())>
                <Front card=played.1 />
            </div>
        </For>
        <Show when=move || !won.get().is_zero()>
            <div class="winnings" aria-hidden="true"><ChipStack amount=won /></div>
            <b class="gain">{move || format!("+{}", won.get())}</b>
        </Show>
    }
}
