//! A modal panel, which rises from the bottom of a phone.

use leptos::{html, prelude::*};

use super::{
    icon::Icon,
    tap_guard::{finger_is_low, is_mid_tap},
};

/// Its contents are made afresh each time that it opens.
#[component]
pub fn Sheet(
    open: RwSignal<bool>,
    title: &'static str,
    /// Whether it opens in the half of the screen that the finger is not in.
    #[prop(optional)]
    away_from_finger: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    let panel = move || {
        let dialog = NodeRef::<html::Dialog>::new();
        let half = away_from_finger.then(|| if finger_is_low() { "upper" } else { "lower" });
        Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
        let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
        view! {
            <dialog
                class="sheet"
                data-half=half
                aria-label=title
                node_ref=dialog
                on:close=move |_: web_sys::Event| open.set(false)
                on:mousedown=move |event| {
                    let on_backdrop = event.target() == dialog.get_untracked().map(Into::into);
                    if on_backdrop && !is_mid_tap() {
                        close();
                    }
                }
            >
                <div class="sheet-body">
                    <header>
                        <h2>{title}</h2>
                        <button class="tool" aria-label="Close" on:click=move |_| close()>
                            <Icon name="close" />
                        </button>
                    </header>
                    {children.with_value(|children| children())}
                </div>
            </dialog>
        }
    };
    view! { <Show when=move || open.get()>{panel()}</Show> }
}

/// A button that opens a sheet with its own words as the title.
#[component]
pub fn SheetButton(
    title: &'static str,
    #[prop(optional)] gold: bool,
    #[prop(optional)] open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <button class="button" class:gold=gold on:click=move |_| open.set(true)>{title}</button>
        <Sheet open title>{children()}</Sheet>
    }
}
