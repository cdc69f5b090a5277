//! The coach's review of the hand in the replayer. All but its button is in a chunk of its own.

use leptos::{prelude::*, task::spawn_local, wasm_split::wasm_split};
use pete_shared::{
    cards::Card,
    ids::{HandNo, TableId},
    protocol::{AdvisedMove, Review, ReviewedDecision},
};

use crate::{
    chunks::Loaded,
    felt::CardFace,
    net,
    ui::{Sheet, hint, lazy_contents},
};

#[derive(Clone, Copy)]
struct Asking {
    table: TableId,
    hand_no: HandNo,
    /// The review's JSON, or why there is none. It outlasts the sheet, since reviews are rationed.
    answer: RwSignal<Option<Result<String, String>>>,
}

#[wasm_split(replay_coach, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<fn(Asking) -> AnyView> {
    Ok(sheet)
}

#[component]
pub fn CoachButton(table: TableId, hand_no: HandNo) -> impl IntoView {
    let (open, asking) =
        (RwSignal::new(false), Asking { table, hand_no, answer: RwSignal::new(None) });
    view! {
        <button class="button coach-button" on:click=move |_| open.set(true)>"Coach"</button>
        <Sheet open title="The coach">{lazy_contents(load(), move |sheet| sheet(asking))}</Sheet>
    }
}

fn sheet(Asking { table, hand_no, answer }: Asking) -> AnyView {
    let ask = move || {
        answer.set(None);
        spawn_local(async move {
            let json = net::get(&format!("/api/tables/{table}/hands/{hand_no}/review")).await;
            answer.try_set(Some(json.map_err(|why| why.error)));
        });
    };
    if !matches!(answer.get_untracked(), Some(Ok(_))) {
        ask();
    }
    let read = |json: String| {
        serde_json::from_str(&json).map_err(|_| "The review could not be read.".to_owned())
    };
    let contents = move || match answer.get().map(|json| json.and_then(read)) {
        None => hint("Going through your hand…"),
        Some(Ok(found)) => review(found),
        Some(Err(why)) => view! {
            <p class="error" role="alert">{why}</p>
            <button class="button" on:click=move |_| ask()>"Ask again"</button>
        }
        .into_any(),
    };
    contents.into_any()
}

fn review(Review { summary, decisions, limits }: Review) -> AnyView {
    view! {
        <div class="coach" tabindex="0" role="group" aria-label="Review">
            <p role="status">{summary}</p>
            <ol>{decisions.into_iter().map(decision).collect_view()}</ol>
            <h3>"How far to trust this"</h3>
            {limits.into_iter().map(|limit| view! { <p class="hint">{limit}</p> }).collect_view()}
        </div>
    }
    .into_any()
}

fn decision(it: ReviewedDecision) -> AnyView {
    let faces =
        |cards: Vec<Card>| cards.into_iter().map(|card| view! { <CardFace card /> }).collect_view();
    let adviser = if it.solved { "What the solver does" } else { "What a regular does" };
    view! {
        <li class="coach-decision" class:costly=!it.cost.is_zero()>
            <h3>{it.heading}</h3>
            <div class="coach-cards">
                <div role="group" aria-label="Your cards">{faces(it.cards)}</div>
                <div role="group" aria-label="The board">{faces(it.board)}</div>
            </div>
            <p>{it.odds}</p>
            <h4>{adviser}</h4>
            <ul>{it.moves.into_iter().map(advised).collect_view()}</ul>
            <p class="coach-verdict">{it.verdict}</p>
        </li>
    }
    .into_any()
}

fn advised(AdvisedMove { words, percent, chosen, .. }: AdvisedMove) -> AnyView {
    view! {
        <li class="coach-move" style=("--share", format!("{percent}%"))>
            <span>{words}</span>
            {chosen.then(|| view! { <small>"your move"</small> })}
            <b>{format!("{percent}%")}</b>
        </li>
    }
    .into_any()
}
