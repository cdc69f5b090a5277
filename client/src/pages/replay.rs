//! A past hand, a step at a time, on the same felt that it was played on.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use leptos_router::hooks::{use_params_map, use_query_map};
use pete_client::hand_log::SeenHand;
use pete_shared::{
    games::{Game, GameEvent, GameView},
    ids::TableId,
    narration::Cast,
};
use serde_json::Value;

use super::coach::CoachButton;
use crate::{
    browser::url_escape,
    chunks::Draw,
    felt::{Actions, DealCheck, shown_table},
    games::{self, Replay},
    session::{put, session},
    ui::{Icon, Loading, Missing, Sheet, fetched, hotkeys, lazy_page, set_title, when},
};

const STEP_MS: u32 = 1100;

/// The table after something that there are words for.
struct Moment {
    view: GameView,
    words: String,
}

fn moments(mut view: GameView, events: &[GameEvent]) -> Vec<Moment> {
    let mut moments: Vec<Moment> = Vec::new();
    for event in events {
        view.advance(event);
        if let Some(words) = Cast::of(&view).narrate(event) {
            moments.push(Moment { view: view.clone(), words });
        }
    }
    if let Some(last) = moments.last_mut() {
        last.view = view;
    }
    moments
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    session().watch_nothing();
    let params = use_params_map();
    let hand = fetched(move || {
        let [table, hand] = ["id", "hand"].map(|name| params.read().get(name));
        Some(format!("/api/tables/{}/hands/{}", url_escape(&table?), url_escape(&hand?)))
    });
    move || match hand.get() {
        None => view! { <Loading words="Finding the hand…" /> }.into_any(),
        Some(Err(why)) => {
            view! { <Missing heading="No replay here" detail=why.error /> }.into_any()
        }
        Some(Ok(hand)) => from_its_chunk(hand),
    }
}

/// Only a hand of poker does not name its game.
fn from_its_chunk(hand: Value) -> AnyView {
    let game =
        hand.get("game").and_then(Value::as_str).and_then(Game::from_key).unwrap_or(Game::Holdem);
    lazy_page(games::replays(game), move |parts| {
        match parts.and_then(|(read, felt)| Some((read(&hand)?, felt))) {
            Some((replay, felt)) => view! { <Replayer game replay felt /> }.into_any(),
            None => view! { <Missing heading="No replay here" /> }.into_any(),
        }
    })
}

#[component]
fn Replayer(game: Game, replay: Replay, felt: Draw) -> impl IntoView {
    let (session, shown) = (session(), shown_table());
    let Replay { table, hand_no, played_at, view, events, viewer, stakes, download } = replay;
    provide_context(Actions::new(game, table));
    set_title(&format!("Hand {hand_no}"));
    let details = format!("{stakes} · {}", when(played_at));
    let has_coach = game == Game::Holdem && viewer.seat().is_some();
    let moments = StoredValue::new(moments(view, &events));
    let seen = SeenHand { hand_no, viewer, events };
    let (seen, last) = (StoredValue::new(seen), moments.read_value().len().saturating_sub(1));

    let (at, playing, checking) =
        (RwSignal::new(0_usize), RwSignal::new(false), RwSignal::new(false));
    let show = move |at: usize| {
        put(shown.view, moments.read_value().get(at).map(|moment| moment.view.clone()));
    };
    show(0);
    // The effect keeps its last timeout, and cancels it by dropping it for the next.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let now = at.get();
        show(now);
        (playing.get() && now < last).then(|| Timeout::new(STEP_MS, move || at.set(now + 1)))
    });
    let running = move || playing.get() && at.get() < last;
    let go = move |to: usize| {
        playing.set(false);
        at.set(to.min(last));
    };
    let play_or_pause = move |_| {
        playing.set(!running());
        if at.get() == last {
            at.set(0);
        }
    };
    let (back, forward) = (move || at.get().saturating_sub(1), move || at.get() + 1);
    hotkeys(move |key| {
        let to = match key {
            "arrowleft" => Some(back()),
            "arrowright" => Some(forward()),
            "home" => Some(0),
            "end" => Some(last),
            _ => None,
        };
        to.map(go).is_some()
    });
    let night =
        use_query_map().read_untracked().get("back").filter(|back| back.starts_with("/night/"));
    let words = move || moments.read_value().get(at.get()).map(|moment| moment.words.clone());
    view! {
        <main class="room replay">
            <header class="bar">
                {move || way_out(session.own_table().filter(|&own| own == table), night.clone())}
                <div class="bar-title">
                    <h1>{format!("Hand {hand_no}")}</h1>
                    <p>{details}</p>
                </div>
                {has_coach.then(|| view! { <CoachButton table hand_no /> })}
                <button class="tool" aria-label="Verify" on:click=move |_| checking.set(true)>
                    <Icon name="verify" />
                </button>
                {download.map(|(label, address)| view! {
                    <a class="tool" aria-label=label download href=address><Icon name="download" /></a>
                })}
            </header>
            <div class="floor">{felt()}</div>
            <section class="dock" aria-label="Replay">
                <p class="dock-note" role="status">{words}</p>
                <div class="dock-buttons">
                    <button class="button" on:click=move |_| go(0)>"Start"</button>
                    <button class="button" data-repeats on:click=move |_| go(back())>"Back"</button>
                    <button class="button gold" on:click=play_or_pause>
                        {move || if running() { "Pause" } else { "Play" }}
                    </button>
                    <button class="button" data-repeats on:click=move |_| go(forward())>"Next"</button>
                    <button class="button" on:click=move |_| go(last)>"End"</button>
                </div>
            </section>
            <Sheet open=checking title="Check the deal"><DealCheck table seen=seen.get_value() /></Sheet>
        </main>
    }
}

fn way_out(seated_at: Option<TableId>, night: Option<String>) -> impl IntoView {
    let (href, label) = match (seated_at, night) {
        (Some(table), _) => (format!("/table/{table}"), "Back to your table"),
        (_, Some(night)) => (night, "Back to the night"),
        _ => ("/history".to_owned(), "Back to your history"),
    };
    view! { <a class="tool" href=href aria-label=label><Icon name="back" /></a> }
}
