//! Asking again before something that cannot be undone.

use leptos::prelude::*;

use super::sheet::Sheet;

#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    question: &'static str,
    /// What will be lost.
    #[prop(into)]
    cost: Signal<String>,
    /// The words of the button that does it.
    deed: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Sheet open title=question away_from_finger=true>
            <p role="alert">{cost}</p>
            <div class="pair">
                <button class="button" on:click=move |_| open.set(false)>"Go back"</button>
                <button class="button fold" on:click=confirm>{deed}</button>
            </div>
        </Sheet>
    }
}
