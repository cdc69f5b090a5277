//! Signing in, by password or through the community.

use leptos::prelude::*;
use leptos_router::{hooks::use_location, location::Location};
use pete_shared::protocol::{Bank, PasswordRequest};

use super::{
    fields::TextField,
    submission::{Form, Submission},
};
use crate::{browser, session::session};

#[component]
pub fn SignIn() -> impl IntoView {
    let (session, Location { pathname, search, .. }) = (session(), use_location());
    let is_house = move || session.bank.get() == Some(Bank::House);
    let href = move || {
        let here = format!("{}?{}", pathname.get(), search.get());
        format!("/auth/login?next={}", browser::url_escape(here.trim_end_matches('?')))
    };
    let community = move || match (session.features.get().oidc, is_house()) {
        (true, true) => view! {
            <a class="button" rel="external" href=href>"Sign in with your community account"</a>
        }
        .into_any(),
        (true, false) => view! {
            <p class="hint">"Chips here belong to the community, so you sign in through it."</p>
            <a class="button gold" rel="external" href=href>"Sign in"</a>
        }
        .into_any(),
        (false, false) => view! {
            <p class="hint">"Signing in is not set up here yet. Ask whoever runs the casino."</p>
        }
        .into_any(),
        (false, true) => ().into_any(),
    };
    view! {
        {community}
        <Show when=is_house>
            <details class="sign-in">
                <summary>"I have an account, or have played here"</summary>
                <Credentials route="signin" button="Sign in" password_kind="current-password" />
                <p class="hint">
                    "No password? On the device that you played on, open your account and choose "
                    "Use another device. If that device is lost, an admin can send you a link."
                </p>
            </details>
        </Show>
    }
}

#[component]
pub fn Credentials(
    route: &'static str,
    button: &'static str,
    password_kind: &'static str,
) -> impl IntoView {
    let (session, submission) = (session(), Submission::default());
    let (username, password) = (RwSignal::<String>::default(), RwSignal::<String>::default());
    let submit = move |()| {
        let request = PasswordRequest {
            username: username.get().trim().to_owned(),
            password: password.get(),
        };
        submission.run(session.authenticate(route, request));
    };
    let placeholder = if route == "register" { "At least 8 characters" } else { "" };
    view! {
        <Form submission button on_submit=Callback::new(submit)>
            <TextField label="Username" value=username autocomplete="username" />
            <TextField
                label="Password"
                value=password
                kind="password"
                autocomplete=password_kind
                placeholder
            />
        </Form>
    }
}
