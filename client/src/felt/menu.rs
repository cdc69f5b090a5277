//! Sitting out, getting up and closing. Each button shows only if it would succeed.

use leptos::prelude::*;
use pete_shared::protocol::TableMove;

use super::{orders, top_up::TopUpButton};
use crate::{
    session::session,
    ui::{Icon, Sheet},
};

#[component]
pub fn TableMenu() -> impl IntoView {
    let session = session();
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
            {move || session.wallet().map(|chips| view! {
                <p class="hint">"Your wallet holds " <b>{chips.to_string()}</b> " chips."</p>
            })}
            <div class="menu" on:click=close_on_button>
                <TopUpButton />
                {move || seated().map(|you| {
                    let (label, request) = if you.away {
                        ("I’m back", TableMove::Back)
                    } else {
                        ("Sit out", TableMove::Away)
                    };
                    view! {
                        <OrderButton label request />
                        {you.leaving.then(|| view! {
                            <OrderButton label="Stay" request=TableMove::Stay />
                        })}
                    }
                })}
                <GetUpButton />
                <CloseButton />
                <a class="button" href="/">"Front room"</a>
            </div>
        </Sheet>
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
        <button
            class="button"
            class:gold=gold
            disabled=orders.busy()
            on:click=move |_| orders.ask(request)
        >
            {label}
        </button>
    }
}

#[component]
pub fn GetUpButton() -> impl IntoView {
    let (stage, orders) = (session().stage, orders());
    let staying = move || stage.you().is_some_and(|you| !you.leaving);
    view! {
        <Show when=move || staying() && stage.info(|table| table.can_leave)>
            <button class="button" disabled=orders.busy() on:click=move |_| orders.leave()>
                "Get up"
            </button>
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
