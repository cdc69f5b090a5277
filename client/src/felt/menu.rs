//! Topping up, sitting out, getting up and closing. Each button shows only if it would succeed.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Move, TableMove},
};

use super::orders;
use crate::{
    session::{Session, session},
    ui::{Amount, AmountField, Errand, Form, Icon, Sheet},
};

#[component]
pub fn TableMenu() -> impl IntoView {
    let (session, orders) = (session(), orders());
    let stage = session.stage;
    let open = RwSignal::new(false);
    let seated = move || {
        stage.you().filter(|you| !you.waiting && stage.info(|table| table.status.is_live()))
    };
    let close_on_button = move |event: web_sys::MouseEvent| {
        // The close button's form must still be on the page when the browser submits it.
        if event_target::<web_sys::Element>(&event).matches("div > button").unwrap_or(false) {
            open.set(false);
        }
    };
    view! {
        <button class="tool" aria-label="Table menu" on:click=move |_| open.set(true)>
            <Icon name="menu" />
        </button>
        <Sheet open title="This table">
            {move || session.wallet().map(|chips| view! { <p class="hint">"Your wallet holds " <b>{chips.to_string()}</b> " chips."</p> })}
            <div class="menu" on:click=close_on_button>
                <TopUpButton />
                {move || seated().map(|you| {
                    let (label, request) =
                        if you.away { ("I’m back", TableMove::Back) } else { ("Sit out", TableMove::Away) };
                    view! {
                        <OrderButton label request />
                        {you.leaving.then(|| view! { <OrderButton label="Stay" request=TableMove::Stay /> })}
                    }
                })}
                <GetUpButton />
                <CloseButton />
                <a class="button" href="/">"Front room"</a>
            </div>
        </Sheet>
        <Sheet open=orders.topping_up title="Top up"><TopUpForm /></Sheet>
    }
}

#[component]
pub fn OrderButton(
    label: &'static str,
    request: TableMove,
    #[prop(optional)] gold: bool,
) -> impl IntoView {
    let orders = orders();
    view! {
        <button class="button" class:gold=gold disabled=orders.busy() on:click=move |_| orders.ask(request)>{label}</button>
    }
}

#[component]
pub fn GetUpButton() -> impl IntoView {
    let (stage, orders) = (session().stage, orders());
    let staying = move || stage.you().is_some_and(|you| !you.leaving);
    view! {
        <Show when=move || staying() && stage.info(|table| table.can_leave)>
            <button class="button" disabled=orders.busy() on:click=move |_| orders.leave()>"Get up"</button>
        </Show>
    }
}

#[component]
pub fn CloseButton() -> impl IntoView {
    let (stage, table) = (session().stage, orders().table);
    view! {
        <Show when=move || stage.info(|table| table.can_close)>
            <form method="post" action=format!("/tables/{table}/close")>
                <button class="button">"Close table"</button>
            </form>
        </Show>
    }
}

fn most_top_up(session: Session) -> Chips {
    session.stage.scene.read().max_topup.min(session.wallet().unwrap_or_default())
}

#[component]
pub fn TopUpButton() -> impl IntoView {
    let (session, orders) = (session(), orders());
    view! {
        <Show when=move || session.stage.is_current() && !most_top_up(session).is_zero()>
            <button class="button" class:gold=move || session.stage.scene.read().broke on:click=move |_| orders.topping_up.set(true)>
                "Top up"
            </button>
        </Show>
    }
}

#[component]
fn TopUpForm() -> impl IntoView {
    let (session, orders, errand) = (session(), orders(), Errand::default());
    let most = untrack(|| most_top_up(session));
    let amount = Amount::new(most, Signal::stored((Chips::new(1), most)));
    let submit = move |()| {
        let action =
            amount.get().map(|amount| orders.action(Move::Table(TableMove::Topup { amount })));
        errand.run(async move {
            session.send(action?).await?;
            orders.topping_up.try_set(false);
            Ok(())
        });
    };
    view! {
        <Form errand button="Add chips" on_submit=Callback::new(submit)>
            <AmountField label="Chips to add" amount />
        </Form>
    }
}
