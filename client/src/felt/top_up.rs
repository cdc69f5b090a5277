//! Adding chips to a stack, now or when the hand ends.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Move, TableMove},
};

use super::actions::{Actions, actions};
use crate::ui::{Amount, AmountField, Form, MoreChips, Submission};

/// What the table would take, and the wallet can give. A night's chips need no wallet.
fn room(Actions { session, shown, .. }: Actions) -> Chips {
    let may = shown.you().is_some_and(|you| !you.waiting && !you.leaving)
        && shown.info(|table| table.status.is_live());
    let room = shown.scene.with(|scene| scene.max_topup.max(scene.max_queued_topup));
    let purse = if shown.night().is_some() { room } else { session.wallet().unwrap_or_default() };
    if may { room.min(purse) } else { Chips::ZERO }
}

/// For a player with no chips at the table or in their wallet, it leads to more.
#[component]
pub fn TopUpButton() -> impl IntoView {
    let actions = actions();
    let broke = move || actions.shown.scene.read().broke;
    let has_nothing = move || {
        broke() && actions.shown.night().is_none() && actions.session.wallet() == Some(Chips::ZERO)
    };
    view! {
        <Show when=move || !room(actions).is_zero()>
            <button class="button" class:gold=broke on:click=move |_| actions.topping_up.set(true)>
                "Top up"
            </button>
        </Show>
        <Show when=has_nothing><MoreChips /></Show>
    }
}

pub fn form() -> AnyView {
    let (actions, submission) = (actions(), Submission::default());
    let most = untrack(|| room(actions));
    let amount = Amount::new(most, Signal::stored((Chips::new(1), most)));
    let must_wait = move || !actions.shown.scene.read().max_queued_topup.is_zero();
    let asks = move || actions.shown.night().is_some_and(|night| night.approve && !night.can_host);
    let submit = move |()| {
        let top_up = |amount| actions.action(Move::Table(TableMove::Topup { amount }));
        let (action, must_wait) = (amount.get().map(top_up), must_wait() && !asks());
        submission.run(async move {
            actions.session.send(action?).await?;
            if must_wait {
                actions.session.notify("The chips are added when this hand ends.");
            }
            actions.topping_up.try_set(false);
            Ok(())
        });
    };
    let button = move || match (asks(), must_wait()) {
        (true, _) => "Ask the host".to_owned(),
        (false, true) => "Add after this hand".to_owned(),
        (false, false) => "Add chips".to_owned(),
    };
    view! {
        <Form submission button=Signal::derive(button) on_submit=Callback::new(submit)>
            <AmountField label="Chips to add" amount />
        </Form>
    }
    .into_any()
}
