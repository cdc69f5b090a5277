//! The table and the chairs round it. A game fills in the middle and what lies before each chair.

use leptos::prelude::*;
use pete_client::{
    names::split_number,
    ring::{Place, Shape, place},
};
use pete_shared::ids::Seat;

use super::{actions::actions, clock::TurnClock, scene::Player, shown::shown_table};
use crate::ui::Icon;

#[component]
pub fn Ring(
    /// Draws a seat's cards and chips. Styles place them by the variables on `.seat`.
    #[prop(into)]
    at_seat: Callback<(Seat,), AnyView>,
    children: Children,
) -> impl IntoView {
    let shown = shown_table();
    let count = Memo::new(move |_| shown.scene.with(|scene| scene.players.len()));
    // The table does not spin round under someone who has just got up.
    let bottom = Memo::new(move |last: Option<&Seat>| {
        let own = shown.you().map(|you| you.seat).or(shown.scene.read().your_seat);
        own.or(last.copied()).unwrap_or_default()
    });
    let chairs = move || {
        let count = count.get();
        let chairs = Seat::all().take(count).map(|seat| {
            let spot = move |shape| place(shape, count, bottom.get(), seat);
            let var = move |shape, read: fn(Place) -> u8| move || read(spot(shape)).to_string();
            view! {
                <div
                    class="seat"
                    class:yours=move || shown.scene.with(|scene| scene.your_seat == Some(seat))
                    class:right=move || { spot(Shape::Wide).chair.0 > 50 }
                    data-seat=seat.0
                    style=("--tall-x", var(Shape::Tall, |place| place.chair.0))
                    style=("--tall-y", var(Shape::Tall, |place| place.chair.1))
                    style=("--tall-bet-x", var(Shape::Tall, |place| place.bet.0))
                    style=("--tall-bet-y", var(Shape::Tall, |place| place.bet.1))
                    style=("--wide-x", var(Shape::Wide, |place| place.chair.0))
                    style=("--wide-y", var(Shape::Wide, |place| place.chair.1))
                    style=("--wide-bet-x", var(Shape::Wide, |place| place.bet.0))
                    style=("--wide-bet-y", var(Shape::Wide, |place| place.bet.1))
                    style=("--flat-x", var(Shape::Flat, |place| place.chair.0))
                    style=("--flat-y", var(Shape::Flat, |place| place.chair.1))
                >
                    <Chair seat />
                    {at_seat.run((seat,))}
                </div>
            }
        });
        chairs.collect_view()
    };
    view! {
        <div class="arena">
            <div class="rail">
                <div class="baize"><span aria-hidden="true">"Pete’s Casino"</span></div>
            </div>
            {children()}
            {move || {
                count.track();
                untrack(chairs)
            }}
        </div>
    }
}

#[component]
fn Chair(seat: Seat) -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let player = Memo::new(move |_| shown.scene.with(|scene| scene.player(seat).cloned()));
    let waiter = Memo::new(move |_| {
        shown.info(|table| Some(table.waiting.iter().find(|each| each.seat == seat)?.name.clone()))
    });
    let free = Memo::new(move |_| shown.info(|table| table.can_join && table.free.contains(&seat)));
    let empty = move || match waiter.get() {
        Some(name) => view! {
            <div class="plate out">
                <span class="name"><bdi>{name}</bdi></span>
                <span class="tag">"Next hand"</span>
            </div>
        }
        .into_any(),
        None if free.get() => view! {
            <button class="plate vacant" on:click=move |_| actions.offer_seat(Some(seat))>
                "Sit here"
            </button>
        }
        .into_any(),
        None => view! { <div class="plate vacant">"Empty"</div> }.into_any(),
    };
    view! {
        <Show when=move || player.with(Option::is_some) fallback=move || empty>
            <Plate seat player=Memo::new(move |_| player.get().unwrap_or_default()) waiter />
        </Show>
    }
}

#[component]
fn Plate(seat: Seat, player: Memo<Player>, waiter: Memo<Option<String>>) -> impl IntoView {
    let shown = shown_table();
    let turn = move || shown.is_current() && shown.scene.with(|scene| scene.turn == Some(seat));
    let tag = move || {
        if player.read().away {
            Some("Away")
        } else if shown.info(|table| table.leaving.contains(&seat)) {
            Some("Leaving")
        } else {
            player.read().tag.or(waiter.with(Option::is_some).then_some("Reserved"))
        }
    };
    let label = move || tag().map(|tag| view! { <span class="tag" data-tag=tag>{tag}</span> });
    let queued = move || {
        shown.scene.with(|scene| {
            Some(scene.queued_topup)
                .filter(|chips| scene.your_seat == Some(seat) && !chips.is_zero())
        })
    };
    let mark = Memo::new(move |_| {
        let host = shown.info(|table| table.host == Some(seat));
        if player.read().bot { Some("bot") } else { host.then_some("host") }
    });
    view! {
        <div
            class="plate"
            class:turn=turn
            class:out=move || player.with(|player| player.out || player.away)
            class:winner=move || player.read().winner
        >
            <span class="name" title=move || player.read().name.clone()>
                {move || mark.get().map(|name| view! {
                    <span class=name role="img" aria-label=name title=name><Icon name /></span>
                })}
                {move || {
                    let name = player.read().name.clone();
                    let (name, number) = split_number(&name);
                    view! { <bdi>{name.to_owned()}</bdi>{number.map(str::to_owned)} }
                }}
            </span>
            <b class="stack">{move || player.with(|player| player.score.map_or_else(|| shown.amount(player.stack), |score| format!("{score} pts")))}</b>
            {move || queued().map(|chips| view! {
                <small class="queued" title="Arrives when this hand ends">{format!("+{}", shown.amount(chips))}</small>
            })}
            <Show when=turn fallback=move || label>
                <TurnClock />
            </Show>
        </div>
    }
}
