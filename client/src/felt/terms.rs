//! The fields in which a host chooses stakes and clocks, for a new table or a running one.

use leptos::prelude::*;
use pete_shared::{
    protocol::ApiError,
    table::{Blinds, Level, Offer, Tier},
};

use crate::ui::TextField;

/// What to ask for, if it is not so already.
pub fn changed<T: PartialEq>(wanted: Option<T>, before: Option<T>) -> Option<T> {
    if wanted == before { None } else { wanted }
}

#[derive(Clone, Copy)]
pub struct LevelChoice {
    pub offer: &'static Offer,
    /// `None` for the host's own blinds.
    pub tier: RwSignal<Option<&'static Tier>>,
    small: RwSignal<String>,
    big: RwSignal<String>,
}

impl LevelChoice {
    pub fn new(offer: &'static Offer, level: Level) -> Self {
        let Blinds { small, big } = level.blinds();
        Self {
            offer,
            tier: RwSignal::new(offer.tier(&level.key())),
            small: RwSignal::new(small.to_string()),
            big: RwSignal::new(big.to_string()),
        }
    }

    pub fn get(self) -> Result<Level, ApiError> {
        match self.tier.get() {
            Some(tier) => Ok(Level::Tier(tier)),
            None => Ok(self.offer.level(&format!("{}/{}", self.small.get(), self.big.get()))?),
        }
    }

    pub fn takes_bots(self) -> bool {
        self.get().is_ok_and(Level::takes_bots)
    }

    /// `own_blinds` is a few words on the choice that is no tier.
    pub fn fields(
        self,
        own_blinds: &'static str,
        allowed: Callback<(&'static Tier,), bool>,
    ) -> impl IntoView {
        let choice = move |choice: Option<&'static Tier>| {
            view! {
                <label class="choice">
                    <input
                        type="radio"
                        name="stakes"
                        disabled=move || choice.is_some_and(|tier| !allowed.run((tier,)))
                        prop:checked=move || self.tier.get() == choice
                        on:change=move |_| self.tier.set(choice)
                    />
                    <b>{choice.map_or("Other", |tier| tier.title)}</b>
                    <small>{choice.map_or(own_blinds, |tier| tier.stakes)}</small>
                </label>
            }
        };
        let choices =
            self.offer.tiers.iter().map(Some).chain(self.offer.has_blinds.then_some(None));
        view! {
            <div class="choices" role="radiogroup" aria-label="Stakes">
                {choices.map(choice).collect_view()}
            </div>
            <Show when=move || self.tier.read().is_none()>
                <div class="pair">
                    <TextField label="Small blind" value=self.small numeric=true />
                    <TextField label="Big blind" value=self.big numeric=true />
                </div>
            </Show>
        }
    }
}

#[derive(Clone, Copy)]
pub struct Clocks {
    /// `None` leaves it to the casino.
    pub turn_seconds: RwSignal<Option<u32>>,
    pub time_bank_seconds: RwSignal<Option<u32>>,
}

impl Clocks {
    pub fn new(turn_seconds: Option<u32>, time_bank_seconds: u32) -> Self {
        Self {
            turn_seconds: RwSignal::new(turn_seconds),
            time_bank_seconds: RwSignal::new(Some(time_bank_seconds)),
        }
    }

    pub fn fields(self) -> impl IntoView {
        view! {
            <div class="pair">
                {seconds("Turn clock", self.turn_seconds, &[10, 15, 20, 30, 45, 60, 120, 300])}
                {seconds("Time bank", self.time_bank_seconds, &[0, 15, 30, 60, 120, 300])}
            </div>
        }
    }
}

fn seconds(
    label: &'static str,
    chosen: RwSignal<Option<u32>>,
    offered: &[u32],
) -> impl IntoView + use<> {
    let first = chosen.get_untracked();
    let mut choices: Vec<Option<u32>> = offered.iter().copied().map(Some).collect();
    if let Err(at) = choices.binary_search(&first) {
        choices.insert(at, first);
    }
    let option = move |choice: Option<u32>| {
        let words = match choice {
            None => "Standard".to_owned(),
            Some(0) => "Off".to_owned(),
            Some(seconds) => format!("{seconds} s"),
        };
        let value = choice.map(|seconds| seconds.to_string());
        view! { <option value=value selected=choice == first>{words}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| chosen.set(event_target_value(&event).parse().ok())>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
