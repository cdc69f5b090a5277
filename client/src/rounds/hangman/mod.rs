//! Hangman, on a chalkboard.

mod keys;

use std::time::Duration;

use keys::Keys;
use leptos::prelude::*;
use pete_shared::round::{
    RoundMove, RoundStart, RoundView,
    hangman::{HIDDEN, Hangman, LIVES, Move, View, letters, multiples, plain},
    skill::{Difficulty, Ending, MIN_BET},
};

use super::{
    controls::Controls,
    controls::about_rake,
    round_ui::RoundUi,
    stakes::{Stakes, capped},
    state::round_state,
    verify::CheckDeal,
};
use crate::{
    sound::Sound,
    ui::{Confirm, spoken},
};

impl RoundUi for Hangman {
    const PITCH: &str = "One phrase, six lives";
    const ART: &str = include_str!("art.svg");
    const SUSPENSE: Duration = Duration::ZERO;
    const CHECK_DEAL: Option<CheckDeal> = None;

    fn play() -> AnyView {
        play()
    }

    fn rules() -> AnyView {
        rules()
    }

    fn sound(now: &View, before: Option<&View>) -> Option<Sound> {
        Some(match before {
            None => Sound::Chip,
            Some(before) if now.lives < before.lives => Sound::Card,
            Some(_) => Sound::Tick,
        })
    }
}

/// A stroke for each miss.
const FIGURE: [&str; LIVES] = [
    "M80 24a10 10 0 1 0 .01 0",
    "M80 44v30",
    "M80 51 65 64",
    "M80 51l15 13",
    "M80 74 68 95",
    "M80 74l12 21",
];

fn sentence(round: &View) -> String {
    let prize = round.prizes.get(LIVES.saturating_sub(round.lives)).copied().unwrap_or_default();
    match (round.payout, round.lives) {
        (Some(paid), _) if !paid.is_zero() => format!("Solved! You are paid {paid}"),
        (Some(_), _) => match round.ending {
            Some(Ending::OutOfLives) => "Out of lives",
            Some(Ending::GaveUp) => "You gave up",
            Some(Ending::Idle) => "You were away too long, and the round ended",
            _ => "The round is over",
        }
        .to_owned(),
        (None, 1) => format!("Last life. Solve it for {prize}"),
        (None, lives) => format!("{lives} lives. Solve it for {prize}"),
    }
}

fn aloud(round: &View) -> String {
    round.phrase.clone().unwrap_or_else(|| round.masked.replace(HIDDEN, " blank "))
}

fn board(round: View) -> impl IntoView {
    let shown = round.phrase.as_deref().map_or(round.masked.clone(), plain);
    let tile = |(shown, masked): (char, char)| {
        let (blank, mark) = (masked == HIDDEN, masked != HIDDEN && !masked.is_ascii_uppercase());
        view! { <b class:hm-blank=blank class:hm-mark=mark>{(shown != HIDDEN).then(|| shown.to_string())}</b> }
    };
    let word = |(shown, masked): (&str, &str)| {
        view! { <span>{shown.chars().zip(masked.chars()).map(tile).collect_view()}</span> }
    };
    let words: Vec<_> = shown.split(' ').zip(round.masked.split(' ')).map(word).collect();
    let widest = shown.split(' ').map(|word| word.chars().count()).max().unwrap_or(1);
    let said = aloud(&round);
    view! {
        <h2>{round.category}</h2>
        <p class="hm-phrase" role="img" aria-label=said style=("--widest", widest.to_string())>{words}</p>
    }
}

fn play() -> AnyView {
    let (state, stakes, typed) = (round_state(), Stakes::new(), RwSignal::new(String::new()));
    let round = Memo::new(move |_| match state.round.get()?.view {
        RoundView::Hangman(round) => Some(round),
        _ => None,
    });
    let running = Memo::new(move |_| round.get().is_some_and(|round| round.payout.is_none()));
    Effect::new(move || {
        running.track();
        typed.set(String::new());
    });
    let stroke = move |(miss, path): (usize, &'static str)| {
        let drawn = move || round.get().is_some_and(|round| round.lives + miss < LIVES);
        view! { <path class="hm-limb" class:hm-drawn=drawn d=path pathLength="1" /> }
    };
    let solve = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        state.queue(RoundMove::Hangman(Move::Solve { phrase: typed.get() }));
    };
    let advice = move || {
        let (round, tried) = (round.read(), letters(&typed.read()));
        let round = round.as_ref()?;
        Some(match round.max_payout {
            _ if round.wrong_phrases.contains(&tried) => "That is not the phrase.".to_owned(),
            Some(most) => capped(most),
            None => "Know it? A wrong answer costs a life.".to_owned(),
        })
    };
    let giving_up = RwSignal::new(false);
    let solving = move || {
        view! {
            <div class="hm-advice">
                <p class="dock-note">{advice}</p>
                <button class="button" on:click=move |_| giving_up.set(true)>"Give up"</button>
            </div>
            <form class="hm-solve" on:submit=solve>
                <input type="text" aria-label="The whole phrase" placeholder="The whole phrase" autocomplete="off" bind:value=typed />
                <button class="button gold" disabled=move || state.is_busy()>"Solve"</button>
            </form>
            <Confirm
                open=giving_up
                question="Give up this phrase?"
                cost="You are shown the phrase, and your bet is lost."
                deed="Show me"
                on_confirm=move || state.give_up()
            />
        }
    };
    view! {
        <div class="floor">
            <div class="hm-room">
                <div class="hm-slate">
                    <svg viewBox="0 0 120 112" aria-hidden="true">
                        <path class="hm-gallows" d="M10 107h60M30 107V6h50v17M30 28 52 6" />
                        {FIGURE.into_iter().enumerate().map(stroke).collect_view()}
                    </svg>
                    {move || round.get().map(board)}
                    <p class="caption" role="status">
                        {move || round.get().map_or("Find the phrase before six misses".to_owned(), |round| sentence(&round))}
                    </p>
                </div>
                {spoken(move || round.read().as_ref().map(aloud))}
                <Keys round />
                {move || (!running.get()).then(|| stakes.tiers(|tier| format!("Up to {}×", multiples(tier)[0])))}
            </div>
        </div>
        <Controls least_bet=MIN_BET>
            {move || if running.get() { solving().into_any() } else { stakes.controls("New phrase", RoundStart::Hangman).into_any() }}
        </Controls>
    }
    .into_any()
}

fn rules() -> AnyView {
    let row = |tier: Difficulty| {
        let pays = multiples(tier).map(|multiple| view! { <td>{multiple.to_string()}</td> });
        view! { <tr><th scope="row">{tier.key()}</th>{pays}</tr> }
    };
    view! {
        <p>"Call letters, or solve the whole phrase. A wrong letter or a wrong phrase costs one of six lives. Case, accents and spacing do not matter. Harder phrases are shorter."</p>
        <p>"A solved phrase pays this many times the bet. Give up or walk away, and it pays nothing."{about_rake(" The house takes its rake from your profit.")}</p>
        <table class="odds">
            <tr><th>"Misses"</th>{(0..LIVES).map(|misses| view! { <th scope="col">{misses}</th> }).collect_view()}</tr>
            {Difficulty::ALL.map(row)}
        </table>
    }
    .into_any()
}
