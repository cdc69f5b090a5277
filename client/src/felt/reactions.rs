//! The row of one-tap reactions.

use leptos::prelude::*;

use super::{
    actions::actions,
    chat::{REACTIONS, saying, why_not_at_table},
};
use crate::ui::Submission;

/// It is there only for someone who may talk. A reaction that is on its way never holds up a move.
#[component]
pub fn Reactions() -> impl IntoView {
    let (actions, why_not) = (actions(), why_not_at_table());
    let submission = Submission::with_notice(actions.session);
    let button = move |(emoji, label): (&'static str, &'static str)| {
        let react =
            move |_| submission.run(actions.session.send(saying(actions, emoji.to_owned())));
        view! { <button aria-label=label on:click=react>{emoji}</button> }
    };
    move || {
        why_not.get().is_none().then(|| {
            view! { <div class="reactions" role="group" aria-label="Reactions">{Vec::from(REACTIONS.map(button))}</div> }
        })
    }
}
