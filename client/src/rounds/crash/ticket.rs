//! The player's bet: making it, and cashing it out.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{ApiError, ErrorCode},
    round::{
        RoundMove, RoundStart,
        crash::{Flight, FlightPhase, MAX_BET, Move, Multiplier, Start, View},
    },
};

use super::clock::FlightClock;
use crate::{
    memory::Memory,
    rounds::{controls::Controls, state::round_state},
    ui::Amount,
};

const LEAST_BET: Chips = Chips::new(1);

/// `next` is the newest flight, and `riding` the player's bet while it is on board.
#[component]
pub fn Ticket(
    next: Memo<Option<Flight>>,
    riding: Memo<Option<View>>,
    clock: FlightClock,
) -> impl IntoView {
    let state = round_state();
    let bet = Amount::remembered("crash.bet", Chips::new(10), Signal::stored((LEAST_BET, MAX_BET)));
    let auto = Memory::Browser.signal("crash.auto", String::new());
    let start = move || -> Result<RoundStart, ApiError> {
        let typed = auto.get();
        let auto = (!typed.trim().is_empty()).then(|| typed.parse::<Multiplier>()).transpose();
        Ok(RoundStart::Crash(Start {
            bet: bet.get()?,
            auto: auto.map_err(|why| ErrorCode::Invalid.because(why))?,
        }))
    };
    // One button does both, so that a thumb or the keyboard's focus need not move.
    let press = move |_| match riding.get() {
        Some(_) => state.play(RoundMove::Crash(Move::Cashout)),
        None => state.start_under(next.get().map(|flight| flight.proof.commitment), start()),
    };
    let button = Memo::new(move |_| {
        let phase = next.read().as_ref().map(|flight| flight.phase);
        let climbed =
            |bet: View| (Multiplier::after(clock.now.get().since(bet.takes_off_ms)), bet.bet);
        match (riding.get().map(climbed), phase) {
            (Some(_), Some(FlightPhase::Climbing)) if clock.out_of_touch.get() => {
                (true, "Cash out".to_owned())
            }
            (Some((at, bet)), Some(FlightPhase::Climbing)) if at >= Multiplier::LEAST_TARGET => {
                (true, format!("Cash out {}", at.of(bet)))
            }
            (Some(_), _) => (false, "You are on board".to_owned()),
            (None, Some(FlightPhase::Waiting | FlightPhase::Betting)) => (true, "Bet".to_owned()),
            (None, _) => (false, "Wait for the next flight".to_owned()),
        }
    });
    let on_board = Memo::new(move |_| riding.read().is_some());
    // A bet's terms are fixed once it is made, so the fields make way for them.
    let terms = move || {
        let terms = match riding.read().as_ref().and_then(|bet| bet.auto) {
            Some(auto) => format!("You cash out automatically at {auto}×."),
            None => "No automatic cash-out on this flight.".to_owned(),
        };
        view! { <p class="dock-note">{terms}</p> }
    };
    view! {
        <Controls least_bet=LEAST_BET>
            <Show when=move || !on_board.get() fallback=move || terms>
                <div class="amount-row">
                    <span class="amount-label">"Bet"</span>
                    {bet.inputs("Bet", LEAST_BET)}
                    <input
                        class="amount"
                        type="text"
                        inputmode="decimal"
                        placeholder="Auto ×"
                        aria-label="Cash out automatically at"
                        disabled=move || state.is_busy()
                        bind:value=auto
                    />
                </div>
            </Show>
            <button
                class="button"
                class:gold=move || !on_board.get()
                class:call=on_board
                data-means=move || if on_board.get() { "cash out" } else { "bet" }
                disabled=move || state.is_busy() || !button.read().0
                on:click=press
            >
                {move || button.get().1}
            </button>
        </Controls>
    }
}
