//! The keyboard on the screen, and the one under the player's hands.

use leptos::{ev, prelude::*};
use pete_shared::{
    protocol::{Action, PlayRequest},
    round::{
        RoundMove,
        hangman::{Move, View},
    },
};

use crate::rounds::booth::booth;

#[component]
pub fn Keys(round: Memo<Option<View>>) -> impl IntoView {
    let booth = booth();
    let running = Memo::new(move |_| round.get().is_some_and(|round| round.payout.is_none()));
    // A quick typist gets ahead of the server, so letters wait their turn.
    let waiting = RwSignal::new(Vec::<char>::new());
    Effect::new(move || {
        let (next, busy) = (waiting.with(|all| all.first().copied()), booth.errand.busy.get());
        let Some(letter) = next.filter(|_| !busy) else { return };
        waiting.update(|all| all.retain(|other| *other != letter));
        if running.get_untracked() {
            let play = RoundMove::Hangman(Move::Guess { letter: letter.into() });
            booth
                .errand
                .run(booth.session.send(Action::Play(PlayRequest { decision: None, play })));
        }
    });
    let typing = window_event_listener(ev::keydown, move |event| {
        let elsewhere = document().query_selector("dialog[open], input[type=text]:focus");
        if let [letter] = event.key().as_bytes()
            && letter.is_ascii_alphabetic()
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && matches!(elsewhere, Ok(None))
        {
            waiting.update(|all| all.push(char::from(*letter)));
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
                disabled=move || found().is_some()
                on:click=move |_| waiting.update(|all| all.push(letter))
            >
                {letter.to_string()}
            </button>
        }
    };
    view! { <div class="hm-keys" hidden=move || !running.get()>{('A'..='Z').map(key).collect_view()}</div> }
}
