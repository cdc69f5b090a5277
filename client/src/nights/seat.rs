//! Asking for a seat at a night.

use leptos::prelude::*;
use pete_shared::{
    ids::{Seat, TableId},
    protocol::{Action, NightSeatRequest, NightStatus, NightView},
};

use super::night::Night;
use crate::{
    felt::{Newcomer, NewcomerSheet},
    ui::{Amount, AmountField, Form, Submission, hint},
};

pub fn is_full(night: &NightView) -> bool {
    !night.seating.is_empty() && night.seating.iter().all(|table| table.people >= table.seats)
}

/// The words of the button that opens the sheet.
pub fn invitation(night: &NightView) -> &'static str {
    match night.status {
        _ if is_full(night) => "Join the waiting list",
        NightStatus::Planned => "Sit down early",
        _ => "Take a seat",
    }
}

/// `table` and `chair` are where the viewer would like to be.
#[component]
pub fn SeatSheet(
    night: Night,
    open: RwSignal<bool>,
    #[prop(optional)] table: Option<TableId>,
    #[prop(optional)] chair: RwSignal<Option<Seat>>,
) -> impl IntoView {
    let form = move || {
        let (submission, newcomer) = (Submission::default(), Newcomer::new());
        let range = night.part(|night| (night.you.buy_in.min, night.you.buy_in.max));
        let buy_in = Amount::new(range.get_untracked().1, range.into());
        let is_fixed = move || range.get().0 == range.get().1;
        let submit = move |()| {
            let request = if is_fixed() { Ok(None) } else { buy_in.get().map(Some) }.map(|buyin| {
                NightSeatRequest {
                    night: night.named(),
                    buyin,
                    table: table.map(Into::into),
                    seat: chair.get(),
                }
            });
            let asked = newcomer.send(request.map(Action::SitAtNight));
            submission.run(async move {
                asked.await?;
                open.try_set(false);
                Ok(())
            });
        };
        let button = night.part(|night| match night.terms.approve {
            Some(true) if !night.can_host => "Ask the host".to_owned(),
            _ if is_full(night) => "Wait for a seat".to_owned(),
            _ => "Sit down".to_owned(),
        });
        let stack = move || view! { <p>"You bring " <b>{move || range.get().1.to_string()}</b> " chips."</p> };
        view! {
            <Form submission button on_submit=Callback::new(submit)>
                {newcomer.field()}
                <Show when=move || !range.get().1.is_zero() fallback=|| hint("Tonight is for points, so you need no chips.")>
                    <Show when=move || !is_fixed() fallback=stack><AmountField label="Buy-in" amount=buy_in /></Show>
                    <p class="hint">"These chips are just for tonight. Your wallet stays as it is."</p>
                </Show>
            </Form>
        }
    };
    view! { <NewcomerSheet open title="Take a seat">{untrack(form)}</NewcomerSheet> }
}
