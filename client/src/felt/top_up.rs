//! Adding chips to a stack. The pause between hands is short, so a top-up can be asked for during
//! a hand, and this tab sends it when the table will take it.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Move, TableMove},
};

use super::orders;
use crate::{
    session::{Session, session},
    ui::{Amount, AmountField, Errand, Form, Sheet},
};

/// What the table would take this moment.
fn room_now(session: Session) -> Chips {
    let room = session.stage.scene.read().max_topup.min(session.wallet().unwrap_or_default());
    if session.stage.is_current() { room } else { Chips::ZERO }
}

/// What it would take if the viewer's stack stayed as it is.
fn room_soon(session: Session) -> Option<Chips> {
    let stage = session.stage;
    let you = stage.you().filter(|you| !you.waiting && !you.leaving)?;
    let stack = stage.scene.read().player(you.seat)?.stack;
    let room = stage.level()?.buy_in().max.above(stack).min(session.wallet()?);
    (!room.is_zero() && stage.info(|table| table.status.is_live())).then_some(room)
}

#[component]
pub fn TopUpButton() -> impl IntoView {
    let (session, open) = (session(), orders().topping_up);
    let broke = move || session.stage.scene.read().broke;
    view! {
        <Show when=move || room_soon(session).is_some()>
            <button class="button" class:gold=broke on:click=move |_| open.set(true)>
                "Top up"
            </button>
        </Show>
    }
}

#[component]
pub fn TopUpSheet() -> impl IntoView {
    let (session, orders, errand) = (session(), orders(), Errand::noticed(session()));
    let later = RwSignal::<Option<Chips>>::default();
    Effect::new(move || {
        let Some(wanted) = later.get() else { return };
        let amount = wanted.min(room_now(session));
        if !amount.is_zero() {
            later.set(None);
            untrack(|| errand.run(session.send(orders.action(top_up(amount)))));
        } else if session.stage.is_current() && !session.stage.scene.read().in_hand {
            later.set(None);
            session.notify("No chips were added: there is no room for a top-up now.");
        }
    });
    view! { <Sheet open=orders.topping_up title="Top up"><TopUpForm later /></Sheet> }
}

fn top_up(amount: Chips) -> Move {
    Move::Table(TableMove::Topup { amount })
}

#[component]
fn TopUpForm(later: RwSignal<Option<Chips>>) -> impl IntoView {
    let (session, orders, errand) = (session(), orders(), Errand::default());
    let most = untrack(|| room_soon(session)).unwrap_or_default();
    let amount = Amount::new(most, Signal::stored((Chips::new(1), most)));
    let must_wait = move || room_now(session).is_zero();
    let submit = move |()| {
        let (amount, must_wait) = (amount.get(), must_wait());
        let action = amount.clone().map(|amount| orders.action(top_up(amount)));
        errand.run(async move {
            if must_wait {
                later.try_set(Some(amount?));
                session.notify("Stay on this page, and the chips are added when the hand ends.");
            } else {
                session.send(action?).await?;
            }
            orders.topping_up.try_set(false);
            Ok(())
        });
    };
    let button = move || if must_wait() { "Add after this hand" } else { "Add chips" }.to_owned();
    view! {
        <Form errand button=Signal::derive(button) on_submit=Callback::new(submit)>
            <AmountField label="Chips to add" amount />
        </Form>
    }
}
