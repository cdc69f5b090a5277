//! Something asked of the server that a control waits for.

use leptos::{prelude::*, task::spawn_local};
use pete_shared::protocol::ApiError;

use crate::session::{Session, put};

#[derive(Clone, Copy, Default)]
pub struct Submission {
    pub busy: RwSignal<bool>,
    pub error: RwSignal<Option<ApiError>>,
}

impl Submission {
    /// One with no form of its own, whose refusals float over the page.
    pub fn with_notice(session: Session) -> Self {
        let submission = Self::default();
        Effect::new(move || match submission.error.get() {
            Some(error) => session.refuse(error),
            None if submission.busy.get() => put(session.refusal, None),
            None => {}
        });
        submission
    }

    pub fn refusal(self) -> impl IntoView {
        move || {
            self.error.get().map(|error| view! { <p class="error" role="alert">{error.error}</p> })
        }
    }

    /// Runs `task`, unless the last one is still out. The control may be gone by its end.
    pub fn run<T>(self, task: impl Future<Output = Result<T, ApiError>> + 'static) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        self.error.set(None);
        spawn_local(async move {
            self.error.try_set(task.await.err());
            self.busy.try_set(false);
        });
    }
}

/// A form that shows its submission's refusal, and keeps what was typed.
#[component]
pub fn Form(
    submission: Submission,
    #[prop(into)] button: Signal<String>,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <form
            class="form"
            novalidate
            on:submit=move |event| {
                event.prevent_default();
                on_submit.run(());
            }
        >
            {children()}
            <div class="form-end">
                {submission.refusal()}
                <button class="button gold" type="submit" disabled=submission.busy>{button}</button>
            </div>
        </form>
    }
}
