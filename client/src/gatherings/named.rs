//! A button that someone new can press too: they are asked for a name first.

use leptos::prelude::*;
use pete_shared::protocol::Action;

use crate::{
    felt::{Newcomer, NewcomerSheet},
    session::session,
    ui::{Form, Submission},
};

#[component]
pub fn NamedButton(
    label: &'static str,
    #[prop(optional)] gold: bool,
    action: Action,
    /// It is notified once the action is done.
    #[prop(optional)]
    done: Trigger,
) -> impl IntoView {
    let (session, newcomer, asking) = (session(), Newcomer::new(), RwSignal::new(false));
    let action = StoredValue::new(action);
    let send = move |submission: Submission| {
        let sent = newcomer.send(Ok(action.get_value()));
        submission.run(async move {
            sent.await?;
            asking.try_set(false);
            done.notify();
            Ok(())
        });
    };
    let (direct, in_sheet) = (Submission::with_notice(session), Submission::default());
    let press = move |_| if session.is_signed_in() { send(direct) } else { asking.set(true) };
    view! {
        <button class="button" class:gold=gold disabled=direct.busy on:click=press>{label}</button>
        <NewcomerSheet open=asking title="Who are you?">
            <Form submission=in_sheet button=label on_submit=Callback::new(move |()| send(in_sheet))>
                {newcomer.field()}
            </Form>
        </NewcomerSheet>
    }
}
