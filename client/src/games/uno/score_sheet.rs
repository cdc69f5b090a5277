//! What lies over the felt until it is put away: a hand's count, and a challenged player's cards.

use leptos::prelude::*;
use pete_shared::{
    games::uno::{ScoreLine, ShownHand, View},
    ids::Seat,
    narration::uno::ending,
};

use super::cards::Front;
use crate::ui::Icon;

/// `contents` gives a heading and what goes under it, and is shown afresh whenever `key` changes.
fn slip<K: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    key: Memo<Option<K>>,
    contents: impl Fn(K) -> (String, AnyView) + Send + Sync + 'static,
) -> impl IntoView {
    let put_away = RwSignal::new(None);
    move || {
        let (heading, body) = contents(key.get().filter(|_| key.get() != put_away.get())?);
        Some(view! {
            <section class="uno-slip" aria-label=label tabindex="0">
                <header>
                    <h2>{heading}</h2>
                    <button class="tool" aria-label="Put it away" on:click=move |_| put_away.set(key.get())><Icon name="close" /></button>
                </header>
                {body}
            </section>
        })
    }
}

#[component]
pub fn ScoreSheet(view: Memo<View>) -> impl IntoView {
    let sheet = Memo::new(move |_| {
        view.with(|view| (!view.sheet.is_empty()).then(|| (view.hand_no, view.sheet.clone())))
    });
    slip("Score sheet", sheet, move |(_, lines)| {
        let view = view.read_untracked();
        let mut ranked: Vec<ScoreLine> = Vec::new();
        for line in lines {
            ranked.insert(ranked.partition_point(|other| other.score >= line.score), line);
        }
        let row = |ScoreLine { seat, name, cards, out, points, score }: ScoreLine| {
            let change = if view.winner == Some(seat) {
                format!("Takes {}", view.scored)
            } else {
                points.to_string()
            };
            view! {
                <tr class:you=view.your_seat == Some(seat)>
                    <th scope="row"><bdi>{name}</bdi></th>
                    <td>{if out { "Out".to_owned() } else { cards.to_string() }}</td>
                    <td>{change}</td>
                    <td><b>{score.to_string()}</b></td>
                </tr>
            }
        };
        let table = view! {
            <table class="sums">
                <thead><tr><th>"Player"</th><th>"Cards"</th><th>"Worth"</th><th>"Score"</th></tr></thead>
                <tbody>{ranked.into_iter().map(row).collect_view()}</tbody>
            </table>
        };
        (ending(&view).unwrap_or_default(), table.into_any())
    })
}

#[component]
pub fn ChallengedHand(view: Memo<View>) -> impl IntoView {
    let name = move |seat: Seat| {
        view.read_untracked()
            .seats
            .get(seat.index())
            .map(|seat| seat.name.clone())
            .unwrap_or_default()
    };
    let shown =
        Memo::new(move |_| view.with(|view| view.shown.clone().filter(|_| view.outcome.is_none())));
    slip("The challenged hand", shown, move |ShownHand { seat, cards }| {
        let cards = cards.into_iter().map(|card| view! { <Front card /> }).collect_view();
        (
            format!("Only you see what {} held", name(seat)),
            view! { <div class="uno-spread">{cards}</div> }.into_any(),
        )
    })
}
