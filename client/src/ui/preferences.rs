//! The player's preferences, as controls.

use leptos::prelude::*;

use super::{fields::Switch, icon::Icon, sheet::Sheet};
use crate::{
    session::session,
    sound::{self, Sound},
};

#[component]
pub fn PreferencesButton() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="tool" aria-label="Preferences" on:click=move |_| open.set(true)>
            <Icon name="options" />
        </button>
        <Sheet open title="Preferences"><PreferenceFields /></Sheet>
    }
}

#[component]
pub fn PreferenceFields() -> impl IntoView {
    let liked = session().preferences;
    view! {
        <Switch label="Sound" hint="Cards, chips and your turn" on=liked.sound />
        <label class="amount-row">
            <span class="amount-label">"Volume"</span>
            <input
                type="range"
                min="10"
                max="100"
                step="5"
                disabled=move || !liked.sound.get()
                prop:value=move || liked.volume.get().to_string()
                on:input=move |event| liked.volume.set(event_target_value(&event).parse().unwrap_or(100))
                on:change=|_| sound::play(Sound::Chip)
            />
        </label>
        <Switch label="Quiet room" hint="Cooler colours, no lights, and no remarks from the regulars" on=liked.quiet />
        <Switch label="Four-colour deck" hint="Green clubs and blue diamonds" on=liked.four_colour />
        <Switch label="Amounts in big blinds" hint="Stacks, bets and pots in hold’em" on=liked.big_blinds />
        <Switch
            label="Hotkeys"
            hint="F folds, C checks or calls, R goes to the amount, 1 to 4 size it, A is all in, D deals, S shows"
            on=liked.hotkeys
        />
        <Switch label="Keep dealing" hint="Deals the next hand for you when you are alone with bots" on=liked.keep_dealing />
        <Switch label="Vibrate on your turn" hint="If your phone can" on=liked.vibrate />
    }
}
