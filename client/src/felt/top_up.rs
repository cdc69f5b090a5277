//! Adding chips to a stack. The pause between hands is short, so a top-up can be asked for during
//! a hand, and this tab sends it when the table will take it.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Move, TableMove},
};

use super::actions::{Actions, actions};
use crate::{
    session::session,
    ui::{Amount, AmountField, Form, Sheet, Submission},
};

/// What the table would take this moment.
fn room_now(Actions { session, shown, .. }: Actions) -> Chips {
    let room = shown.scene.read().max_topup.min(session.wallet().unwrap_or_default());
    if shown.is_current() { room } else { Chips::ZERO }
}

/// What it would take if the viewer's stack stayed as it is.
fn room_soon(Actions { session, shown, .. }: Actions) -> Option<Chips> {
    let you = shown.you().filter(|you| !you.waiting && !you.leaving)?;
    let stack = shown.scene.read().player(you.seat)?.stack;
    let room = shown.level()?.buy_in().max.above(stack).min(session.wallet()?);
    (!room.is_zero() && shown.info(|table| table.status.is_live())).then_some(room)
}

#[component]
pub fn TopUpButton() -> impl IntoView {
    let actions = actions();
    let broke = move || actions.shown.scene.read().broke;
    view! {
        <Show when=move || room_soon(actions).is_some()>
            <button class="button" class:gold=broke on:click=move |_| actions.topping_up.set(true)>
                "Top up"
            </button>
        </Show>
    }
}

#[component]
pub fn TopUpSheet() -> impl IntoView {
    let (session, actions, submission) = (session(), actions(), Submission::with_notice(session()));
    let later = RwSignal::<Option<Chips>>::default();
    Effect::new(move || {
        let Some(wanted) = later.get() else { return };
        let amount = wanted.min(room_now(actions));
        if !amount.is_zero() {
            later.set(None);
            untrack(|| submission.run(session.send(actions.action(top_up(amount)))));
        } else if actions.shown.is_current() && !actions.shown.scene.read().in_hand {
            later.set(None);
            session.notify("No chips were added: there is no room for a top-up now.");
        }
    });
    view! { <Sheet open=actions.topping_up title="Top up"><TopUpForm later /></Sheet> }
}

fn top_up(amount: Chips) -> Move {
    Move::Table(TableMove::Topup { amount })
}

#[component]
fn TopUpForm(later: RwSignal<Option<Chips>>) -> impl IntoView {
    let (session, actions, submission) = (session(), actions(), Submission::default());
    let most = untrack(|| room_soon(actions)).unwrap_or_default();
    let amount = Amount::new(most, Signal::stored((Chips::new(1), most)));
    let must_wait = move || room_now(actions).is_zero();
    let submit = move |()| {
        let (amount, must_wait) = (amount.get(), must_wait());
        let action = amount.clone().map(|amount| actions.action(top_up(amount)));
        submission.run(async move {
            if must_wait {
                later.try_set(Some(amount?));
                session.notify("Stay on this page, and the chips are added when the hand ends.");
            } else {
                session.send(action?).await?;
            }
            actions.topping_up.try_set(false);
            Ok(())
        });
    };
    let button = move || if must_wait() { "Add after this hand" } else { "Add chips" }.to_owned();
    view! {
        <Form submission button=Signal::derive(button) on_submit=Callback::new(submit)>
            <AmountField label="Chips to add" amount />
        </Form>
    }
}
