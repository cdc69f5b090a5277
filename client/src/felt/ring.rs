//! The table and the chairs round it. A game fills in the middle and what lies before each chair.

use leptos::{html, prelude::*};
use pete_client::{
    names::split_number,
    ring::{Place, Shape, place, steps},
};
use pete_shared::{ids::Seat, protocol::Avatars};

use super::{actions::actions, clock::TurnClock, game::Parts, scene::Player, shown::shown_table};
use crate::ui::{Face, Icon, casino_name, fetched};

#[component]
pub fn Ring(
    /// Draws a seat's cards and chips. Styles place them by the variables on `.seat`.
    #[prop(into)]
    at_seat: Callback<(Seat,), AnyView>,
    /// Classes that say what is on the felt. To ask that by `:has()` would restyle it all at each move.
    #[prop(optional, into)]
    marks: Signal<Vec<&'static str>>,
    children: Children,
) -> impl IntoView {
    let shown = shown_table();
    let count = Memo::new(move |_| shown.scene.with(|scene| scene.players.len()));
    // The table does not spin round under someone who has just got up.
    let bottom = Memo::new(move |last: Option<&Seat>| {
        let own = shown.you().map(|you| you.seat).or(shown.scene.read().your_seat);
        own.or(last.copied()).unwrap_or_default()
    });
    let avatars = avatars();
    let chairs = move || {
        let count = count.get();
        let chairs = Seat::all().take(count).map(|seat| {
            let spot = move |shape: Shape| place(shape, count, bottom.get(), seat);
            let node = NodeRef::<html::Div>::new();
            Effect::new(move || node.get().iter().for_each(|node| set_places(node, spot)));
            view! {
                <div
                    class="seat"
                    class:yours=move || shown.scene.with(|scene| scene.your_seat == Some(seat))
                    data-steps=move || steps(count, bottom.get(), seat)
                    data-seat=seat.0
                    node_ref=node
                >
                    <Chair seat avatars />
                    {at_seat.run((seat,))}
                </div>
            }
        });
        chairs.collect_view()
    };
    view! {
        <div class=move || format!("arena {}", marks.read().join(" ")) data-chairs=count>
            <div class="rail">
                <div class="baize"><span class="house-name" aria-hidden="true">{casino_name()}</span></div>
            </div>
            {children()}
            {move || {
                count.track();
                untrack(chairs)
            }}
            {use_context::<Parts>().map(|parts| (parts.life)(actions().game))}
        </div>
    }
}

/// The names that hold, for [`Ring`].
pub fn marks<const N: usize>(all: [(&'static str, bool); N]) -> Vec<&'static str> {
    all.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}

/// Gives a seat its place on each shape of table, for the style sheet to pick from.
fn set_places(seat: &web_sys::HtmlElement, spot: impl Fn(Shape) -> Place) {
    use Shape::{Flat, Tall, Tight, Wide};
    for (name, shape) in [("tall", Tall), ("wide", Wide), ("tight", Tight), ("flat", Flat)] {
        let Place { chair, bet } = spot(shape);
        for (part, percent) in [("x", chair.0), ("y", chair.1), ("bet-x", bet.0), ("bet-y", bet.1)]
        {
            let _ = seat.style().set_property(&format!("--{name}-{part}"), &percent.to_string());
        }
    }
}

/// Asked for again whenever the people change. A replay's people may have left, so it has none.
fn avatars() -> Memo<Avatars> {
    let (shown, table) = (shown_table(), actions().table);
    let people = Memo::new(move |_| {
        let scene = shown.scene.read();
        let name =
            |player: &Option<Player>| Some(player.as_ref().filter(|it| !it.bot)?.name.clone());
        Vec::from_iter(scene.players.iter().map(name))
    });
    let answer = fetched(move || {
        people.with(|_| shown.new_avatar.track());
        shown.is_following(table).then(|| format!("/api/tables/{table}/avatars"))
    });
    Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or_default())
}

#[component]
fn Chair(seat: Seat, avatars: Memo<Avatars>) -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let player = Memo::new(move |_| shown.scene.with(|scene| scene.player(seat).cloned()));
    let waiter = Memo::new(move |_| {
        shown.info(|table| Some(table.waiting.iter().find(|each| each.seat == seat)?.name.clone()))
    });
    let free = Memo::new(move |_| shown.info(|table| table.can_join && table.free.contains(&seat)));
    // Someone who has just left is on show a little longer, and keeps their face.
    let face = Memo::new(move |last: Option<&Face>| match &*player.read() {
        None => Face::default(),
        Some(player) if player.bot => Face::of_regular(&player.name),
        Some(_) => {
            let chosen = avatars.read().avatars.get(seat.index()).copied().flatten();
            chosen.map(Face::from).or(last.copied()).unwrap_or_default()
        }
    });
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
            {move || face.get().draw()}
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
