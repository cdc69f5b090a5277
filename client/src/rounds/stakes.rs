//! Choosing a skill game's tier and bet.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    round::{
        RoundStart,
        skill::{Difficulty, MAX_BET, MIN_BET, Start},
    },
};

use super::state::round_state;
use crate::{memory::Memory, ui::Amount};

/// For a round whose prizes the daily limit has lowered.
pub fn capped(most: Chips) -> String {
    format!("With today’s limit on wins, this round can pay at most {most}.")
}

/// Each game remembers its own.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub tier: RwSignal<Difficulty>,
    pub bet: Amount,
}

impl Stakes {
    pub fn new() -> Self {
        let (game, range) = (round_state().game.key(), Signal::stored((MIN_BET, MAX_BET)));
        Self {
            tier: Memory::Browser.signal(&format!("{game}.tier"), Difficulty::Easy),
            bet: Amount::remembered(&format!("{game}.bet"), Chips::new(50), range),
        }
    }

    /// The three tiers, each with a few words on what it means.
    pub fn tiers(self, terms: fn(Difficulty) -> String) -> impl IntoView {
        let choice = move |tier: Difficulty| {
            view! {
                <label class="choice">
                    <input
                        type="radio"
                        name="tier"
                        prop:checked=move || self.tier.get() == tier
                        on:change=move |_| self.tier.set(tier)
                    />
                    <b>{tier.key()}</b>
                    <small>{terms(tier)}</small>
                </label>
            }
        };
        view! {
            <div class="choices tiers" role="radiogroup" aria-label="Tier">
                {Difficulty::ALL.map(choice)}
            </div>
        }
    }

    /// The dock's two rows: the bet, and the button that stakes it.
    pub fn controls(self, label: &'static str, game: fn(Start) -> RoundStart) -> impl IntoView {
        let state = round_state();
        let start = move |_| {
            state.start(self.bet.get().map(|bet| game(Start { bet, tier: self.tier.get() })));
        };
        view! {
            <div class="amount-row">
                <span class="amount-label">"Bet"</span>
                {self.bet.inputs("Bet", MIN_BET)}
            </div>
            <button class="button gold" disabled=move || state.is_busy() on:click=start>
                {label}
            </button>
        }
    }
}
