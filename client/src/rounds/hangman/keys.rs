//! The keyboard on the screen, and the one under the player's hands.

use leptos::{ev, prelude::*};
use pete_shared::round::{
    RoundMove,
    hangman::{Move, View},
};

use crate::rounds::state::round_state;

#[component]
pub fn Keys(round: Memo<Option<View>>) -> impl IntoView {
    let state = round_state();
    let running = Memo::new(move |_| round.get().is_some_and(|round| round.payout.is_none()));
    let pending = Memo::new(move |_| state.pending());
    let call = |letter: char| RoundMove::Hangman(Move::Guess { letter: letter.into() });
    let is_pending = move |letter: char| pending.read().contains(&call(letter));
    let guess = move |letter: char| {
        let known = round.read().as_ref().is_some_and(|round| round.guessed.contains(letter));
        if !known && !is_pending(letter) {
            state.queue(call(letter));
        }
    };
    let typing = window_event_listener(ev::keydown, move |event| {
        let elsewhere = document().query_selector("dialog[open], input[type=text]:focus");
        if let [letter] = event.key().as_bytes()
            && letter.is_ascii_alphabetic()
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && matches!(elsewhere, Ok(None))
        {
            guess(char::from(letter.to_ascii_uppercase()));
        }
    });
    on_cleanup(move || typing.remove());
    let key = move |letter: char| {
        let found = move || {
            let round = round.get().filter(|round| round.guessed.contains(letter))?;
            Some(if round.masked.contains(letter) { "yes" } else { "no" })
        };
        view! {
            <button
                data-found=found
                disabled=move || found().is_some() || is_pending(letter)
                on:click=move |_| guess(letter)
            >
                {letter.to_string()}
            </button>
        }
    };
    view! { <div class="hm-keys" role="group" aria-label="Letters" data-acts tabindex="-1" hidden=move || !running.get()>{('A'..='Z').map(key).collect_view()}</div> }
}
