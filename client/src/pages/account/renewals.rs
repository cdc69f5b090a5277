//! A new name, and a new password.

use leptos::prelude::*;
use pete_shared::{
    protocol::{PasswordChange, RenameRequest},
    text::DISPLAY_NAME,
};

use crate::{
    net,
    session::session,
    ui::{Form, Submission, TextField},
};

#[component]
pub fn Rename(open: RwSignal<bool>) -> impl IntoView {
    let (account, submission) = (session().account, Submission::default());
    let name =
        RwSignal::new(account.get_untracked().map(|account| account.name).unwrap_or_default());
    let submit = move |()| {
        let request = RenameRequest { name: name.get() };
        submission.run(async move {
            account.set(Some(net::ask("/api/me", &request).await?));
            open.try_set(false);
            Ok(())
        });
    };
    view! {
        <Form submission button="Save the name" on_submit=Callback::new(submit)>
            <TextField label="Your name" value=name autocomplete="nickname" rule=DISPLAY_NAME />
        </Form>
    }
}

#[component]
pub fn NewPassword() -> impl IntoView {
    let (submission, done) = (Submission::default(), RwSignal::new(false));
    let (old, new) = (RwSignal::<String>::default(), RwSignal::<String>::default());
    let submit = move |()| {
        let request = PasswordChange { old: old.get(), new: new.get() };
        submission.run(async move {
            net::post("/auth/password", &request).await?;
            done.try_set(true);
            Ok(())
        });
    };
    let said = || view! { <p role="status">"Your password is changed, and your other devices are signed out."</p> };
    view! {
        <Show when=move || !done.get() fallback=said>
            <Form submission button="Save the password" on_submit=Callback::new(submit)>
                <TextField label="Present password" value=old kind="password" autocomplete="current-password" />
                <TextField
                    label="New password"
                    value=new
                    kind="password"
                    autocomplete="new-password"
                    placeholder="At least 8 characters"
                />
            </Form>
        </Show>
    }
}
