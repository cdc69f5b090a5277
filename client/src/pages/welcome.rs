//! What someone who is signed out is shown in place of their own things.

use leptos::prelude::*;
use pete_shared::protocol::Bank;

use crate::{
    felt::Newcomer,
    session::session,
    ui::{Form, SignIn, Submission, hint},
};

#[component]
pub fn Welcome() -> impl IntoView {
    let (session, submission, newcomer) = (session(), Submission::default(), Newcomer::new());
    view! {
        <h2>"Pull up a chair"</h2>
        <Show when=move || session.bank.get() == Some(Bank::House)>
            <p class="hint">"All we need is a name. Your first chips are on the house."</p>
            <Form submission
                button="Come in"
                on_submit=Callback::new(move |()| submission.run(newcomer.enter()))
            >
                {newcomer.field()}
            </Form>
        </Show>
        <SignIn />
    }
}

/// Asks anyone else to sign in.
#[component]
pub fn ForPlayers(children: ChildrenFn) -> impl IntoView {
    let session = session();
    session.watch_nothing();
    let account = Memo::new(move |_| session.bank.get().map(|_| session.account.get()));
    move || match account.get() {
        None => hint("Looking it up…"),
        Some(None) => view! { <section class="panel"><Welcome /></section> }.into_any(),
        Some(Some(_)) => children(),
    }
}
