//! Choosing an amount of chips, by slider or by typing.

use leptos::prelude::*;
use pete_client::slider::slider_stops;
use pete_shared::{
    chips::Chips,
    protocol::{ApiError, ErrorCode},
};

use crate::memory::Memory;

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

    /// One that starts at the last amount that was chosen under this `key`.
    pub fn remembered(key: &str, usual: Chips, range: Signal<(Chips, Chips)>) -> Self {
        let (kept, (least, most)) = (Memory::Browser.signal(key, usual), range.get_untracked());
        let amount = Self::new(kept.get_untracked().min(most).max(least), range);
        let keep = move |(): &(), _: Option<&()>, _: Option<()>| {
            untrack(|| amount.get()).into_iter().for_each(|chosen| kept.set(chosen));
        };
        Effect::watch(move || amount.typed.track(), keep, false);
        amount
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

    /// A slider that stops on multiples of `unit`, and a box that takes any amount.
    pub fn inputs(self, label: &'static str, unit: Chips) -> impl IntoView {
        let stops =
            Memo::new(move |_| self.range.with(|&(least, most)| slider_stops(least, most, unit)));
        let place = move || {
            let typed: Chips = self.typed.with(|typed| typed.parse().unwrap_or_default());
            stops.read().iter().rposition(|&stop| stop <= typed).unwrap_or(0)
        };
        let slide = move |event| {
            let place: usize = event_target_value(&event).parse().unwrap_or(0);
            stops.get().get(place).into_iter().for_each(|&stop| self.set(stop));
        };
        view! {
            <input
                type="range"
                aria-label=format!("{label} slider")
                aria-valuetext=self.typed
                min="0"
                max=move || stops.read().len().saturating_sub(1)
                prop:value=move || place().to_string()
                on:input=slide
            />
            <input
                class="amount"
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label=label
                aria-invalid=move || (self.get().is_err() && !self.typed.read().is_empty()).to_string()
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
    view! {
        <div class="field">
            <span>{label} <small>{range}</small></span>
            <div class="amount-row">{amount.inputs(label, Chips::new(1))}</div>
        </div>
    }
}
