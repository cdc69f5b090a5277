//! Choosing an amount of chips, by slider or by typing.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{ApiError, ErrorCode},
};

/// What was typed is kept as it is, so that a half-written number is not corrected under the hand.
#[derive(Clone, Copy)]
pub struct Amount {
    pub typed: RwSignal<String>,
    range: Signal<(Chips, Chips)>,
}

impl Amount {
    pub fn new(start: Chips, range: Signal<(Chips, Chips)>) -> Self {
        Self { typed: RwSignal::new(start.to_string()), range }
    }

    pub fn set(self, amount: Chips) {
        self.typed.set(amount.to_string());
    }

    pub fn get(self) -> Result<Chips, ApiError> {
        let (least, most) = self.range.get();
        let amount = self.typed.with(|typed| typed.parse().ok());
        amount.filter(|amount| (least..=most).contains(amount)).ok_or_else(|| {
            ErrorCode::Invalid.because(format!("Choose a whole number from {least} to {most}."))
        })
    }

    /// A slider and a box. The slider moves by `step`, and both of its ends are exact.
    pub fn inputs(self, label: &'static str, step: Chips) -> impl IntoView {
        let step = step.count().max(1);
        let first = move || self.range.get().0.count() / step;
        let last = move || self.range.get().1.count().div_ceil(step);
        let notch = move || {
            let typed: Chips = self.typed.with(|typed| typed.parse().unwrap_or_default());
            if typed >= self.range.get().1 { last() } else { typed.count() / step }
        };
        view! {
            <input
                type="range"
                aria-label=format!("{label} slider")
                aria-valuetext=self.typed
                min=first
                max=last
                prop:value=move || notch().to_string()
                on:input=move |event| {
                    let notch: Chips = event_target_value(&event).parse().unwrap_or_default();
                    let (least, most) = self.range.get();
                    self.set(notch.times(step).max(least).min(most));
                }
            />
            <input
                class="amount"
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label=label
                aria-invalid=move || self.get().is_err().to_string()
                bind:value=self.typed
                on:focus=select_all
            />
        }
    }
}

fn select_all(event: web_sys::FocusEvent) {
    event_target::<web_sys::HtmlInputElement>(&event).select();
}

#[component]
pub fn AmountField(label: &'static str, amount: Amount) -> impl IntoView {
    let range = move || {
        let (least, most) = amount.range.get();
        format!("{least} to {most}")
    };
    let step =
        Memo::new(move |_| Chips::new(if amount.range.get().1.count() > 200 { 10 } else { 1 }));
    view! {
        <div class="field">
            <span>{label} <small>{range}</small></span>
            <div class="amount-row">{move || amount.inputs(label, step.get())}</div>
        </div>
    }
}
