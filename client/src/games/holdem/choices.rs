//! A player's standing choices, and a host's order for a bomb pot.

use leptos::prelude::*;
use pete_shared::{
    games::holdem::{Move, MoveKind, View},
    protocol::{Action, HostOrder, NightHostRequest, NightOrder},
};

use crate::{felt::actions, ui::toggle};

pub fn choices(view: Memo<View>) -> AnyView {
    let actions = actions();
    let standing = move |kind: MoveKind,
                         label: &'static str,
                         hint: &'static str,
                         is_on: fn(&View) -> bool,
                         play: fn(bool) -> Move| {
        // It shows what was asked for until the answer is on screen, granted or not.
        let asked: RwSignal<Option<bool>> = RwSignal::new(None);
        Effect::new(move || {
            if !actions.busy().get() && !actions.shown.playing.get() {
                asked.set(None);
            }
        });
        let on = Signal::derive(move || asked.get().unwrap_or(view.with(is_on)));
        let ask = Callback::new(move |on| {
            asked.set(Some(on));
            actions.play(actions.game.poker_move(play(on)));
        });
        view! { <Show when=move || view.read().legal.contains(&kind)>{toggle(label.to_owned(), hint, on, ask)}</Show> }
    };
    let order = Memo::new(move |_| match actions.shown.night() {
        _ if view.read().rules.bomb.is_zero() => None,
        Some(night) => night.can_host.then(|| {
            let order = NightOrder::Bomb { table: Some(actions.table.into()) };
            Action::HostNight(NightHostRequest { night: night.id.into(), order })
        }),
        None => actions.shown.is_host().then(|| actions.host_action(HostOrder::Bomb)),
    });
    let is_next = move || view.read().next_hand.is_some_and(|next| next.is_bomb());
    let bomb = move |order: Action| {
        view! {
            <button class="button" disabled=move || actions.busy().get() || is_next() on:click=move |_| actions.send(order.clone())>
                {move || if is_next() { "The next hand is a bomb pot" } else { "Make the next hand a bomb pot" }}
            </button>
        }
    };
    view! {
        {standing(MoveKind::Straddle, "Straddle", "Post two big blinds whenever you follow the big blind", |view| view.straddle, |on| Move::Straddle { on })}
        {standing(MoveKind::RunTwice, "Run it twice", "When you are all in, and everyone else agrees", |view| view.run_twice, |on| Move::RunTwice { on })}
        {move || order.get().map(bomb)}
    }
    .into_any()
}
