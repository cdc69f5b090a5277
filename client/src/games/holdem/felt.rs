//! The board, the pots, and each seat's cards and bet.

use leptos::prelude::*;
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Percent, SeatState, SeatView, View, hand_name},
    ids::Seat,
};

use crate::felt::{Bet, CardBack, CardFace, ChipStack, Ring, shown_table};

#[component]
pub fn Felt(view: Memo<View>) -> impl IntoView {
    let board = move || {
        view.with(|view| view.board.iter().map(|&card| (view.hand_no, card)).collect::<Vec<_>>())
    };
    let results = move || {
        view.with(|view| {
            view.awards
                .iter()
                .map(|award| award.sentence(view.your_seat))
                .enumerate()
                .collect::<Vec<_>>()
        })
    };
    let race = Memo::new(move |_| view.read().race());
    let odds = Memo::new(move |_| race.read().as_ref().map(|race| race.odds()).unwrap_or_default());
    view! {
        <Ring at_seat=move |seat| view! { <Holding view seat odds /> }.into_any()>
            <Pots view />
            <div class="board" role="group" aria-label="Board">
                <For each=board key=|dealt| *dealt let:dealt>
                    <CardFace card=dealt.1 wins=wins(view, None, dealt.1) />
                </For>
            </div>
            <div class="results">
                <div><For each=results key=Clone::clone let:result><p>{result.1}</p></For></div>
            </div>
        </Ring>
    }
}

/// After a showdown, whether a card helped to take the main pot, or any pot for its `holder`.
fn wins(view: Memo<View>, holder: Option<Seat>, card: Card) -> Signal<Option<bool>> {
    Signal::derive(move || {
        let view = view.read();
        let won = view.awards.iter().filter(|award| award.pot == 0 || Some(award.seat) == holder);
        won.filter_map(|award| award.hand).map(|hand| hand.0.contains(&card)).max()
    })
}

#[component]
fn Pots(view: Memo<View>) -> impl IntoView {
    let shown = shown_table();
    let pot = Memo::new(move |_| view.read().pot);
    let gathered = Memo::new(move |_| {
        view.with(|view| view.pot.above(view.seats.iter().map(|seat| seat.bet).sum()))
    });
    let side = Memo::new(move |_| view.read().side.clone());
    let side_pots = move || {
        let pots = side.get().into_iter().enumerate().map(|(place, pot)| {
            view! {
                <span>{if place == 0 { "Main " } else { "Side " }} <b>{shown.amount(pot)}</b></span>
            }
        });
        pots.collect_view()
    };
    view! {
        <Show when=move || !pot.get().is_zero() && view.read().awards.is_empty()>
            <div class="pot">
                <ChipStack amount=gathered />
                <span>"Pot " <b>{move || shown.amount(pot.get())}</b></span>
            </div>
            <div class="side-pots">{side_pots}</div>
        </Show>
    }
}

#[component]
fn Holding(view: Memo<View>, seat: Seat, odds: Memo<Vec<(Seat, Percent)>>) -> impl IntoView {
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
    let hand = Memo::new(move |_| {
        let view = view.read();
        let yours = view.your_seat == Some(seat) && state() != SeatState::Folded;
        let hole = cards.read().first_chunk().copied().filter(|_| yours)?;
        Some(hand_name(hole, &view.board))
    });
    view! {
        <For each=dealt key=|hand| *hand let:_hand>
            <div
                class="hole"
                class:folded=move || state() == SeatState::Folded
                class:shown=move || !cards.read().is_empty()
            >
                <Show when=move || cards.read().is_empty()><CardBack /><CardBack /></Show>
                <For each=move || cards.get() key=|card| *card let:card>
                    <CardFace card wins=wins(view, Some(seat), card) />
                </For>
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
