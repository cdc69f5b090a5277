//! What a night or a tournament is waiting for.

use leptos::prelude::*;

/// A sentence, and the buttons that answer it.
pub fn prompt(words: impl IntoView + 'static, buttons: impl IntoView + 'static) -> AnyView {
    view! { <div class="prompt"><p role="status">{words}</p><div>{buttons}</div></div> }.into_any()
}
