//! Labelled inputs.

use leptos::{prelude::*, task::spawn_local, wasm_split::wasm_split};
use pete_shared::text::TextRule;

use crate::chunks::Loaded;

#[component]
pub fn TextField(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(default = "text")] kind: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] numeric: bool,
    /// What the server will hold the text to.
    #[prop(optional)]
    rule: Option<TextRule>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label} {rule.map(|rule| view! { <Counter rule value /> })}</span>
            <input
                aria-label=label
                type=kind
                autocomplete=autocomplete
                autocapitalize=(autocomplete == "username").then_some("none")
                inputmode=numeric.then_some("numeric")
                placeholder=placeholder
                bind:value=value
            />
        </label>
    }
}

/// Unicode's tables are large, and wait until something has been typed.
#[wasm_split(counting, wasm_split_path = leptos::wasm_split, fallible)]
fn count(rule: TextRule, text: String) -> Loaded<usize> {
    Ok(rule.length(&text))
}

/// How much of its limit a text has used, once there is any.
#[component]
pub fn Counter(rule: TextRule, value: RwSignal<String>) -> impl IntoView {
    let length = RwSignal::new(0_usize);
    Effect::new(move || {
        let text = value.get();
        spawn_local(async move {
            let counted =
                if text.is_empty() { 0 } else { count(rule, text.clone()).await.unwrap_or(0) };
            if value.try_get_untracked() == Some(text) {
                length.try_set(counted);
            }
        });
    });
    view! {
        <small class="counter" class:error=move || { length.get() > rule.max_chars }>
            {move || (length.get() > 0).then(|| format!("{}/{}", length.get(), rule.max_chars))}
        </small>
    }
}

/// `choices` are keys and their titles.
#[component]
pub fn Select(
    label: &'static str,
    chosen: RwSignal<String>,
    choices: Vec<(String, String)>,
) -> impl IntoView {
    let option = |(key, title): (String, String)| {
        let selected = *chosen.read_untracked() == key;
        view! { <option value=key selected=selected>{title}</option> }
    };
    view! {
        <select class="filter" aria-label=label on:change=move |event| chosen.set(event_target_value(&event))>
            {choices.into_iter().map(option).collect_view()}
        </select>
    }
}

#[component]
pub fn Switch(label: &'static str, hint: &'static str, on: RwSignal<bool>) -> impl IntoView {
    toggle(label.to_owned(), hint, on.into(), Callback::new(move |ticked| on.set(ticked)))
}

/// A switch that shows `on`, and only asks to be changed.
pub fn toggle(label: String, hint: &'static str, on: Signal<bool>, ask: Callback<bool>) -> AnyView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=on on:change=move |event| ask.run(event_target_checked(&event)) />
            <span>{label} <small>{hint}</small></span>
        </label>
    }
    .into_any()
}

/// One of a row of `.choices`, of which `group` is the name.
pub fn choice(
    group: &'static str,
    title: &'static str,
    chosen: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! {
        <label class="choice">
            <input type="radio" name=group prop:checked=chosen on:change=move |_| choose.run(()) />
            <b>{title}</b>
        </label>
    }
    .into_any()
}

/// A small count, with a button either side.
#[component]
pub fn Stepper(
    label: &'static str,
    #[prop(into)] value: Signal<u8>,
    #[prop(into)] least: Signal<u8>,
    #[prop(into)] most: Signal<u8>,
    #[prop(into)] on_change: Callback<(u8,)>,
) -> impl IntoView {
    let noun = label.to_ascii_lowercase();
    view! {
        <div class="field" role="group" aria-label=label>
            <span>{label}</span>
            <div class="stepper" data-repeats>
                <button
                    type="button"
                    aria-label=format!("Fewer {noun}")
                    disabled=move || { value.get() <= least.get() }
                    on:click=move |_| on_change.run((value.get().saturating_sub(1),))
                >
                    "−"
                </button>
                <output>{value}</output>
                <button
                    type="button"
                    aria-label=format!("More {noun}")
                    disabled=move || { value.get() >= most.get() }
                    on:click=move |_| on_change.run((value.get().saturating_add(1),))
                >
                    "+"
                </button>
            </div>
        </div>
    }
}
