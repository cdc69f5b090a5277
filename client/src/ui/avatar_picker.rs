//! Choosing an avatar.

use leptos::prelude::*;
use pete_shared::protocol::{Action, Avatar};

use super::{
    avatar::{Face, own_avatar},
    submission::Submission,
};
use crate::session::session;

/// It closes its sheet once the choice is kept.
#[component]
pub fn AvatarPicker(open: RwSignal<bool>) -> impl IntoView {
    let (session, submission, own) = (session(), Submission::default(), own_avatar());
    let button = move |&avatar: &Avatar| {
        let choose = move |_| {
            submission.run(async move {
                session.send(Action::ChooseAvatar { avatar }).await?;
                session.new_avatar.notify();
                open.try_set(false);
                Ok(())
            });
        };
        let is_chosen = move || (own.get() == Some(avatar)).to_string();
        view! {
            <button aria-label=avatar.title() aria-pressed=is_chosen disabled=submission.busy on:click=choose>
                {Face::from(avatar).draw()}
            </button>
        }
    };
    view! {
        {submission.refusal()}
        <div class="avatar-picker">{Avatar::ALL.iter().map(button).collect_view()}</div>
    }
}
