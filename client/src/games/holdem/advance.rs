//! Choosing a move before the turn comes.

use leptos::prelude::*;
use pete_client::advance::{Advance, Wish, may_choose};
use pete_shared::games::{GameMove, holdem::View};

use crate::felt::{Orders, orders};

/// These stand above where the moves will be, so that a tap meant for one cannot land on a call.
#[component]
pub fn InAdvance(view: Memo<View>) -> impl IntoView {
    let Orders { session, advance, .. } = orders();
    Effect::new(move || {
        if advance.get().is_some_and(|advance| !advance.stands(&view.read())) {
            advance.set(None);
        }
    });
    let choice = move |wish: Wish, label: Signal<String>| {
        let toggle = move |event| {
            advance.set(event_target_checked(&event).then(|| Advance::new(wish, &view.read())));
        };
        view! {
            <label class="switch">
                <input
                    type="checkbox"
                    prop:checked=move || advance.get().is_some_and(|advance| advance.wish == wish)
                    on:change=toggle
                />
                {label}
            </label>
        }
    };
    let price = Memo::new(move |_| view.read().behind());
    let call = Signal::derive(move || match price.get() {
        price if price.is_zero() => "Check".to_owned(),
        price => format!("Call {}", session.amount(price.min(view.read().stack))),
    });
    // A new price is a new box, so a tap that began on the old one does not take it.
    view! {
        <Show when=move || may_choose(&view.read())>
            <div class="in-advance" role="group" aria-label="In advance">
                {choice(Wish::CheckOrFold, "Check / Fold".to_owned().into())}
                <For each=move || [price.get()] key=|price| *price let:price>
                    {choice(Wish::Call(price), call)}
                </For>
            </div>
        </Show>
    }
}

/// Makes the chosen move, if it still stands, now that the turn has come.
pub fn play_advance(view: Memo<View>) {
    let orders = orders();
    Effect::new(move || {
        let Some(advance) = orders.advance.get().filter(|_| !orders.busy().get()) else { return };
        if let Some(play) = advance.play(&view.read_untracked()) {
            untrack(|| orders.play(GameMove::Holdem(play)));
        }
        orders.advance.set(None);
    });
}
