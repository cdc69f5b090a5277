//! Words for screen readers alone.

use leptos::prelude::*;

/// Tells a screen reader each time that `words` change. Keep it on the page, since a region that
/// has just appeared is not read out.
pub fn spoken(words: impl Fn() -> Option<String> + Send + Sync + 'static) -> impl IntoView {
    let words = Memo::new(move |_| words().unwrap_or_default());
    view! { <p class="unseen" role="status">{words}</p> }
}
