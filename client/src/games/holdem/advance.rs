//! Choosing a move before the turn comes.

use leptos::prelude::*;
use pete_client::holdem_advance::{Advance, Choice, may_choose};
use pete_shared::games::holdem::View;

use crate::felt::actions;

/// These stand above where the moves will be, so that a tap meant for one cannot land on a call.
pub fn in_advance(view: Memo<View>) -> AnyView {
    let actions = actions();
    let chosen = move || actions.advance::<Advance>();
    Effect::new(move || {
        if chosen().is_some_and(|advance| !advance.stands(&view.read())) {
            actions.set_advance::<Advance>(None);
        }
    });
    let checkbox = move |choice: Choice, label: Signal<String>| {
        let toggle = move |event| {
            actions.set_advance(
                event_target_checked(&event).then(|| Advance::new(choice, &view.read())),
            );
        };
        view! {
            <label class="switch">
                <input
                    type="checkbox"
                    data-means=label
                    prop:checked=move || chosen().is_some_and(|advance| advance.choice == choice)
                    on:change=toggle
                />
                {label}
            </label>
        }
    };
    let price = Memo::new(move |_| view.read().behind());
    let call = Signal::derive(move || match price.get() {
        price if price.is_zero() => "Check".to_owned(),
        price => format!("Call {}", actions.shown.amount(price.min(view.read().stack))),
    });
    // A new price is a new box, so a tap that began on the old one does not take it.
    view! {
        <Show when=move || may_choose(&view.read())>
            <div class="in-advance" role="group" aria-label="In advance">
                {checkbox(Choice::CheckOrFold, "Check / Fold".to_owned().into())}
                <For each=move || [price.get()] key=|price| *price let:price>
                    {checkbox(Choice::Call(price), call)}
                </For>
            </div>
        </Show>
    }
    .into_any()
}

/// Makes the chosen move, if it still stands, now that the turn has come.
pub fn play_advance(view: Memo<View>) {
    let actions = actions();
    Effect::new(move || {
        let Some(advance) = actions.advance::<Advance>().filter(|_| !actions.busy().get()) else {
            return;
        };
        if let Some(play) = advance.play(&view.read_untracked()) {
            untrack(|| actions.play(actions.game.poker_move(play)));
        }
        actions.set_advance::<Advance>(None);
    });
}
